// Package sprints keeps each player's best sprint of each kind.
package sprints

import (
	"context"
	"errors"
	"maps"

	"github.com/gridrace/gridrace/rooms/internal/pending"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// replaces breaks a tie as a sprint does. Any other sprint takes the place of one that is void.
func replaces(candidate, best players.BestSprint) bool {
	if best.Void {
		return candidate.Race != best.Race
	}
	return candidate.Score > best.Score || candidate.Score == best.Score && candidate.Time < best.Time
}

// Sprints is safe for concurrent use.
type Sprints struct {
	Store   store.Store
	Pending pending.Markers
}

// Bests returns a player's bests, which may be none. One that a moderator has voided is left out.
func (s Sprints) Bests(ctx context.Context, player string) (players.BestSprints, error) {
	stored, err := personal.Get[players.BestSprints](ctx, s.Store, personal.Sprints, player)
	if stored == nil {
		return nil, err
	}
	maps.DeleteFunc(*stored, func(_ string, best players.BestSprint) bool { return best.Void })
	return *stored, err
}

// Record is the settle.Consumer that keeps the bests. A sprint does not beat itself, so it is idempotent.
func (s Sprints) Record(ctx context.Context, _ string, result *race.Result) error {
	if !result.Mode.Scored() {
		return nil
	}
	var errs []error
	for _, run := range result.Runs {
		if run.Score > 0 && !run.TooFast {
			best := players.BestSprint{Race: result.ID, At: result.StartedAt, Score: run.Score, Time: run.Time}
			errs = append(errs, s.consider(ctx, run.Player, result.Settings.Kind, best))
		}
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	s.Pending.ClearProfiles(ctx, result)
	return nil
}

func (s Sprints) consider(ctx context.Context, player, kind string, candidate players.BestSprint) error {
	_, err := players.In(s.Store).Get(ctx, player)
	if errors.Is(err, players.ErrUnknown) { // they have deleted themselves
		return nil
	}
	if err != nil {
		return err
	}
	_, err = personal.Update(ctx, s.Store, personal.Sprints, player, func(stored *players.BestSprints) *players.BestSprints {
		bests := players.BestSprints{}
		if stored != nil {
			maps.Copy(bests, *stored)
		}
		if replaces(candidate, bests[kind]) {
			bests[kind] = candidate
		}
		return &bests
	})
	return err
}
