package listing

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/partition"
)

// The listed races are named and partitioned as on the due-list, and those of the first format are in firstSet.
// A race with a racer in it has its appeal as a negative score. One that everybody has left has the time at which
// that was last seen, so any number of those come after all the others.
const firstSet = "live"

var partitions = partition.Names(firstSet)

// maxPerPartition is enough to fill a listing from one partition, even if half its best races are over.
const maxPerPartition = 2 * maxListed

// entry is a race in one of the sets.
type entry struct {
	race  duelist.Race
	set   string
	score int64 // if it was read
}

func home(name duelist.Race, format int) entry {
	if format < partition.Format {
		return entry{race: name, set: firstSet}
	}
	return entry{race: name, set: partitions[name.Partition()]}
}

// Remove takes a race off the list, if it is there.
func (l *Lister) Remove(ctx context.Context, due duelist.Entry) error {
	err := l.unrank(ctx, home(due.Race, partition.Format))
	if !due.Partitioned() { // it may be of either format
		err = errors.Join(err, l.unrank(ctx, entry{race: due.Race, set: firstSet}))
	}
	return err
}

func (l *Lister) unrank(ctx context.Context, e entry) error {
	return l.Member.Store.Unrank(ctx, e.set, string(e.race))
}

// best returns the entries that are worth examining, in order. It leaves out a set that fails or is slow,
// unless all do.
func (l *Lister) best(ctx context.Context) ([]entry, error) {
	sets := append([]string{firstSet}, partitions[:]...)
	found := make([][]entry, len(sets))
	errs := make([]error, len(sets))
	var reads sync.WaitGroup
	for i, set := range sets {
		reads.Go(func() {
			found[i], errs[i] = cluster.GetBriefly(ctx, l.Member, func(ctx context.Context) ([]entry, error) {
				return l.bestOf(ctx, set)
			})
		})
	}
	reads.Wait()
	if !slices.Contains(errs, nil) { // a read with the usual timeout tells a store that is down from a slow one
		return l.bestOf(ctx, firstSet)
	}
	entries := slices.Concat(found...)
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.score, b.score), cmp.Compare(a.race, b.race))
	})
	return entries[:min(len(entries), maxExamined)], nil
}

func (l *Lister) bestOf(ctx context.Context, set string) (entries []entry, err error) {
	limit := maxPerPartition
	if set == firstSet {
		limit = maxExamined
	}
	members, err := l.Member.Store.Ranked(ctx, set, max(0, l.Member.Now()-recheckAfter), limit)
	for _, member := range members {
		entries = append(entries, entry{race: duelist.Race(member.Name), set: set, score: member.Score})
	}
	return entries, err
}
