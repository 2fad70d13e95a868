// Package daily numbers the days and weeks, and reads their leaderboards.
package daily

import (
	"context"
	"fmt"

	"github.com/gridrace/gridrace/rooms/store"
)

// Board names the ranked set that is one daily puzzle's leaderboard: its solvers, scored by their
// times. It has nothing to do with game.Board.
func Board(id string, number int) string { return fmt.Sprint("daily:", id, ":", number) }

// Streaks counts the consecutive puzzle numbers among the keys of solved. The current streak is still
// alive if only today's puzzle is missing.
func Streaks(solved map[int]int64, today int) (current, best int) {
	isSolved := func(number int) bool {
		_, ok := solved[number]
		return ok
	}
	for last := range solved {
		if isSolved(last + 1) { // each streak is counted once, back from its last puzzle
			continue
		}
		length := 1
		for isSolved(last - length) {
			length++
		}
		best = max(best, length)
		if last >= today-1 {
			current = length
		}
	}
	return current, best
}

// Bucket counts the times, in milliseconds, that are at least From and below To. The last bucket has
// no end, and its To is 0.
type Bucket struct {
	From, To int64
	Count    int
}

// edges are where one bucket ends and the next begins. Later buckets are wider, since solving times
// spread over two orders of magnitude.
var edges = []int64{10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 450, 600, 900, 1200, 1800} // seconds

// Histogram counts the times on a leaderboard, whose name comes from Board.
func Histogram(ctx context.Context, s store.Store, leaderboard string) (buckets []Bucket, total int, err error) {
	total, err = s.Count(ctx, leaderboard, store.MaxScore)
	if err != nil {
		return nil, 0, err
	}
	var from int64
	counted := 0
	for _, edge := range edges {
		to := edge * 1000
		below := total
		if counted < total { // otherwise the later buckets are empty, and need no call
			below, err = s.Count(ctx, leaderboard, to-1)
			if err != nil {
				return nil, 0, err
			}
		}
		below = min(max(below, counted), total) // the leaderboard may have changed since the last count
		buckets = append(buckets, Bucket{from, to, below - counted})
		from = to
		counted = below
	}
	return append(buckets, Bucket{From: from, Count: total - counted}), total, nil
}
