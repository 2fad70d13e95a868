package rooms

import (
	"bytes"
	"context"
	"encoding/json"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/internal/trims"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// trimTime is long enough for a settled race to be trimmed, even at a second try.
const trimTime = 3 * time.Minute

// trimming is an observed store that can trim.
type trimming struct{ *observed }

func (s trimming) Trim(ctx context.Context, log string, upTo store.Position, snapshot []byte) error {
	return store.Trim(ctx, s.Store, log, upTo, snapshot)
}

func (w *world) wantMovesInLog(s store.Store, want int) {
	w.t.Helper()
	got := 0
	for _, e := range must(s.Read(w.t.Context(), logName(w.code), store.Position{})) {
		got += bytes.Count(must(record.Unpack(e.Data)), []byte(`"op"`))
	}
	if got != want {
		w.t.Fatalf("the log has %d moves, want %d", got, want)
	}
}

func (v *visitor) moveAndGiveUp() {
	v.mustMove(1)
	v.mustMove(2)
	must(0, v.Do(v.t.Context(), race.GiveUp{Caller: v.Caller(0)}))
}

func (w *world) rematch(host *visitor) {
	must(0, host.Do(w.t.Context(), race.Start{Caller: host.Caller(0), Rematch: true}))
	time.Sleep(4 * time.Second)
}

func TestARoomThatEveryoneLeftIsTrimmedByAnotherNode(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := storetest.Embedded(t), t.Context()
		w, nodes := simulatedWorld(t, s, s)
		ann := w.begin(nodes[0], "ann")
		ann.moveAndGiveUp()
		ann.close()
		time.Sleep(time.Second)
		nodes[0].Close()
		shown := func() string {
			results := must(nodes[1].Results(ctx, w.code, "", 0))
			p := results.View.Players[0]
			return string(must(json.Marshal([]any{results.Races, p.Board, p.Moves, p.Status, results.View.Elapsed})))
		}
		before := shown()
		time.Sleep(time.Minute)
		w.wantMovesInLog(s, 2)
		time.Sleep(time.Minute)
		w.wantMovesInLog(s, 0)
		if after := shown(); after != before {
			t.Errorf("the results were %s, and are %s", before, after)
		}

		// A restore can put a trimmed race on the due-list again.
		state := must(nodes[1].live.State(w.code))
		must(0, s.Rank(ctx, DueSet, string(duelist.Name(w.code, state.Deadline())), 0))
		time.Sleep(30 * time.Second)
		if moves := must(nodes[1].Replay(ctx, "", state.LastResult().ID)).Runs[0].Moves; len(moves) != 2 || dueCount(t, s) != 0 {
			t.Errorf("the replay has %d moves, and %d races are due", len(moves), dueCount(t, s))
		}

		ann = w.join(nodes[1], "ann")
		ann.mustMove(2) // as a client that missed the acknowledgement would
		w.rematch(ann)
		ann.moveAndGiveUp()
		time.Sleep(trimTime)
		w.wantMovesInLog(s, 0)
		if races := must(nodes[1].Results(ctx, w.code, "", 0)).Races; len(races) != 2 {
			t.Errorf("the room lists %d races", len(races))
		}
	})
}

func TestATrimDuringARematchDropsNoSocketAndNoMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := storetest.Embedded(t)
		w, nodes := simulatedWorld(t, s, s, s)
		w.limitSeconds = 600
		ann := w.begin(nodes[0], "ann")
		bob := w.visit(nodes[1], "bob")
		must(0, bob.Watch(bob))
		ann.moveAndGiveUp()
		w.rematch(ann)
		ann.mustMove(1)
		time.Sleep(trimTime)
		w.wantMovesInLog(s, 1)

		ann.moveAndGiveUp()
		bob.until(func(s *Snapshot) bool { return s.Number == 2 && s.Phase == race.Finished })
		if len(ann.dropped)+len(bob.dropped) > 0 {
			t.Error("a socket was dropped")
		}
		if moves := must(nodes[2].live.State(w.code)).LastResult().Runs[0].Moves; len(moves) != 2 {
			t.Errorf("a node that began at the snapshot has %d moves", len(moves))
		}
	})
}

func TestARaceIsTrimmedOnlyWhenThatIsSafe(t *testing.T) {
	captureLogs(t)
	// Each obstacle arises after the room's first race, and before its second.
	type scene struct {
		s        trimming
		replayID string
	}
	for name, obstruct := range map[string]func(*testing.T, scene) (clearObstacle func()){
		"an earlier race is not settled": func(_ *testing.T, c scene) func() {
			c.s.delay(time.Hour, "swap "+replayKey(c.replayID))
			return func() { c.s.delay(0, "swap "+replayKey(c.replayID)) }
		},
		"a replay is lost": func(t *testing.T, c scene) func() {
			time.Sleep(time.Second)
			stored := must(c.s.Get(t.Context(), replayKey(c.replayID)))
			must(0, c.s.Swap(t.Context(), replayKey(c.replayID), stored, nil, 0))
			return func() { must(0, c.s.Swap(t.Context(), replayKey(c.replayID), nil, stored, 0)) }
		},
		"a released node is alive": func(t *testing.T, c scene) func() {
			must(0, c.s.Swap(t.Context(), "node:old", nil, []byte("1"), 0))
			return func() { must(0, record.Delete(t.Context(), c.s, "node:old")) }
		},
		"a backup is being made": func(t *testing.T, c scene) func() {
			must(0, record.Put(t.Context(), c.s, trims.HoldKey, 0, 1))
			return func() { must(0, record.Delete(t.Context(), c.s, trims.HoldKey)) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := trimming{observe(storetest.Embedded(t))}
				w, nodes := simulatedWorld(t, s)
				ann := w.begin(nodes[0], "ann")
				s.delay(100*time.Millisecond, "get replay:") // so that an obstacle can come before the replay
				id := raceID(t, s, w.code)
				ann.moveAndGiveUp()
				clearObstacle := obstruct(t, scene{s, id})
				w.rematch(ann)
				ann.moveAndGiveUp()
				time.Sleep(trimTime)
				w.wantMovesInLog(s, 4)
				clearObstacle()
				time.Sleep(2 * trimTime)
				w.wantMovesInLog(s, 0)
			})
		})
	}
}
