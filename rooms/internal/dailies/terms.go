package dailies

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

// This file has all that differs between an attempt at a daily and one at the weekly, other than the calendar.

// terms are the times of one series' attempts.
type terms struct {
	limit time.Duration
	// keepFor is the lifetime of the record that names a player's one attempt: the puzzle's time, and a day.
	keepFor time.Duration
}

func termsOf(id string) terms {
	if id == kinds.Weekly().ID {
		return terms{limit: 2 * time.Hour, keepFor: 8 * 24 * time.Hour}
	}
	return terms{limit: time.Hour, keepFor: 2 * 24 * time.Hour}
}

// errWeeklyNotReady is for a cluster with a node of the first release, which would let a week's
// attempts expire after a day, and so allow a second one.
var errWeeklyNotReady = race.Refuse("bad_settings",
	reason.New("weekly_not_ready", "the weekly puzzle can be played once every server has been upgraded"))

// weeklyFormat is the first format whose nodes know the weekly.
const weeklyFormat = 2

// checkPlayable fails if some node could not keep a series' terms.
func (d *Dailies) checkPlayable(ctx context.Context, series kinds.Daily) error {
	if series == kinds.Weekly() && d.Member.CommonFormat(ctx) < weeklyFormat {
		return errWeeklyNotReady
	}
	return nil
}
