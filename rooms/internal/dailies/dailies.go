// Package dailies serves each day's shared puzzles and the week's, and gives every player one ranked attempt at each.
package dailies

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/internal/task"
)

// ErrNotFound is wrapped by the errors that say why there is no such daily.
var ErrNotFound = errors.New("there is no such daily")

var (
	badNumber = reason.Define("no_daily_number", "there is no such daily: the numbers run from 1 to {today:%d}")
	badSeries = reason.Define("no_daily_series", "there is no such daily: the dailies are {dailies:%s}")
)

// notFound is ErrNotFound with a reason, whose message it has.
type notFound struct{ error }

func (e notFound) Unwrap() []error { return []error{ErrNotFound, e.error} }

// Dailies is safe for concurrent use.
type Dailies struct {
	Member  *cluster.Member
	Rooms   *live.Rooms
	Puzzles *puzzles.Supplier
	// Unfinished looks for an attempt in a player's list of unfinished races, and returns its code or "".
	Unfinished func(ctx context.Context, player, id string, number int) (code string, err error)
	// Ahead is how long before a series turns Prepare generates its next puzzle.
	Ahead time.Duration

	generating task.Shared[game.Puzzle]
	answers    sync.Map       // the game.Fingerprint of each stored puzzle that this node has solved, by its key
	prepared   map[string]int // by series, the last number that Prepare has found stored
}

// Current is the number of a series' puzzle for today, and the time until its next.
func (d *Dailies) Current(id string) (number int, left time.Duration) {
	now, calendar := d.Member.Clock.Now(), daily.CalendarOf(id)
	number = calendar.Number(now)
	return number, calendar.End(number).Sub(now)
}

// Find checks that a series has a puzzle of that number yet. It turns number 0 into the current one.
func (d *Dailies) Find(id string, number int) (kinds.Daily, int, error) {
	current, _ := d.Current(id)
	if number < 0 || number > current {
		return kinds.Daily{}, 0, notFound{badNumber.With(current)}
	}
	if number == 0 {
		number = current
	}
	for _, series := range daily.AllSeries() {
		if series.ID == id {
			return series, number, nil
		}
	}
	var ids []string
	for _, series := range kinds.Dailies() {
		ids = append(ids, series.ID)
	}
	return kinds.Daily{}, 0, notFound{badSeries.With(strings.Join(ids, ", "))}
}
