package duelist

import (
	"context"

	"github.com/gridrace/gridrace/rooms/internal/partition"
)

// A spare is a second entry for a race, half way round a Cluster's slots from the first. So one shard's failover cannot
// take both. It is only a precaution, so writing it waits briefly and reports no failure.
func (e Entry) spare() Entry {
	opposite := (partition.Of(e.Set) + partition.Count/2) % partition.Count
	return Entry{e.Race, partitions[opposite]}
}

// ScheduleSpare adds an entry's spare, or changes the time at which it is due.
func (l List) ScheduleSpare(ctx context.Context, e Entry, at int64) {
	_ = l.member.Briefly(ctx, func(ctx context.Context) error { return l.member.Store.Rank(ctx, e.spare().Set, string(e.Race), at) })
}

// RemoveSpare takes an entry's spare off the list. If it fails, the race is only settled once more.
func (l List) RemoveSpare(ctx context.Context, e Entry) {
	_ = l.member.Briefly(ctx, func(ctx context.Context) error { return l.member.Store.Unrank(ctx, e.spare().Set, string(e.Race)) })
}
