// Package explain puts a deduction or a mistake into words about one board.
//
// Each hint is about one rectangle, which the text calls "outlined". The functions leave the
// hint's Cells and Move, which come from that rectangle, to the caller.
package explain

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// Next explains the easiest forced rectangle, given those drawn, which are all in the solution
// but not all of it.
func Next(ctx context.Context, g grid.Grid, drawn, solution []grid.Rect) (game.Hint, grid.Rect) {
	proof := stateOf(g, drawn).Prove(ctx)
	switch len(proof) {
	case 0:
		covered := setOf(g, drawn...)
		missing := slices.IndexFunc(solution, func(rect grid.Rect) bool { return !covered.Meets(rect) })
		return game.Hint{
			Technique: game.Reveal,
			Text:      "No simple step settles a rectangle here, so the outlined one comes from the solution.",
		}, solution[missing]
	case 1:
		return lastOption(g, drawn, proof[0]), proof[0].Rect
	}
	return narrowed(g, proof), proof[len(proof)-1].Rect
}

func stateOf(g grid.Grid, drawn []grid.Rect) *deduce.State {
	var state deduce.State
	state.Reset(g)
	for _, rect := range drawn {
		state.Place(rect)
	}
	return &state
}

// setOf is the cells under any of the rectangles.
func setOf(g grid.Grid, rects ...grid.Rect) grid.Set {
	set := make(grid.Set, g.Height)
	for _, rect := range rects {
		set.Add(rect)
	}
	return set
}
