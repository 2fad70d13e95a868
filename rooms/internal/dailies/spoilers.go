package dailies

import (
	"context"

	"errors"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

// ErrSpoiler keeps a daily's puzzle from someone who could still attempt it.
var ErrSpoiler = reason.New("spoiler", "this is today's daily: finish your own attempt first, or come back tomorrow")

// CheckRoom fails with ErrSpoiler if entering a room would show a viewer today's daily.
func (d *Dailies) CheckRoom(ctx context.Context, viewer string, room race.State) error {
	if room.Invited(viewer) { // it is their own attempt
		return nil
	}
	return d.check(ctx, viewer, room.Daily())
}

// CheckResult is CheckRoom for a finished race.
func (d *Dailies) CheckResult(ctx context.Context, viewer string, result *race.Result) error {
	return d.check(ctx, viewer, result.Daily)
}

// Spoils is CheckResult for a caller who only leaves such a race out.
func (d *Dailies) Spoils(ctx context.Context, viewer string, result *race.Result) (bool, error) {
	err := d.CheckResult(ctx, viewer, result)
	if errors.Is(err, ErrSpoiler) {
		return true, nil
	}
	return false, err
}

func (d *Dailies) check(ctx context.Context, viewer string, puzzle *race.Daily) error {
	if puzzle == nil || d.Member.Now() >= puzzle.Ends {
		return nil
	}
	_, own, err := d.AttemptOf(ctx, viewer, puzzle.ID, puzzle.Number)
	if err == nil && own.Phase != race.Finished {
		return ErrSpoiler
	}
	return err
}
