package daily

import (
	"time"

	"github.com/gridrace/gridrace/game/kinds"
)

const day = 24 * time.Hour

// Calendar numbers the puzzles of a series, from 1.
type Calendar struct {
	first  time.Time // when puzzle 1 begins; stored streaks and leaderboards depend on it
	period time.Duration
}

var (
	days  = Calendar{time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC), day}
	weeks = Calendar{time.Date(2025, time.December, 29, 0, 0, 0, 0, time.UTC), 7 * day} // the Monday before
)

// AllSeries lists the dailies, and then the weekly.
func AllSeries() []kinds.Daily { return append(kinds.Dailies(), kinds.Weekly()) }

// CalendarOf returns the calendar of the series with that id.
func CalendarOf(id string) Calendar {
	if id == kinds.Weekly().ID {
		return weeks
	}
	return days
}

// Number is the puzzle whose day or week holds t. Days turn at 00:00 UTC, and weeks on Monday at that time.
func (c Calendar) Number(t time.Time) int {
	// Truncate counts from the start of year 1, which was a Monday.
	return int(t.Truncate(c.period).Sub(c.first)/c.period) + 1
}

// End is when a puzzle's day or week is over.
func (c Calendar) End(number int) time.Time { return c.first.Add(time.Duration(number) * c.period) }

// Number is the daily puzzle of the day that holds t.
func Number(t time.Time) int { return days.Number(t) }

// End is when a daily puzzle's day is over.
func End(number int) time.Time { return days.End(number) }
