package rooms

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/partition"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// membersOf returns the members of a partitioned list, such as "due", with scores up to upTo. Each has its set.
func membersOf(t *testing.T, s store.Store, list string, upTo int64) (members []placed) {
	partitions := partition.Names(list)
	for _, set := range append(partitions[:], list) {
		for _, member := range must(s.Ranked(t.Context(), set, upTo, 1000)) {
			members = append(members, placed{member, set})
		}
	}
	return members
}

type placed struct {
	store.Member
	set string
}

func dueCount(t *testing.T, s store.Store) int { return len(membersOf(t, s, DueSet, store.MaxScore)) }

func TestARaceThatEveryoneLeftIsFinishedAtItsDeadline(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		s := open()
		w, nodes := newWorld(t, s)
		ann := w.join(nodes[0], "ann")
		w.start(ann)
		ann.close()
		w.clock.Advance(20 * time.Minute)
		nodes[0].AwaitSettled()
		if dueCount(t, s) != 0 {
			t.Fatal("the race is still on the due-list")
		}
		entries := must(s.Read(t.Context(), "room:"+w.code, store.Position{}))
		if last := string(entries[len(entries)-1].Data); !strings.Contains(last, `"finished"`) {
			t.Errorf("the log ends with %s", last)
		}
	})
}

// crashAfterAppend loses what a node would write just after a race's last append, as a crash there does.
type crashAfterAppend struct{ blocked }

func (f crashAfterAppend) Rank(ctx context.Context, set, member string, score int64) error {
	if score == 0 {
		return errDown
	}
	return f.Store.Rank(ctx, set, member, score)
}

func TestARaceIsSettledSoonEvenIfItsNodeDiesAtTheFinish(t *testing.T) {
	s := crashAfterAppend{blocked{storetest.Embedded(t), "replay:", true, make(chan struct{})}}
	w, nodes := newWorld(t, s, s.Store)
	defer close(s.released)
	ann := w.join(nodes[0], "ann")
	w.start(ann)
	ann.giveUp()
	w.clock.Advance(cluster.StoreTimeout)
	must(nodes[1].Replay(t.Context(), "", raceID(t, s, w.code)))
}

// delayedAppend is a paused node's store. It settles nothing, and can fail one append and carry it out later.
type delayedAppend struct {
	store.Store
	armed atomic.Bool
	land  func()
}

func (s *delayedAppend) Append(ctx context.Context, log string, after store.Position, data []byte, ttl time.Duration) (store.Position, error) {
	if !s.armed.Swap(false) {
		return s.Store.Append(ctx, log, after, data, ttl)
	}
	s.land = func() { must(s.Store.Append(context.Background(), log, after, data, ttl)) }
	return store.Position{}, context.DeadlineExceeded
}

func (*delayedAppend) Ranked(context.Context, string, int64, int) ([]store.Member, error) {
	return nil, nil
}

func TestAFinishThatLandsLongAfterItsNodeGaveUpOnItIsSettledSoon(t *testing.T) {
	s := &delayedAppend{Store: storetest.Embedded(t)}
	w, nodes := newWorld(t, s, s.Store)
	ann := w.join(nodes[0], "ann")
	w.start(ann)
	s.armed.Store(true)
	if err := ann.Do(t.Context(), race.GiveUp{Caller: ann.Caller(0)}); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatal(err)
	}
	for range 2 {
		w.clock.Advance(cluster.StoreTimeout)
		nodes[1].AwaitSettled()
	}
	s.land()
	w.clock.Advance(cluster.StoreTimeout)
	must(nodes[1].Replay(t.Context(), "", raceID(t, s, w.code)))
}

// laterRelease makes a room's log look as if a later release had written to it, until it is upgraded.
type laterRelease struct {
	store.Store
	log   atomic.Value
	reads atomic.Int64
}

func (s *laterRelease) Read(ctx context.Context, log string, after store.Position) ([]store.Entry, error) {
	entries, err := s.Store.Read(ctx, log, after)
	if s.log.Load() == log {
		s.reads.Add(1)
		entries = append(entries, store.Entry{Data: []byte(`{"v":99,"events":[{"type":"teleported"}]}`)})
	}
	return entries, err
}

func TestARaceInALaterFormatIsLeftForANodeThatCanReadIt(t *testing.T) {
	captureLogs(t)
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		s := &laterRelease{Store: open()}
		w, nodes := newWorld(t, s)
		ann := w.join(nodes[0], "ann")
		w.start(ann)
		id := raceID(t, s, w.code)
		ann.close()
		s.log.Store(logName(w.code))
		w.clock.Advance(21 * time.Minute)
		for range 5 {
			nodes[0].AwaitSettled()
		}
		if due := membersOf(t, s, DueSet, w.clock.Now().UnixMilli()); len(due) != 1 {
			t.Fatalf("the races that are due are %v", due)
		}
		if reads := s.reads.Load(); reads != 1 {
			t.Errorf("five passes read the log %d times", reads)
		}

		newer := must(Start(t.Context(), s.Store, Options{Clock: w.clock}))
		defer newer.Close()
		newer.AwaitSettled()
		if _, err := nodes[0].Replay(t.Context(), "", id); err != nil || dueCount(t, s) != 0 {
			t.Errorf("the replay gave %v, or the race is still due", err)
		}
	})
}

func TestAnUnreadableRaceLeavesTheDueListOnceItsLogExpires(t *testing.T) {
	captureLogs(t)
	f, w, n, ann := newFailing(t)
	w.code = must(n.Create(t.Context(), ann, race.Settings{Kind: "shikaku"}, nil)).Code
	v := w.join(n, ann.ID)
	w.start(v)
	v.close()
	appendRaw(t, f, w.code, "garbage")
	for _, want := range []int{1, 0} {
		w.clock.Advance(time.Hour)
		n.AwaitSettled()
		if got := dueCount(t, f); got != want {
			t.Fatalf("%d races are on the due-list, want %d", got, want)
		}
		if want == 1 {
			f.lose(logName(w.code))
		}
	}
}

// blocked is a store in which reading the records with one prefix fails, or waits until it is released.
type blocked struct {
	store.Store
	prefix   string
	hangs    bool
	released chan struct{}
}

func (s blocked) Get(ctx context.Context, key string) ([]byte, error) {
	if strings.HasPrefix(key, s.prefix) {
		if s.hangs {
			<-s.released
		}
		select {
		case <-s.released:
		default:
			return nil, errDown
		}
	}
	return s.Store.Get(ctx, key)
}

func TestAConsumerThatFailsIsRetriedAndHoldsUpNoOther(t *testing.T) {
	logs := captureLogs(t)
	consumers := []string{"replay:", "featured-replay", "profile:"} // by the prefix of what each writes
	for _, failing := range consumers {
		for _, hangs := range []bool{false, true} {
			t.Run(fmt.Sprint(failing, " hangs=", hangs), func(t *testing.T) {
				s := blocked{storetest.Embedded(t), failing, hangs, make(chan struct{})}
				w, nodes := newWorld(t, s)
				release := sync.OnceFunc(func() { close(s.released) })
				defer release()
				n, ann := nodes[0], must(players.In(s).Create(t.Context(), "Ann")).ID
				w.code = must(n.Create(t.Context(), Player{ann, ann}, race.Settings{Kind: "shikaku", Listed: true}, nil)).Code
				v := w.join(n, ann)
				w.start(v)
				keys := []string{replayKey(raceID(t, s, w.code)), "featured-replay", "profile:" + ann}
				stored := func(key string) bool { return must(s.Store.Get(t.Context(), key)) != nil }
				w.solve(n, v)

				for _, key := range keys {
					if !strings.HasPrefix(key, failing) {
						eventually(t, key+" is stored", func() bool { return stored(key) })
					}
				}
				if !hangs {
					n.AwaitSettled()
				}
				if dueCount(t, s) != 1 {
					t.Fatal("the race is off the due-list before every consumer has it")
				}
				release()
				eventually(t, "the race is settled", func() bool { n.AwaitSettled(); return dueCount(t, s) == 0 })
				for _, key := range keys {
					if !stored(key) {
						t.Errorf("%s was never stored", key)
					}
				}
			})
		}
	}
	if !strings.Contains(logs.String(), "profiles: down") {
		t.Error("the log does not name the consumer that failed, and why")
	}
}
