package duelist

import (
	"context"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/partition"
)

// standIns are the sets that take a race when its own cannot: the partitions a third and two thirds of the way
// round a Cluster's slots. No race can start or finish without an entry, and its set is not always on its
// room's shard.
func standIns(r Race) []string {
	const third = partition.Count / 3
	own := r.Partition()
	return []string{partitions[(own+third)%partition.Count], partitions[(own+2*third)%partition.Count]}
}

// Schedule adds an entry, or changes the time at which it is due. If its set fails or is slow, it also
// tries the stand-ins, and returns as soon as any set has the race.
func (l List) Schedule(ctx context.Context, e Entry, at int64) (err error) {
	untried := append([]string{e.Set}, standIns(e.Race)...)
	results := make(chan error, len(untried))
	for unanswered := 0; unanswered > 0 || len(untried) > 0; {
		slow, stop := l.member.After(cluster.BriefWait)
		if len(untried) > 0 {
			set, score := untried[0], at
			if set != e.Set { // the race's finish may not be written there, so it is looked at early
				score = min(at, l.member.Now()+cluster.StoreTimeout.Milliseconds())
			}
			untried = untried[1:]
			unanswered++
			go func() { results <- l.member.Store.Rank(ctx, set, string(e.Race), score) }()
		}
		select {
		case err = <-results:
			stop()
			if err == nil {
				return nil
			}
			unanswered--
		case <-slow:
		}
	}
	return err
}
