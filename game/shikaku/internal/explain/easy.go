package explain

import (
	"fmt"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// lastOption explains a clue that has room for one rectangle only.
func lastOption(g grid.Grid, drawn []grid.Rect, step deduce.Step) game.Hint {
	clue := g.Clues[step.Clue]
	hint := game.Hint{Technique: "only-rectangle", Level: game.Easy}
	if step.Technique == deduce.ForcedOne {
		hint.Technique = "forced-one"
		hint.Text = "A 1 needs just one cell, so the outlined 1 is a rectangle by itself."
		return hint
	}
	covered := setOf(g, drawn...)
	hint.Evidence = obstacles(g, covered, clue)
	if clue.Number == grid.Any {
		hint.Text = `The outlined "?" has no free cell beside it, so it is a rectangle by itself.`
		return hint
	}
	opening := fmt.Sprintf("The outlined %d fits in one way only", clue.Number)
	if corner := cornerName(g, clue.Cell()); corner != "" {
		hint.Technique = "corner-squeeze"
		opening = fmt.Sprintf("The %s corner squeezes the outlined %d", corner, clue.Number)
	} else if step.Technique == deduce.Squeeze {
		hint.Technique = "edge-squeeze"
		opening = fmt.Sprintf("The %s edge squeezes the outlined %d", edges(g, clue.Cell())[0], clue.Number)
	}
	var reasons []string
	// A strip that starts at the clue is the shape that goes furthest.
	if min(clue.Row+1, clue.Col+1, g.Height-clue.Row, g.Width-clue.Col) < clue.Number {
		reasons = append(reasons, "run off the board")
	}
	numbers := 0
	for _, cell := range hint.Evidence {
		if !covered.Has(cell[0], cell[1]) {
			numbers++
		}
	}
	if numbers == 1 {
		reasons = append(reasons, "take in the marked number")
	} else if numbers > 1 {
		reasons = append(reasons, "take in a marked number")
	}
	if numbers < len(hint.Evidence) {
		reasons = append(reasons, "overlap one already drawn")
	}
	hint.Text = fmt.Sprintf("%s: any other rectangle of %s would %s.", opening, cells(clue.Number), list(reasons, "or"))
	return hint
}

// obstacles picks a few cells that together block all of the clue's blocked rectangles. Each is covered
// or holds another clue. It prefers cells near the clue, which are the easiest to see.
func obstacles(g grid.Grid, covered grid.Set, clue grid.Clue) []game.Cell {
	blocked := g.ClueCells()
	for row := range blocked {
		blocked[row] |= covered[row]
	}
	blocked.Remove(clue.Cell())
	candidates := blocked.Cells()
	distance := func(cell game.Cell) int { return clue.Cell().Span(grid.At(cell[0], cell[1], 1, 1)).Area() }
	slices.SortStableFunc(candidates, func(a, b game.Cell) int { return distance(a) - distance(b) })

	if clue.Number == grid.Any {
		clue.Number = 2 // every larger rectangle contains one of two cells, so blocking those is enough
	}
	picked := setOf(g)
	shapes := g.AppendOptions(nil, clue, picked)
	for _, cell := range candidates {
		before := len(shapes)
		shapes = slices.DeleteFunc(shapes, func(r grid.Rect) bool { return r.Has(cell[0], cell[1]) })
		if len(shapes) < before {
			picked.Add(grid.At(cell[0], cell[1], 1, 1))
		}
	}
	return picked.Cells()
}
