package rooms

import (
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/internal/settle"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
)

func (f *failing) Failovers() uint64 { return f.failovers.Load() }

// startOnShards starts a node that takes its store for a Cluster.
func startOnShards(t *testing.T, f *failing, w *world) *Node {
	n := must(Start(t.Context(), f, Options{Clock: w.clock, Shards: f}))
	t.Cleanup(n.Close)
	return n
}

// settleOnShards has Ann solve a daily in a second, on such a node. promote puts Redis back to before her first move.
func settleOnShards(t *testing.T) (f *failing, w *world, n *Node, ann Player, promote func()) {
	f, w, other, ann := newFailing(t)
	other.Close()
	n = startOnShards(t, f, w)
	w.code = must(n.Attempt(t.Context(), ann, "shikaku", 0))
	v := w.join(n, ann.ID)
	w.start(v)
	promote = f.replica()
	w.clock.Advance(time.Second)
	w.solve(n, v)
	n.AwaitSettled()
	v.close()
	return f, w, n, ann, promote
}

func TestAResultThatAShardLosesAfterSettlingIsStoredAgain(t *testing.T) {
	for name, stops := range map[string]bool{"by the same node": false, "by another, if that one stops": true} {
		t.Run(name, func(t *testing.T) {
			f, w, n, ann, _ := settleOnShards(t)
			f.lose("replay:")
			f.lose("profile:")
			f.lose("{daily:")
			if stops {
				n.Close()
				n = startOnShards(t, f, w)
				w.clock.Advance(settle.TakeOverAfter)
			} else {
				w.clock.Advance(settle.RecheckAfter)
			}

			n.AwaitSettled()
			races := must(players.In(f).Profile(t.Context(), ann.ID)).Races
			top := must(players.In(f).Top(t.Context(), daily.Board("shikaku", 6), 9))
			if len(races) != 1 || len(top) != 1 {
				t.Fatalf("the profile has %+v, and the leaderboard %+v", races, top)
			}
			must(n.Replay(t.Context(), ann.ID, races[0].ID))
		})
	}
}

func TestAnotherNodeTakesOverEvenIfOneEntryOnTheDueListIsLostWithTheResult(t *testing.T) {
	for lost := range 2 {
		f, w, n, ann, _ := settleOnShards(t)
		n.Close()
		f.lose("profile:")
		f.lose("{" + membersOf(t, f, DueSet, store.MaxScore)[lost].set + "}")

		n = startOnShards(t, f, w)
		w.clock.Advance(settle.TakeOverAfter)
		n.AwaitSettled()
		if races := must(players.In(f).Profile(t.Context(), ann.ID)).Races; len(races) != 1 {
			t.Fatalf("without entry %d, the profile has %+v", lost, races)
		}
		for range 2 {
			w.clock.Advance(settle.RecheckAfter)
			n.AwaitSettled()
		}
		if left := membersOf(t, f, DueSet, store.MaxScore); len(left) != 0 {
			t.Errorf("without entry %d, the due-list ends with %+v", lost, left)
		}
	}
}

func TestARaceOnShardsLeavesTheDueListOnlyOnceItsRepairIsCheckedToo(t *testing.T) {
	f, w, n, ann, _ := settleOnShards(t)
	for range 2 {
		if dueCount(t, f) == 0 {
			t.Fatal("the race has left the due-list unchecked")
		}
		f.lose("profile:")
		w.clock.Advance(settle.RecheckAfter)
		n.AwaitSettled()
	}
	if races := must(players.In(f).Profile(t.Context(), ann.ID)).Races; len(races) != 1 || dueCount(t, f) != 0 {
		t.Errorf("the profile has %+v, and the due-list %d races", races, dueCount(t, f))
	}
}

func TestARaceOnShardsIsCheckedForAsLongAsFailoversFollowEachOther(t *testing.T) {
	f, w, n, ann, _ := settleOnShards(t)
	for range 5 {
		f.lose("profile:")
		f.failovers.Add(1)
		w.clock.Advance(settle.RecheckAfter)
		n.AwaitSettled()
		if races := must(players.In(f).Profile(t.Context(), ann.ID)).Races; len(races) != 1 || dueCount(t, f) == 0 {
			t.Fatalf("after failover %d the profile has %+v, and the due-list %d races", f.Failovers(), races, dueCount(t, f))
		}
	}
	w.clock.Advance(settle.RecheckAfter)
	n.AwaitSettled()
	if dueCount(t, f) != 0 {
		t.Error("the race is still on the due-list after a check that followed no failover")
	}
}

func TestALostFinishIsNotStoredAgainButGoesBackOnTheDueList(t *testing.T) {
	captureLogs(t)
	f, w, n, ann, promote := settleOnShards(t)
	promote()
	f.lose("{due")

	w.clock.Advance(settle.RecheckAfter)
	n.AwaitSettled()
	if races := must(players.In(f).Profile(t.Context(), ann.ID)).Races; len(races) != 0 {
		t.Errorf("the profile has the lost result: %+v", races)
	}
	if dueCount(t, f) != 1 {
		t.Error("the race is on again, and not on the due-list")
	}
}
