package replays

import (
	"context"
	"errors"
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

var errNotKept = errors.New("the race's replay is missing, or is of a finish that a failover undid")

// CheckKept fails unless a result's replay is stored, with all its moves.
func (rs *Replays) CheckKept(ctx context.Context, result *race.Result) error {
	stored, err := record.Get[storedResult](ctx, rs.Store, key(result.ID))
	if err != nil {
		return err
	}
	sameRun := func(a, b race.Run) bool { return a.Ended == b.Ended && len(a.Moves) == len(b.Moves) }
	if stored == nil || !slices.EqualFunc(stored.Runs, result.Runs, sameRun) {
		return errNotKept
	}
	return nil
}
