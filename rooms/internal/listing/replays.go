package listing

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	// featuredKey holds one replay's id. Nodes of the first release read it and overwrite it.
	featuredKey = "featured-replay"
	recentKey   = "recent-replays"
	maxRecent   = 12
	// freshFor throttles the two records, which every public race would otherwise write. A replay is left out
	// if all those on offer ended within this many milliseconds before it.
	freshFor = 10_000
)

// recentReplay is an entry of the record at recentKey, which has the newest first.
type recentReplay struct {
	ID      string `json:"id"`
	EndedAt int64  `json:"endedAt"`
}

// Feature is the settle.Consumer that offers a public race's replay to TV. A daily and a heat are never listed.
func (l *Lister) Feature(ctx context.Context, _ string, result *race.Result) error {
	fairlyWon := slices.ContainsFunc(result.Runs, func(run race.Run) bool { return run.Place == 1 && !run.TooFast })
	if !result.Listed || !fairlyWon {
		return nil
	}
	added := recentReplay{ID: result.ID, EndedAt: result.StartedAt + result.Elapsed}
	l.featuring.Lock() // races that finish together would otherwise keep undoing each other's swaps
	defer l.featuring.Unlock()
	if !slices.Contains(l.seenRecent, added) && isSurplus(l.seenRecent, added) {
		return nil
	}
	recent, err := record.Update(ctx, l.Member.Store, recentKey, l.ReplayRetention, func(recent *[]recentReplay) *[]recentReplay {
		if recent == nil {
			recent = new([]recentReplay)
		}
		return new(withReplay(*recent, added))
	})
	if err != nil {
		return err
	}
	l.seenRecent = *recent
	newest := (*recent)[0] // so that settling a race again writes nothing
	return record.Put(ctx, l.Member.Store, featuredKey, l.ReplayRetention, newest.ID)
}

// isSurplus reports whether there are enough replays about as fresh as this one, or fresher.
func isSurplus(recent []recentReplay, added recentReplay) bool {
	return len(recent) >= maxRecent && added.EndedAt-recent[maxRecent-1].EndedAt < freshFor
}

// withReplay orders by the races' ends, so a race that is settled late, or twice, takes the same place.
func withReplay(recent []recentReplay, added recentReplay) []recentReplay {
	if slices.Contains(recent, added) || isSurplus(recent, added) {
		return recent
	}
	recent = append(recent, added)
	slices.SortFunc(recent, func(a, b recentReplay) int {
		return cmp.Or(cmp.Compare(b.EndedAt, a.EndedAt), cmp.Compare(a.ID, b.ID))
	})
	return recent[:min(len(recent), maxRecent)]
}

// recentReplays leaves out the replays that have expired: each new entry renews the life of the whole record.
func (l *Lister) recentReplays(ctx context.Context) (ids []string, err error) {
	recent, err := record.Get[[]recentReplay](ctx, l.Member.Store, recentKey)
	if recent == nil {
		return nil, err
	}
	for _, replay := range *recent {
		age := l.Member.Now() - replay.EndedAt
		if l.ReplayRetention == 0 || age < l.ReplayRetention.Milliseconds() {
			ids = append(ids, replay.ID)
		}
	}
	return ids, nil
}
