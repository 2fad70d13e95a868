// Package solver decides whether a Heyawake puzzle has no solution, one or several.
// docs/heyawake-solver.md explains how.
package solver

import (
	"context"
	"math"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/sat"
)

// Room is a numbered room of any shape. A cell is row*Width+col.
type Room struct {
	Cells []int
	Count int
}

// Problem is a puzzle under either run rule. Its sides are at least 1, its rooms do not overlap,
// and no room or run lists a cell twice or one off the board.
type Problem struct {
	Width, Height int
	Rooms         []Room  // the numbered ones only
	Runs          [][]int // each needs a black cell
}

// Solve searches until it has found two solutions or proved that there are fewer, or ctx ends.
// It returns the black cells of the first solution found, even on a timeout, or nil. It is
// deterministic, leaves p as it is, and is safe to call concurrently.
func Solve(ctx context.Context, p Problem) (game.Verdict, []bool) {
	return solve(ctx, p, defaultEffort)
}

// effort says when to count waste, which pays only on hard puzzles. It never changes a verdict.
type effort struct {
	conflictsPerCell int // conflicts before counting starts, per cell outside the largest room
	minPoints        int // a region needs this many undecided inner points,
	perWaste         int // and this many for each unit of its allowance
}

var defaultEffort = effort{conflictsPerCell: 3, minPoints: 12, perWaste: 3}

func solve(ctx context.Context, p Problem, e effort) (game.Verdict, []bool) {
	largest := 0 // the more of the board one room takes, the likelier that counting is needed
	for _, room := range p.Rooms {
		largest = max(largest, len(room.Cells))
	}
	r := newRules(p)
	limit := e.conflictsPerCell * min(1+p.Width*p.Height-largest, 1000)
	var first []bool
	for {
		switch result := r.sat.Search(ctx, limit); {
		case result == sat.Unknown && ctx.Err() != nil:
			return game.Timeout, first
		case result == sat.Unknown:
			r.countWaste(ctx, p.Rooms, e)
			limit = math.MaxInt
		case result == sat.NoModel && first == nil:
			return game.None, nil
		case result == sat.NoModel:
			return game.Unique, first
		case first != nil:
			return game.Multiple, first
		default:
			first = r.takeSolution()
		}
	}
}
