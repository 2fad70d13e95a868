package listing

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	// recheckAfter is how often an abandoned race is looked at, in milliseconds. A racer may have come back
	// through a node of the first release, which changes no score.
	recheckAfter = 10_000
	// maxExamined bounds the rooms that are read for one listing.
	maxExamined = 8 * maxListed
)

// Update is the live.Config.OnChange that lists a public race, and moves it when its racers leave or return.
func (l *Lister) Update(ctx context.Context, name duelist.Race, before, after race.State) {
	if !after.Listed() {
		return
	}
	view := after.View("", 0)
	isNew := before.Deadline() != after.Deadline()
	if isNew || attended(view) != attended(before.View("", 0)) {
		// If this fails, the race goes on unlisted or out of place.
		_ = l.Member.Briefly(ctx, func(ctx context.Context) error { return l.rank(ctx, home(name, after.Format()), view) })
	}
}

func (l *Lister) rank(ctx context.Context, e entry, view race.View) error {
	score := l.Member.Now()
	if attended(view) {
		score = -appeal(view)
	}
	return l.Member.Store.Rank(ctx, e.set, string(e.race), score)
}

func attended(view race.View) bool {
	return slices.ContainsFunc(view.Players, func(p race.Player) bool { return !p.Away && isPerson(p) })
}

func isPerson(p race.Player) bool { return !p.Bot && !p.Program }

// appeal ranks a race for spectators: strong players first, and then many.
func appeal(view race.View) (points int64) {
	for _, p := range view.Players {
		if isPerson(p) {
			points += 100 + int64(p.Rating)
		}
	}
	return points
}

// racesInProgress goes down the list until it has enough races. It leaves out a room that fails or is slow.
func (l *Lister) racesInProgress(ctx context.Context, rooms *live.Rooms) (races []Race, err error) {
	entries, err := l.best(ctx)
	if err != nil {
		return nil, err
	}
	for len(entries) > 0 && len(races) < maxListed {
		found := make([]*Race, min(len(entries), maxListed))
		var examining sync.WaitGroup
		for i, e := range entries[:len(found)] {
			examining.Go(func() {
				found[i], _ = cluster.GetBriefly(ctx, l.Member, func(ctx context.Context) (*Race, error) {
					return l.examine(ctx, rooms, e)
				})
			})
		}
		examining.Wait()
		entries = entries[len(found):]
		for _, r := range found {
			if r != nil {
				races = append(races, *r)
			}
		}
	}
	return races[:min(len(races), maxListed)], nil
}

// examine returns a race if it is worth watching, and corrects its place in its set.
func (l *Lister) examine(ctx context.Context, rooms *live.Rooms, e entry) (*Race, error) {
	code, deadline := e.race.Parse()
	state, err := rooms.State(code)
	switch {
	case errors.Is(err, live.ErrNoRoom):
		return nil, l.unrank(ctx, e)
	case errors.Is(err, live.ErrUnreadable): // another node may be able to show it
		return nil, l.rank(ctx, e, race.View{})
	case err != nil:
		return nil, err
	case state.Deadline() != deadline || state.Phase() == race.Finished:
		return nil, l.unrank(ctx, e)
	}
	view := state.View("", l.Member.Now())
	if !attended(view) {
		return nil, l.rank(ctx, e, view)
	}
	if e.score > 0 {
		err = l.rank(ctx, e, view)
	}
	return &Race{Code: code, View: view}, err
}
