package hint

import (
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// Tell gives the steps by which one of the engine's deductions settles a cell, on a board with no wrong mark.
func Tell(g *grid.Grid, marks []deduce.Mark, solution []bool, d deduce.Step, cell int) []game.Step {
	if d.Technique == deduce.Patterns && slices.Contains(d.White, cell) {
		d.Black = nil // or else the steps would name only those
	}
	w := newPosition(g, marks, solution).newProof()
	w.deduction(d)
	return w.hint("", "", deduce.Open).Steps
}
