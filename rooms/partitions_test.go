package rooms

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestARaceStaysInTheFirstReleasesSetsThoughTheGateOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := storetest.Embedded(t), t.Context()
		older := must(Start(ctx, s, Options{MaxFormat: 1}))
		w, nodes := simulatedWorld(t, s)
		n := nodes[0]
		ann := w.begin(n, "ann")
		straddling := raceID(t, s, w.code)
		older.Close()
		time.Sleep(40 * time.Second)
		bob := w.begin(n, "bob")

		for _, list := range []string{DueSet, "live"} {
			if all, first := len(membersOf(t, s, list, store.MaxScore)), must(s.Count(ctx, list, store.MaxScore)); all != 2 || first != 1 {
				t.Errorf("%s has %d races, and %d of them under the first release's name", list, all, first)
			}
		}
		if listed := must(n.Listing(ctx)).Races; len(listed) != 2 {
			t.Errorf("%d races are listed", len(listed))
		}
		ann.giveUp()
		bob.giveUp()
		time.Sleep(time.Second)
		must(n.Replay(ctx, "", straddling))
		if left := dueCount(t, s) + len(membersOf(t, s, "live", store.MaxScore)); left != 0 {
			t.Errorf("%d entries are left", left)
		}
	})
}

func TestAnyNodeFindsAnAbandonedRaceWithFiveReadsASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := observe(storetest.Embedded(t))
		w, nodes := simulatedWorld(t, s.Store, s)
		w.begin(nodes[0], "ann").close()
		nodes[0].Close()
		s.take("set due")
		time.Sleep(time.Minute)
		if reads := s.take("set due"); reads > 5*61 {
			t.Errorf("an idle node read the due-list %d times in a minute", reads)
		}
		deadline := membersOf(t, s, DueSet, store.MaxScore)[0].Score
		time.Sleep(time.Until(time.UnixMilli(deadline)) + 3100*time.Millisecond)
		if dueCount(t, s) != 0 {
			t.Error("the race is not settled 3 s after its deadline")
		}
	})
}
