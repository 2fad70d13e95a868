// Package listing is what there is to watch: the public races in progress, and the recent ones' replays.
package listing

import (
	"context"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	maxListed = 12
	cacheFor  = time.Second // because making a listing reads every listed room
)

// Listing is what there is to watch.
type Listing struct {
	Races   []Race   // the most appealing first
	Replay  string   // the newest
	Replays []string // the newest first
}

// Race is a listed race, as a stranger sees it.
type Race struct {
	Code string
	race.View
}

// Lister is safe for concurrent use.
type Lister struct {
	Member          *cluster.Member
	ReplayRetention time.Duration

	featuring  sync.Mutex
	seenRecent []recentReplay // the record at recentKey, when Feature last read it

	mu          sync.Mutex
	cached      Listing
	cachedUntil time.Time
}

// Get returns a listing that is at most a second old.
func (l *Lister) Get(ctx context.Context, rooms *live.Rooms) (Listing, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.Member.Clock.Now().Before(l.cachedUntil) {
		return l.cached, nil
	}
	races, err := l.racesInProgress(ctx, rooms)
	if err != nil {
		return Listing{}, err
	}
	featured, _ := cluster.GetBriefly(ctx, l.Member, func(ctx context.Context) (*string, error) {
		return record.Get[string](ctx, l.Member.Store, featuredKey) // the races are listed even if this fails
	})
	recent, _ := cluster.GetBriefly(ctx, l.Member, l.recentReplays) // likewise
	l.cached = Listing{Races: races, Replays: recent}
	if featured != nil {
		l.cached.Replay = *featured
	}
	l.cachedUntil = l.Member.Clock.Now().Add(cacheFor) // from now, since slow rooms can make it take that long
	return l.cached, nil
}
