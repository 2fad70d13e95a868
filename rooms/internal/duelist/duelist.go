// Package duelist keeps every race in a ranked set from its start until it is settled. So some node
// finishes and settles each race, whichever nodes die.
package duelist

import (
	"context"
	"fmt"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
)

// Set is the list's name in the store. A race's score is the time at which a node should next look at
// it: at first its deadline, and 0 once it has finished.
const Set = "due"

// Race names one race by its room's code and its deadline. The code alone would not do: removing a
// settled race would then remove its rematch.
type Race string

// Name returns the name of a room's race.
func Name(code string, deadline int64) Race { return Race(fmt.Sprint(code, " ", deadline)) }

// Parse is the inverse of Name. A damaged name gives a room or a race that does not exist.
func (r Race) Parse() (code string, deadline int64) {
	_, _ = fmt.Sscan(string(r), &code, &deadline)
	return code, deadline
}

// List is safe for concurrent use.
type List struct{ member *cluster.Member }

// Of returns the due-list of a node's store.
func Of(member *cluster.Member) List { return List{member} }

// Finished makes a race that is on the list due at once. It waits only briefly: if it fails, the race is
// due a few seconds later anyway.
func (l List) Finished(ctx context.Context, r Race) {
	_ = l.member.Briefly(ctx, func(ctx context.Context) error { return l.member.Store.Rank(ctx, Set, string(r), 0) })
}

// Remove takes a race off the list.
func (l List) Remove(ctx context.Context, r Race) error {
	return l.member.Store.Unrank(ctx, Set, string(r))
}

// Due returns up to limit races whose time has come, the earliest first.
func (l List) Due(ctx context.Context, now int64, limit int) ([]Race, error) {
	members, err := l.member.Store.Ranked(ctx, Set, now, limit)
	races := make([]Race, len(members))
	for i, m := range members {
		races[i] = Race(m.Name)
	}
	return races, err
}
