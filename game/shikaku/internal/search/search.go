// Package search counts a Shikaku's solutions, up to two.
//
// Forced rectangles are placed first. What is left becomes a formula for a solver that learns
// from its dead ends, so a flaw in one corner of a large board is not found anew for every way of
// filling the rest. Once it has a solution it is asked for a different one.
package search

import (
	"context"
	"math"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/sat"
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// fewOptions is the number of open options up to which the harder techniques are faster than building a formula.
const fewOptions = 300

// Solve returns the verdict, and a solution in row order if it found one.
func Solve(ctx context.Context, g grid.Grid) (game.Verdict, []grid.Rect) {
	if ctx.Err() != nil {
		return game.Timeout, nil
	}
	spare, anys := g.Spare()
	if spare < anys || anys == 0 && spare > 0 {
		return game.None, nil
	}
	options := make([][]grid.Rect, len(g.Clues))
	if anys > 0 {
		// A "?" can have 400,000 options. The formula does without them.
		clueCells := g.ClueCells()
		for i, clue := range g.Clues {
			if clue.Number != grid.Any {
				options[i] = g.AppendOptions(nil, clue, clueCells)
			}
		}
		return count(ctx, g, options)
	}
	var state deduce.State
	state.Reset(g)
	state.Run(deduce.Easy)
	if state.OpenOptions() <= fewOptions {
		state.Run(deduce.Hard)
	}
	for i := range options {
		options[i] = state.Options(i)
	}
	if !state.Solved() {
		return count(ctx, g, options)
	}
	solution := make([]grid.Rect, len(options))
	for i := range options {
		solution[i] = options[i][0]
	}
	grid.SortRects(solution)
	return game.Unique, solution
}

func count(ctx context.Context, g grid.Grid, options [][]grid.Rect) (game.Verdict, []grid.Rect) {
	f, err := encode(ctx, g, options)
	if err != nil {
		return game.Timeout, nil
	}
	switch f.solver.Search(ctx, math.MaxInt) {
	case sat.Unknown:
		return game.Timeout, nil
	case sat.NoModel:
		return game.None, nil
	}
	solution := f.takeSolution()
	grid.SortRects(solution)
	switch f.solver.Search(ctx, math.MaxInt) {
	case sat.Unknown:
		return game.Timeout, solution
	case sat.Model:
		return game.Multiple, solution
	}
	return game.Unique, solution
}
