package upgrade

import (
	"slices"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/store"
)

// dueList is the stored races that are not settled yet. Every release must share its set dueSet.
type dueList struct {
	t     *testing.T
	store store.Store
}

const dueSet = "due"

func openDueList(t *testing.T, redis location) dueList {
	t.Helper()
	return dueList{t: t, store: openRedis(t, redis)}
}

// races returns those that the first release can find.
func (d dueList) races() []store.Member {
	d.t.Helper()
	races, err := d.store.Ranked(d.t.Context(), dueSet, store.MaxScore, 100)
	check(d.t, err)
	return races
}

// add lists races as due at once.
func (d dueList) add(races []store.Member) {
	d.t.Helper()
	for _, race := range races {
		check(d.t, d.store.Rank(d.t.Context(), dueSet, race.Name, 0))
	}
}

// awaitSettled waits until no finished race is on the list. Other entries can stay: if two nodes
// start one match, the start that lost is listed until its deadline, ten minutes later.
func (d dueList) awaitSettled() {
	d.t.Helper()
	eventually(d.t, "finished races to leave the due-list", func() bool {
		soon := time.Now().Add(time.Minute)
		return !slices.ContainsFunc(rooms.DueSets(), func(set string) bool {
			count, err := d.store.Count(d.t.Context(), set, soon.UnixMilli())
			check(d.t, err)
			return count > 0
		})
	})
}
