package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// obstacleWords says what a rectangle would do on meeting each kind of obstacle.
var obstacleWords = map[string]string{
	"edge":      "run off the board",
	"number":    "take in another number",
	"rectangle": "overlap one already drawn",
}

// onlyRectangle explains a clue that has room for one rectangle only.
func onlyRectangle(g grid.Grid, drawn []grid.Rect, clue grid.Clue, rect grid.Rect) game.Step {
	step := game.Step{Cells: rect.Cells(), Args: args{"clue": clueArg(clue), "rect": rectArg(rect)}}
	if clue.Number == 1 {
		step.Technique = "forced-one"
		step.Text = fmt.Sprintf("The %s needs just one cell, so it is a rectangle by itself.", name(clue))
		return step
	}
	covered := setOf(g, drawn...)
	step.Evidence = obstacles(g, covered, clue)
	if clue.Number == grid.Any {
		step.Technique = "only-rectangle"
		step.Text = fmt.Sprintf("The %s has no free cell beside it, so it is a rectangle by itself.", name(clue))
		return step
	}
	switch sides := sidesTouched(g, clue); len(sides) {
	case 0:
		step.Technique = "only-rectangle"
		step.Text = fmt.Sprintf("The %s fits only in %s.", name(clue), place(rect))
	case 1:
		step.Technique = "edge-squeeze"
		step.Args["edge"] = sides[0]
		step.Text = fmt.Sprintf("The %s edge squeezes the %s into %s.", sides[0], name(clue), place(rect))
	default:
		step.Technique = "corner-squeeze"
		step.Args["corner"] = strings.Join(sides, "-")
		step.Text = fmt.Sprintf("The %s corner squeezes the %s into %s.", strings.Join(sides, " "), name(clue), place(rect))
	}
	kinds := obstacleKinds(g, covered, clue, step.Evidence)
	step.Args["obstacles"] = kinds
	var words []string
	for _, kind := range kinds {
		words = append(words, obstacleWords[kind])
	}
	step.Text += fmt.Sprintf(" Any other rectangle of %s would %s.", cells(clue.Number), either(words))
	return step
}

// sidesTouched names the edge that a clue is on, or the two that make its corner. A board that is one
// cell thick has no corners.
func sidesTouched(g grid.Grid, clue grid.Clue) (sides []string) {
	for i, touches := range []bool{clue.Row == 0, clue.Row == g.Height-1, clue.Col == 0, clue.Col == g.Width-1} {
		if touches {
			sides = append(sides, []string{"top", "bottom", "left", "right"}[i])
		}
	}
	if min(g.Width, g.Height) == 1 {
		return sides[:1]
	}
	return sides
}

// obstacleKinds lists what is in the way of a clue's other rectangles, as keys of obstacleWords.
func obstacleKinds(g grid.Grid, covered grid.Set, clue grid.Clue, obstacles []game.Cell) (kinds []string) {
	// A strip that starts at the clue is the shape that goes furthest.
	if min(clue.Row+1, clue.Col+1, g.Height-clue.Row, g.Width-clue.Col) < clue.Number {
		kinds = append(kinds, "edge")
	}
	if slices.ContainsFunc(obstacles, func(cell game.Cell) bool { return !covered.Has(cell[0], cell[1]) }) {
		kinds = append(kinds, "number")
	}
	if slices.ContainsFunc(obstacles, func(cell game.Cell) bool { return covered.Has(cell[0], cell[1]) }) {
		kinds = append(kinds, "rectangle")
	}
	return kinds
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
