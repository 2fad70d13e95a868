package match

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

const mainQueue = "queue:shikaku"

// venue is a store that counts the reads of each queue, and the pairings that its players got.
type venue struct {
	store.Store
	t              *testing.T
	partitionsHang bool
	waiting        sync.WaitGroup

	mu       sync.Mutex
	reads    map[string]int
	pairings map[string][]Pairing // by player
}

func newVenue(t *testing.T) *venue {
	return &venue{Store: storetest.Embedded(t), t: t, reads: map[string]int{}, pairings: map[string][]Pairing{}}
}

func (v *venue) Get(ctx context.Context, key string) ([]byte, error) {
	if strings.HasPrefix(key, mainQueue) {
		v.mu.Lock()
		v.reads[key]++
		v.mu.Unlock()
		if v.partitionsHang && key != mainQueue {
			<-ctx.Done()
			return nil, ctx.Err()
		}
	}
	return v.Store.Get(ctx, key)
}

// readsSoFar returns a copy, since the matchers go on reading.
func (v *venue) readsSoFar() map[string]int {
	v.mu.Lock()
	defer v.mu.Unlock()
	return maps.Clone(v.reads)
}

// start runs a node that reads formats up to the given one.
func (v *venue) start(format int) *Matcher {
	member, err := cluster.Join(v.t.Context(), v, nil, format)
	if err != nil {
		v.t.Fatal(err)
	}
	m := NewMatcher(member, "shikaku")
	var running sync.WaitGroup
	for _, run := range []func(context.Context){member.Run, member.WatchFormats, m.Run} {
		running.Go(func() { run(v.t.Context()) })
	}
	v.t.Cleanup(running.Wait)
	return m
}

func (v *venue) seek(m *Matcher, player string, rating int) {
	v.waiting.Go(func() {
		pairing, err := m.Wait(v.t.Context(), race.Entrant{ID: player, Rating: rating})
		if err != nil {
			v.t.Error(err)
		}
		v.mu.Lock()
		defer v.mu.Unlock()
		v.pairings[player] = append(v.pairings[player], pairing)
	})
}

// rush brings a hundred players a second to each node, and returns once the last has come.
func (v *venue) rush(seconds int, nodes ...*Matcher) {
	for i := range seconds * 100 {
		for n, m := range nodes {
			v.seek(m, fmt.Sprint(n, "-", i), 1000+i*379%1000)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// wantOneMatchEach waits for everyone, and checks that each got a rival who got the same room.
func (v *venue) wantOneMatchEach() {
	v.t.Helper()
	v.waiting.Wait()
	for player, tabs := range v.pairings {
		if len(tabs[0].Players) != 2 {
			v.t.Fatalf("%s got a bot", player)
		}
		for _, p := range tabs[0].Players {
			if slices.ContainsFunc(v.pairings[p.ID], func(theirs Pairing) bool { return theirs.Code != tabs[0].Code }) {
				v.t.Fatalf("%s got %+v, but %s got %+v", player, tabs[0], p.ID, v.pairings[p.ID])
			}
		}
	}
}

func TestARushSpreadsOverThePartitionsAndMatchesEveryoneOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVenue(t)
		a, b, c := v.start(2), v.start(2), v.start(2)
		a.offset, b.offset, c.offset = 0, 0, 6 // two share a partition
		v.rush(3, a, b, c)
		v.wantOneMatchEach()
		total := 0
		for _, reads := range v.readsSoFar() {
			total += reads
		}
		if len(v.readsSoFar()) < 5 || v.readsSoFar()[mainQueue] > total/4 {
			t.Errorf("the queues were read so often: %v", v.readsSoFar())
		}
	})
}

func TestAPlayerLeftOverInARushMeetsOneOnAQuietNodeInBothTabs(t *testing.T) {
	for _, hang := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			v := newVenue(t)
			v.partitionsHang = hang
			busy, quiet := v.start(2), v.start(2)
			for range rushRate {
				busy.rush.note(busy.node.Now())
			}
			v.seek(busy, "ann", 500)
			v.seek(quiet, "bob", 1200)
			time.Sleep(1500 * time.Millisecond)
			v.seek(busy, "ann", 500)
			v.wantOneMatchEach()
			if len(v.readsSoFar()) != 2 {
				t.Errorf("the queues were read so often: %v", v.readsSoFar())
			}
		})
	}
}

func TestOnlyTheMainQueueIsUsedOnAQuietServerOrBesideAnOlderNode(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVenue(t)
		v.seek(v.start(2), "ann", 500)
		v.seek(v.start(2), "bob", 3000)
		v.wantOneMatchEach()

		older := v.start(1)
		v.rush(1, v.start(2), older)
		v.wantOneMatchEach()
		if len(v.readsSoFar()) != 1 {
			t.Errorf("the queues were read so often: %v", v.readsSoFar())
		}
	})
}
