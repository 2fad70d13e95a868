package explain

import (
	"fmt"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// Misplaced explains a rectangle that breaks no rule but is not in the solution. right is the drawn
// rectangles that are.
func Misplaced(g grid.Grid, right []grid.Rect, rect grid.Rect) game.Hint {
	hint := game.Hint{Technique: game.Mistake}
	cell, stuck := stateOf(g, append(slices.Clip(right), rect)).Stuck()
	if !stuck {
		hint.Text = "The outlined rectangle breaks no rule yet, but it is not part of the solution."
		return hint
	}
	hint.Text = "With the outlined rectangle there, no number can reach the marked cell."
	hint.Evidence = cell.Cells()
	if clues := cluesIn(g, cell); len(clues) > 0 {
		hint.Text = fmt.Sprintf("The outlined rectangle leaves the marked %s no way to fit.", number(clues[0]))
	}
	return hint
}

// BrokenRule explains one of the drawn rectangles, which breaks a rule.
func BrokenRule(g grid.Grid, drawn []grid.Rect, rect grid.Rect) game.Hint {
	text, evidence := describeBrokenRule(g, drawn, rect)
	return game.Hint{Technique: game.Mistake, Text: text, Evidence: evidence}
}

func describeBrokenRule(g grid.Grid, drawn []grid.Rect, rect grid.Rect) (text string, evidence []game.Cell) {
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
