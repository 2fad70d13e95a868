package explain

import (
	"fmt"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// Mistake explains one of the wrong rectangles, which are in the order drawn: the latest that breaks
// a rule, or else the first, from which the others may have followed.
func Mistake(g grid.Grid, right, wrong []grid.Rect) (game.Hint, grid.Rect) {
	hint := game.Hint{Technique: game.Mistake}
	drawn := slices.Concat(right, wrong)
	for _, rect := range slices.Backward(wrong) {
		hint.Text, hint.Evidence = brokenRule(g, drawn, rect)
		if hint.Text != "" {
			return hint, rect
		}
	}
	rect := wrong[0]
	cell, stuck := stateOf(g, append(slices.Clip(right), rect)).Stuck()
	if !stuck {
		hint.Text = "The outlined rectangle breaks no rule yet, but it is not part of the solution."
		return hint, rect
	}
	hint.Text = "With the outlined rectangle there, no number can reach the marked cell."
	hint.Evidence = cell.Cells()
	if clues := cluesIn(g, cell); len(clues) > 0 {
		hint.Text = fmt.Sprintf("The outlined rectangle leaves the marked %s no way to fit.", number(clues[0]))
	}
	return hint, rect
}

// brokenRule says which rule one of the drawn rectangles breaks, if any.
func brokenRule(g grid.Grid, drawn []grid.Rect, rect grid.Rect) (text string, evidence []game.Cell) {
	clues := cluesIn(g, rect)
	for _, clue := range clues {
		evidence = append(evidence, game.Cell{clue.Row, clue.Col})
	}
	switch {
	case len(clues) == 0:
		return "The outlined rectangle holds no number, and every rectangle needs one.", nil
	case len(clues) > 1:
		return fmt.Sprintf("The outlined rectangle holds %d numbers, and may hold only one.", len(clues)), evidence
	case clues[0].Number != grid.Any && clues[0].Number != rect.Area():
		return fmt.Sprintf("The outlined rectangle has %s, but its number asks for %d.", cells(rect.Area()), clues[0].Number), evidence
	}
	for _, other := range drawn {
		if other != rect && other.Overlaps(rect) {
			return "The outlined rectangle overlaps another where marked, and it is not part of the solution.", rect.Intersect(other).Cells()
		}
	}
	return "", nil
}

func cluesIn(g grid.Grid, rect grid.Rect) (clues []grid.Clue) {
	for _, clue := range g.Clues {
		if rect.Has(clue.Row, clue.Col) {
			clues = append(clues, clue)
		}
	}
	return clues
}
