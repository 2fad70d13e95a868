package server

import (
	"flag"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"go.uber.org/goleak"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

var soakRounds = flag.Int("soak", 2, "how many `rounds` the soak has")

const (
	soakRooms = 24 // private ones, a round
	// heapSlack is for pools and maps that have grown. It does not depend on the number of rounds.
	heapSlack = 384 << 10
)

// lifetimes is the table of docs/architecture.md, by the start of a name. 0 is for ever.
var lifetimes = map[string]time.Duration{
	"log room": 24 * time.Hour, "record player": 180 * 24 * time.Hour, "record profile": 180 * 24 * time.Hour,
	"record attempt": 48 * time.Hour, "record queue": time.Minute, "record node": 10 * time.Second,
	"record replay": 48 * time.Hour, "record featured-replay": 48 * time.Hour, // as the soak's nodes are set
	"record recent-replays": 48 * time.Hour, "record results": 48 * time.Hour,
	"record racing": 24 * time.Hour, "record pair": 25 * time.Hour, "record unsettled": 10 * time.Second,
	"record generating": time.Minute, "record common-format": 5 * time.Hour, "record practised": 180 * 24 * time.Hour,
	"record devices": 180 * 24 * time.Hour,
	"record endings": 180 * 24 * time.Hour, "record answers": 30 * 24 * time.Hour,
	"record times": 180 * 24 * time.Hour, "record stalls": 180 * 24 * time.Hour,
	"log event": 90 * 24 * time.Hour, "record entries": 0, // no round of the soak's event starts
	"record moderators": 0, "record moderation-log": 0, "record moderation-queue": 30 * 24 * time.Hour,
	"record moderated": 180 * 24 * time.Hour, "record voided": 180 * 24 * time.Hour,
	"set trims": 0, "set standings": 0, "record daily-puzzle": 0, "record signing-key": 0, "set ratings": 0, "set daily": 0,
}

// The soak is not parallel, since it measures the whole process.
func TestAfterASoakGoroutinesMemoryAndKeysAreBackToTheirBase(t *testing.T) {
	t.Run("embedded", func(t *testing.T) {
		s := storetest.Embedded(t)
		soak(t, s, s, func() int { return 0 })
	})
	t.Run("redis", func(t *testing.T) {
		url := storetest.Redis(t)
		open := func() store.Store {
			s := must(redisstore.Open(t.Context(), url+"?pool_size=1&pipeline_pool_size=1")) // full after the first round
			t.Cleanup(func() { s.Close() })
			return s
		}
		client := redis.NewClient(must(redis.ParseURL(url)))
		defer client.Close()
		a := open()
		soak(t, a, open(), func() int { return len(must(client.PubSubChannels(t.Context(), "*").Result())) })
		if keys, listed := must(client.Keys(t.Context(), "*").Result()), listAll(t, a); len(slices.DeleteFunc(keys, isHeartbeat)) != len(listed) {
			t.Errorf("Redis holds %q, and the store lists %v", keys, listed)
		}
	})
}

func soak(t *testing.T, a, b store.Store, subscriptions func() int) {
	first := startNode(t, a, Options{NoRateLimits: true, Options: rooms.Options{ReplayRetention: 48 * time.Hour}})
	nodes := []*node{first, startNode(t, b, first.options)}
	var idle goleak.Option
	var codes []string
	var base uint64
	for round := range *soakRounds + 1 {
		if !t.Run(fmt.Sprint("round ", round), func(t *testing.T) { codes = soakRound(t, nodes) }) { // its end cuts every socket
			return
		}
		eventually(t, "the nodes to drop their rooms", func() bool { return nodes[0].rooms.Running()+nodes[1].rooms.Running() == 0 })
		first.clock.Advance(2 * time.Hour) // past every deadline
		eventually(t, "the due and live sets to empty", func() bool {
			first.rooms.AwaitSettled()
			return countIn(t, a, "due", store.MaxScore)+countIn(t, a, "live", store.MaxScore) == 0
		})
		eventually(t, "the rooms to be trimmed", func() bool {
			first.clock.Advance(time.Minute)
			return !slices.ContainsFunc(listAll(t, a), func(item storedItem) bool { return item.sort() == "set trims" })
		})
		if round == 0 { // it has warmed the caches and the pools
			base = liveHeap()
			idle = goleak.IgnoreCurrent() // only now have the nodes surely started all their workers
		}
	}
	eventually(t, "the subscriptions to end", func() bool { return subscriptions() == 0 })
	err := goleak.Find(idle)
	for giveUp := time.Now().Add(hangTimeout); err != nil; err = goleak.Find(idle) {
		if time.Now().After(giveUp) {
			t.Fatal(err)
		}
	}
	heap := liveHeap()
	t.Logf("the heap went from %d to %d KiB in %d rounds of %d rooms", base>>10, heap>>10, *soakRounds, len(codes))
	if heap > base+heapSlack {
		t.Error("the heap has grown")
	}

	outlive(t, a)
	for _, code := range codes {
		stranger(t, first.url).fails("GET", "/api/rooms/"+code, nil, 404, "no_room", "expired")
	}
	left := map[string]bool{}
	for _, item := range listAll(t, a) {
		left[item.sort()] = true
	}
	if got, want := strings.Join(slices.Sorted(maps.Keys(left)), ", "), "record daily-puzzle, record entries, record signing-key, set daily, set ratings, set standings"; got != want {
		t.Errorf("what is left is %s; want %s", got, want)
	}
}

// soakRound fills rooms across two nodes, and plays some of them to the end.
func soakRound(t *testing.T, nodes []*node) (codes []string) {
	n := nodes[0]
	var racing [][]*tab
	for i := range soakRooms {
		here, there := nodes[i%2].url, nodes[1-i%2].url
		host := newUser(t, here, "")
		code := host.createRoom(wire.Settings{Kind: "shikaku", Size: 5, Listed: true})
		codes = append(codes, code)
		if i%6 == 0 { // never entered
			continue
		}
		tabs := []*tab{host.join(code), newUser(t, there, "").join(code), stranger(t, there).watch(code)}
		if i%6 != 1 { // or else never started
			tabs[0].send(wire.Command{Type: "start"})
			racing = append(racing, tabs)
		}
	}
	n.reveal(slices.Concat(racing...)...)
	for i, tabs := range racing {
		moves := tabs[0].solution().Moves()
		if i%2 == 0 { // abandoned
			tabs[1].play(1, moves[0])
			continue
		}
		tabs[0].play(1, moves...)
		tabs[1].send(wire.Command{Type: "giveup"})
		tabs[2].await("finished")
	}
	for i, n := range nodes {
		ann, bob := n.matchUp(t, shikaku.Kind)
		codes = append(codes, ann.state.Code)
		if i == 0 { // the other is abandoned
			bob.send(wire.Command{Type: "giveup"})
			n.solveAfter(30*time.Second, ann)
			codes = append(codes, n.solveDaily(ann.user, time.Minute).state.Code, bob.attempt("shikaku").state.Code)
		}
	}
	e := newEvening(t, nodes, 4, rounds(1))
	for _, u := range e.entrants {
		e.follow(u).nextEvent("lobby")
	}
	return codes
}

func liveHeap() uint64 {
	runtime.GC()
	runtime.GC() // a sync.Pool outlasts one
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

type storedItem struct {
	class store.Class
	store.Listed
}

func (i storedItem) sort() string {
	start, _, _ := strings.Cut(i.Name, ":")
	return string(i.class) + " " + start
}

func isHeartbeat(key string) bool {
	return strings.Contains(key, "node:") || strings.Contains(key, "common-format")
}

// listAll checks every lifetime, and leaves out the heartbeats, which running nodes renew.
func listAll(t *testing.T, s store.Store) (all []storedItem) {
	for _, class := range []store.Class{store.Logs, store.Records, store.Sets} {
		must(0, s.List(t.Context(), class, func(page []store.Listed) error {
			for _, listed := range page {
				item := storedItem{class, listed}
				if want, known := lifetimes[item.sort()]; !known || item.TTL > want || (item.TTL == 0) != (want == 0) {
					t.Errorf("the %s %q has %v to live, which is not what the docs say", class, item.Name, item.TTL)
				}
				if !isHeartbeat(item.Name) {
					all = append(all, item)
				}
			}
			return nil
		}))
	}
	return all
}

// outlive brings every expiry forward to now, since no test can move Redis's clock.
func outlive(t *testing.T, s store.Store) {
	ctx := t.Context()
	for _, item := range listAll(t, s) {
		if item.TTL != 0 && item.class == store.Logs {
			must(0, s.Load(ctx, item.Name, must(s.Read(ctx, item.Name, store.Position{})), time.Millisecond))
		} else if item.TTL != 0 {
			value := must(s.Get(ctx, item.Name))
			must(0, s.Swap(ctx, item.Name, value, value, time.Millisecond))
		}
	}
	written := must(s.Time(ctx))
	eventually(t, "the store's clock", func() bool { return must(s.Time(ctx)).Sub(written) > 3*time.Millisecond })
}
