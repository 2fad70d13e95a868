// Package duelist keeps every race in a ranked set from its start until it is settled. So some node
// finishes and settles each race, whichever nodes die.
package duelist

import (
	"context"
	"fmt"

	"github.com/gridrace/gridrace/rooms/internal/bell"
	"github.com/gridrace/gridrace/rooms/store"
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
type List struct {
	store store.Store
	// Bell rings when a race on this node has finished, so that it is settled without delay.
	Bell bell.Bell
}

// In returns the due-list of a store.
func In(s store.Store) List { return List{store: s, Bell: bell.New()} }

// Schedule adds a race, or changes the time at which it is due.
func (l List) Schedule(ctx context.Context, r Race, at int64) error {
	return l.store.Rank(ctx, Set, string(r), at)
}

// Finished makes a race due at once.
func (l List) Finished(ctx context.Context, r Race) error {
	defer l.Bell.Ring()
	return l.Schedule(ctx, r, 0)
}

// Remove takes a race off the list.
func (l List) Remove(ctx context.Context, r Race) error { return l.store.Unrank(ctx, Set, string(r)) }

// Due returns up to limit races whose time has come, the earliest first.
func (l List) Due(ctx context.Context, now int64, limit int) ([]Race, error) {
	members, err := l.store.Ranked(ctx, Set, now, limit)
	races := make([]Race, len(members))
	for i, m := range members {
		races[i] = Race(m.Name)
	}
	return races, err
}
