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

// Best is a player's best sprint of one kind. Its JSON is stored.
type Best struct {
	Race  string `json:"race"` // the id of its replay
	At    int64  `json:"at"`
	Score int    `json:"score"`
	Time  int64  `json:"time"` // when the score was reached, since the reveal
}

// beats breaks a tie as a sprint does.
func (b Best) beats(other Best) bool {
	return b.Score > other.Score || b.Score == other.Score && b.Time < other.Time
}

// Bests is a player's record, by kind.
type Bests map[string]Best

// Sprints is safe for concurrent use.
type Sprints struct {
	Store   store.Store
	Pending pending.Markers
}

// Bests returns a player's bests, which may be none. One that a moderator has voided is left out.
func (s Sprints) Bests(ctx context.Context, player string) (Bests, error) {
	stored, err := personal.Get[Bests](ctx, s.Store, personal.Sprints, player)
	if stored == nil {
		return nil, err
	}
	profile, err := players.In(s.Store).Profile(ctx, player)
	maps.DeleteFunc(*stored, func(_ string, best Best) bool { return profile.Voided(best.Race) })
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
			best := Best{Race: result.ID, At: result.StartedAt, Score: run.Score, Time: run.Time}
			errs = append(errs, s.consider(ctx, run.Player, result.Settings.Kind, best))
		}
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	s.Pending.ClearProfiles(ctx, result)
	return nil
}

func (s Sprints) consider(ctx context.Context, player, kind string, candidate Best) error {
	_, err := players.In(s.Store).Get(ctx, player)
	if errors.Is(err, players.ErrUnknown) { // they have deleted themselves
		return nil
	}
	if err != nil {
		return err
	}
	profile, err := players.In(s.Store).Profile(ctx, player)
	if err != nil || profile.Voided(candidate.Race) {
		return err
	}
	_, err = personal.Update(ctx, s.Store, personal.Sprints, player, func(stored *Bests) *Bests {
		bests := Bests{}
		if stored != nil {
			maps.Copy(bests, *stored)
		}
		if candidate.beats(bests[kind]) || profile.Voided(bests[kind].Race) {
			bests[kind] = candidate
		}
		return &bests
	})
	return err
}
