package replays

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/rooms/race"
)

// Unreviewed returns a finished race without the work of a review. It returns nil if the replay has expired,
// or if the viewer may not see it yet.
func (rs *Replays) Unreviewed(ctx context.Context, viewer, id string) (*race.Result, error) {
	result, _, err := rs.load(ctx, viewer, id)
	if _, refused := errors.AsType[*race.Refusal](err); refused || errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	return result, err
}
