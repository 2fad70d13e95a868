package server

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/logtest"
	"github.com/gridrace/gridrace/server/wire"
)

// mortal is the store of a node that dies just after one of its appends, before it learns that it was stored.
// Every step of an event is an append, to its own log or to a heat's.
type mortal struct {
	store.Store
	appendsLeft *atomic.Int32
}

func (s mortal) Append(ctx context.Context, log string, after store.Position, data []byte, ttl time.Duration) (store.Position, error) {
	left := s.appendsLeft.Add(-1)
	if left > 0 {
		return s.Store.Append(ctx, log, after, data, ttl)
	}
	if left == 0 {
		_, _ = s.Store.Append(ctx, log, after, data, ttl)
	}
	return store.Position{}, errors.New("the node is dead")
}

// Each round is started and ended through a new node, which lives for one append longer than the last did.
func TestAnEventOutlivesANodeThatDiesAtAnyStep(t *testing.T) {
	logtest.Capture(t)
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		t.Parallel()
		s := open()
		e := newEvening(t, []*node{startNode(t, s, Options{NoRateLimits: true})}, 51, rounds(20))
		winner := e.entrants[0]
		for number := 1; ; number++ {
			life := new(atomic.Int32)
			life.Store(int32(number))
			doomed := startNode(t, mortal{s, life}, e.options)
			viaDoomed := stranger(t, doomed.url)
			viaDoomed.token = e.organiser.token
			retry := func(path string) { // as a client does that has had no clear answer
				viaDoomed.call("POST", e.path+path, wire.RoundNumber{Round: number})
				e.organiser.call("POST", e.path+path, wire.RoundNumber{Round: number})
			}

			retry("/next")
			started := e.seenBy(winner)
			tabs := e.seat(winner)
			otherHeat := slices.IndexFunc(started.Rounds[number-1].Heats, func(h wire.Heat) bool { return h.Room != started.You.Room })
			tabs = append(tabs, stranger(t, e.url).watch(started.Rounds[number-1].Heats[otherHeat].Room))
			if started.Round != number || tabs[0].state.StartsInMs == 0 || tabs[0].state.StartsInMs != tabs[1].state.StartsInMs {
				t.Fatalf("after a death at append %d, the event is at round %d with %+v and %+v", number, started.Round, tabs[0].state, tabs[1].state)
			}
			e.reveal(tabs)
			e.solve(tabs[0])
			retry("/end-round")
			tabs[1].await("finished")
			survived := life.Load() > 0
			doomed.Close()

			e.rooms.AwaitSettled() // so that the results also come by way of their consumer
			after := e.seenBy(winner)
			got := fmt.Sprint(after.Phase, after.Round, after.Standings[0].Points, len(after.Standings[0].Results), after.Standings[1].Points)
			if want := fmt.Sprint(wire.EventPhase("between"), number, 51*number, number, 0); got != want {
				t.Fatalf("after a death at append %d, the event has %q, not %q", number, got, want)
			}
			if survived {
				t.Logf("a round takes fewer than %d appends", number)
				return
			}
		}
	})
}

func TestAResultReachesAnEventThatNobodyLooksAt(t *testing.T) {
	t.Parallel()
	s := storetest.Embedded(t)
	e := newEvening(t, []*node{startNode(t, s, Options{})}, 2, rounds(1))
	tabs := e.start(e.entrants...)
	e.solve(tabs[1])
	log := "event:" + tabs[0].state.Event.Code
	before := s.Heads(t.Context(), []string{log})[0]
	e.Close()

	e.clock.Advance(time.Hour)
	next := startNode(t, s, e.options)
	eventually(t, "the result", func() bool {
		next.rooms.AwaitSettled()
		return s.Heads(t.Context(), []string{log})[0] != before
	})
	// The room expires after a day, and the result stays.
	room := "room:" + tabs[0].state.Code
	must(0, s.Load(t.Context(), room, must(s.Read(t.Context(), room, store.Position{})), time.Millisecond))
	eventually(t, "the room to expire", func() bool { return s.Heads(t.Context(), []string{room})[0].Seq == 0 })
	e.organiser = stranger(t, startNode(t, s, e.options).url)
	e.wantTable("P1:2 P0:0")
}

func TestALostHeatDoesNotHoldUpItsEvent(t *testing.T) {
	t.Parallel()
	s := storetest.Embedded(t)
	e := newEvening(t, []*node{startNode(t, s, Options{})}, 1, rounds(2))
	e.do(e.organiser, "POST", "/next", nil)
	room := "room:" + e.seenBy(e.entrants[0]).You.Room
	must(0, s.Load(t.Context(), room, must(s.Read(t.Context(), room, store.Position{})), time.Millisecond))
	eventually(t, "the round to be given up", func() bool { return e.seenBy(e.organiser).Phase == "between" })
	e.play(e.entrants...)
	e.wantTable("P0:1")
}

// steadyShards report no failover.
type steadyShards struct{}

func (steadyShards) Failovers() uint64 { return 0 }

// losingRooms is a store whose shards lose the first so many rooms that are made.
type losingRooms struct {
	store.Store
	toLose *atomic.Int32
}

func (s losingRooms) Append(ctx context.Context, log string, after store.Position, data []byte, ttl time.Duration) (store.Position, error) {
	if strings.HasPrefix(log, "room:") && after.Seq == 0 && s.toLose.Add(-1) >= 0 {
		return after.Next(), nil
	}
	return s.Store.Append(ctx, log, after, data, ttl)
}

// shardedHold is how long each step of a round's start must last on a Cluster.
const shardedHold = 2 * time.Second

// holdCounter is a clock that counts the timers that are set for a hold.
type holdCounter struct {
	*clock.Manual
	holds atomic.Int32
}

func (c *holdCounter) At(t time.Time, f func()) (cancel func()) {
	if t.Sub(c.Now()) == shardedHold {
		c.holds.Add(1)
	}
	return c.Manual.At(t, f)
}

// eveningOnShards has one entrant and one round, on a node that takes its store for a Cluster.
func eveningOnShards(t *testing.T, s store.Store) *evening {
	options := rooms.Options{Shards: steadyShards{}, Clock: &holdCounter{Manual: clock.NewManual(time.UnixMilli(1.8e12))}}
	return newEvening(t, []*node{startNode(t, s, Options{Options: options})}, 1, rounds(1))
}

// nextOnShards starts a round whose rooms are made so many times. It moves the clock only while the node waits for
// those to last, so the hold of the start itself is still to come, however slow the request is.
func (e *evening) nextOnShards(t *testing.T, draws int32) {
	counter := e.clock.(*holdCounter)
	counter.holds.Store(0)
	var done atomic.Bool
	go func() {
		defer done.Store(true)
		if r := e.organiser.call("POST", e.path+"/next", nil); r.status >= 300 {
			t.Errorf("%d %s", r.status, r.body)
		}
	}()
	for draw := range draws {
		eventually(t, "the hold of the rooms", func() bool { return counter.holds.Load() > draw })
		e.clock.Advance(shardedHold)
	}
	eventually(t, "the round's start", done.Load)
}

func TestOnShardsARoundStartsOnlyInRoomsThatHaveLasted(t *testing.T) {
	t.Parallel()
	s := losingRooms{storetest.Embedded(t), new(atomic.Int32)}
	s.toLose.Store(1)
	e := eveningOnShards(t, s)
	e.nextOnShards(t, 2)
	ann := e.entrants[0]
	seen := e.seenBy(ann)
	if seen.Phase != "round" || s.toLose.Load() != -1 {
		t.Fatalf("the event is in the phase %q, and has made %d rooms", seen.Phase, 1-s.toLose.Load())
	}
	ann.ok("GET", "/api/rooms/"+seen.You.Room, nil, new(wire.Room))
}

func TestOnShardsAHeatBeginsOnlyIfItsRoundsStartHasLasted(t *testing.T) {
	t.Parallel()
	logtest.Capture(t)
	s := storetest.Embedded(t)
	e := eveningOnShards(t, s)
	ann := e.entrants[0]
	log := "event:" + e.seenBy(ann).Code
	beforeStart := must(s.Read(t.Context(), log, store.Position{}))
	phaseOf := func(code string) wire.Phase {
		var room wire.Room
		ann.ok("GET", "/api/rooms/"+code, nil, &room)
		return room.Phase
	}

	e.nextOnShards(t, 1)
	lost := e.seenBy(ann).You.Room
	must(0, s.Load(t.Context(), log, beforeStart, 0))
	e.nextOnShards(t, 1)
	kept := e.seenBy(ann).You.Room
	if kept == lost || phaseOf(kept) != "lobby" {
		t.Fatalf("the round was in %s, and is now in %s, which is in its %s", lost, kept, phaseOf(kept))
	}

	e.clock.Advance(shardedHold) // nobody is following the event
	eventually(t, "the countdown", func() bool { return phaseOf(kept) == "countdown" })
	if phaseOf(lost) != "lobby" {
		t.Errorf("the heat of the lost start is in its %s", phaseOf(lost))
	}
}

func TestAHeatEndsAgainIfOnlyItsEventKeptItsEnd(t *testing.T) {
	t.Parallel()
	logtest.Capture(t)
	s := storetest.Embedded(t)
	e := newEvening(t, []*node{startNode(t, s, Options{})}, 1, rounds(2))
	tabs := e.start(e.entrants...)
	code := tabs[0].state.Code
	beforeSolve := must(s.Read(t.Context(), "room:"+code, store.Position{}))
	e.solve(tabs...)
	eventually(t, "the round's end", func() bool { return e.seenBy(e.organiser).Phase == "between" })
	e.Close()
	must(0, s.Load(t.Context(), "room:"+code, beforeSolve, time.Hour))

	ann := stranger(t, startNode(t, s, e.options).url)
	ann.Identity, ann.token = e.entrants[0].Identity, e.entrants[0].token
	again := ann.join(code)
	e.solve(again)
	eventually(t, "the heat's second end", func() bool {
		var room wire.Room
		ann.ok("GET", "/api/rooms/"+code, nil, &room)
		return room.Phase == "finished"
	})
}
