// Package duelist keeps every race in a ranked set from its start until it is settled. So some node
// finishes and settles each race, whichever nodes die.
//
// The list is several sets. A race's score is the time at which a node should next look at it: at first its
// deadline, and 0 once it has finished. An entry never moves between sets, so no two nodes can lose it
// between them. A race can have entries in several, and is then settled once for each.
package duelist

import (
	"context"
	"fmt"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/partition"
)

// FirstSet is the only set that the first release knows. It has the races of the first format, and those
// that a restore left to settle.
const FirstSet = "due"

var partitions = partition.Names(FirstSet)

// Sets returns the names of all the list's sets.
func Sets() []string { return append([]string{FirstSet}, partitions[:]...) }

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

// Partition is that of the name of the race's log. So in a Cluster a race's entry is usually on its room's shard.
func (r Race) Partition() int {
	code, _ := r.Parse()
	return partition.Of("room:" + code)
}

// Entry is a race in one of the list's sets.
type Entry struct {
	Race Race
	Set  string
}

// Home is where a race of a format belongs. A race keeps its format, so all nodes agree on this even while
// the gate opens or shuts.
func Home(r Race, format int) Entry {
	if format < partition.Format {
		return Entry{r, FirstSet}
	}
	return Entry{r, partitions[r.Partition()]}
}

// Partitioned reports whether the entry is in its race's own partition, and so is not of the first format.
func (e Entry) Partitioned() bool { return e == Home(e.Race, partition.Format) }

// List is safe for concurrent use.
type List struct{ member *cluster.Member }

// Of returns the due-list of a node's store.
func Of(member *cluster.Member) List { return List{member} }

// Finished makes a race that is on the list due at once. It waits only briefly: if it fails, the race is
// due a few seconds later anyway.
func (l List) Finished(ctx context.Context, e Entry) {
	_ = l.member.Briefly(ctx, func(ctx context.Context) error { return l.member.Store.Rank(ctx, e.Set, string(e.Race), 0) })
}

// Remove takes an entry off the list. A stand-in goes only after the entry that it stood in for, which
// would otherwise stay until the race's deadline.
func (l List) Remove(ctx context.Context, e Entry) error {
	sets := []string{e.Set}
	if isStandIn := e.Set != FirstSet && !e.Partitioned(); isStandIn {
		sets = []string{FirstSet, partitions[e.Race.Partition()], e.Set}
	}
	for _, set := range sets {
		if err := l.member.Store.Unrank(ctx, set, string(e.Race)); err != nil {
			return err
		}
	}
	return nil
}

// Due returns up to limit entries of a set whose time has come, the earliest first.
func (l List) Due(ctx context.Context, set string, now int64, limit int) ([]Entry, error) {
	members, err := l.member.Store.Ranked(ctx, set, now, limit)
	entries := make([]Entry, len(members))
	for i, m := range members {
		entries[i] = Entry{Race(m.Name), set}
	}
	return entries, err
}
