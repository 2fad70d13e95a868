// Package profiles enters finished races in their players' profiles, ratings and leaderboards.
package profiles

import (
	"context"

	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/pending"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
)

// Recorder is safe for concurrent use.
type Recorder struct {
	Players players.Players
	Rooms   *live.Rooms
	Pending pending.Markers
}

// Record is a settle.Consumer. It also shows the race's room how the ratings changed.
func (r Recorder) Record(ctx context.Context, code string, result *race.Result) error {
	changes, err := r.Players.Settle(ctx, result)
	if err != nil {
		return err
	}
	defer r.Pending.ClearProfiles(ctx, result)
	if len(changes) == 0 {
		return nil
	}
	_, err = r.Rooms.Do(code, race.Settle{Race: result.Number, Ratings: changes})
	return err
}
