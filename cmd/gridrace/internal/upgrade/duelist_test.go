package upgrade

import (
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

// dueList is the stored set of races that are not settled yet. Every release must share it.
type dueList struct {
	t     *testing.T
	store store.Store
}

const dueSet = "due"

func openDueList(t *testing.T, redis location) dueList {
	t.Helper()
	return dueList{t: t, store: openRedis(t, redis)}
}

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
		count, err := d.store.Count(d.t.Context(), dueSet, soon.UnixMilli())
		check(d.t, err)
		return count == 0
	})
}
