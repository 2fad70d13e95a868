// Package listing is what there is to watch: the public races in progress, and a recent one's replay.
package listing

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	liveSet     = "live" // of listed races, named as on the due-list, the most appealing first
	featuredKey = "featured-replay"
	maxListed   = 12
	cacheFor    = time.Second // because making a listing reads every listed room
)

// Listing is what there is to watch.
type Listing struct {
	Races  []Race // the most appealing first
	Replay string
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

	mu          sync.Mutex
	cached      Listing
	cachedUntil time.Time
}

// Add lists a race that has just started, if it is public.
func (l *Lister) Add(ctx context.Context, name duelist.Race, state race.State) {
	if state.Listed() {
		_ = l.Member.Store.Rank(ctx, liveSet, string(name), -appeal(state)) // if this fails, the race goes on unlisted
	}
}

// appeal ranks a race for spectators: strong players first, and then many.
func appeal(s race.State) (points int64) {
	for _, p := range s.View("", 0).Players {
		if !p.Bot {
			points += 100 + int64(p.Rating)
		}
	}
	return points
}

// Remove takes a race off the list, if it is there.
func (l *Lister) Remove(ctx context.Context, name duelist.Race) error {
	return l.Member.Store.Unrank(ctx, liveSet, string(name))
}

// Feature is the settle.Consumer that offers a public race's replay, for when nothing is live.
func (l *Lister) Feature(ctx context.Context, _ string, result *race.Result) error {
	fairlyWon := slices.ContainsFunc(result.Runs, func(run race.Run) bool { return run.Place == 1 && !run.TooFast })
	if !result.Listed || !fairlyWon {
		return nil
	}
	return record.Put(ctx, l.Member.Store, featuredKey, l.ReplayRetention, result.ID)
}

// Get returns a listing that is at most a second old.
func (l *Lister) Get(ctx context.Context, rooms *live.Rooms) (Listing, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.Member.Clock.Now()
	if now.Before(l.cachedUntil) {
		return l.cached, nil
	}
	races, err := l.racesInProgress(ctx, rooms)
	if err != nil {
		return Listing{}, err
	}
	featured, err := record.Get[string](ctx, l.Member.Store, featuredKey)
	if err != nil {
		return Listing{}, err
	}
	l.cached = Listing{Races: races}
	if featured != nil {
		l.cached.Replay = *featured
	}
	l.cachedUntil = now.Add(cacheFor)
	return l.cached, nil
}

func (l *Lister) racesInProgress(ctx context.Context, rooms *live.Rooms) (races []Race, err error) {
	members, err := l.Member.Store.Ranked(ctx, liveSet, store.MaxScore, maxListed)
	if err != nil {
		return nil, err
	}
	for _, member := range members {
		code, deadline := duelist.Race(member.Name).Parse()
		state, err := rooms.State(code)
		if live.Unusable(err) {
			continue
		}
		if err != nil {
			return nil, err
		}
		view := state.View("", l.Member.Now())
		stillOn := state.Deadline() == deadline && state.Phase() != race.Finished
		anyonePresent := slices.ContainsFunc(view.Players, func(p race.Player) bool { return !p.Away && !p.Bot })
		if stillOn && anyonePresent {
			races = append(races, Race{Code: code, View: view})
		}
	}
	return races, nil
}
