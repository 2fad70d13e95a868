package players

import (
	"context"
	"maps"
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

// Ending is what a run's status and place do not say about how it ended. For most runs it is empty.
type Ending string

// The endings. Their values are stored.
const (
	Forfeit   Ending = "forfeit"   // gave up by being away too long
	Outlasted Ending = "outlasted" // won without solving, because the rivals stopped first
	Draw      Ending = "draw"      // neither won nor lost a rated race
)

// EndingOf is the ending of one of a result's runs.
func EndingOf(result *race.Result, run race.Run) Ending {
	differs := func(other race.Run) bool { return other.Won != run.Won }
	switch {
	case run.Status == race.Solving:
		return ""
	case run.Forfeited:
		return Forfeit
	case result.Counts && result.Mode.Rated() && !slices.ContainsFunc(result.Runs, differs):
		return Draw
	case run.Won && run.Place == 0:
		return Outlasted
	}
	return ""
}

// Endings holds the endings of the races in a profile, by race. It has a record of its own, because the
// first release drops the fields that it does not know when it rewrites a profile.
type Endings map[string]Ending

// keepEnding also forgets the endings of races that have left the profile.
func (p Players) keepEnding(ctx context.Context, id string, profile *Profile, raceID string, ending Ending) error {
	_, err := personal.Update(ctx, p.store, personal.Endings, id, func(stored *Endings) *Endings {
		endings := Endings{}
		if stored != nil {
			maps.Copy(endings, *stored)
		}
		endings[raceID] = ending
		// Another node may have settled a race since this profile was read, so prune only when it is needed.
		full := len(endings) > keptRaces
		maps.DeleteFunc(endings, func(other string, ending Ending) bool {
			return ending == "" || full && profile.race(other) == nil
		})
		if len(endings) == 0 {
			return nil
		}
		return &endings
	})
	return err
}

// Endings lacks the races that the first release settled.
func (p Players) Endings(ctx context.Context, id string) (Endings, error) {
	stored, err := personal.Get[Endings](ctx, p.store, personal.Endings, id)
	return *record.OrEmpty(stored), err
}
