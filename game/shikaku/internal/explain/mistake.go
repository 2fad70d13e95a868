package explain

import (
	"context"
	"fmt"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
	"github.com/gridrace/gridrace/game/shikaku/internal/proof"
)

const (
	// maxRefutation is the most steps that a hint spends on a mistake. A longer proof would solve
	// much of the puzzle for the player.
	maxRefutation = 12
	// maxEvidence bounds the cells marked for a broken rule, which could be the whole of a 50×50 board.
	maxEvidence = 400
)

// Misplaced explains a rectangle that breaks no rule but is not in the solution. right is the drawn
// rectangles that are.
func Misplaced(ctx context.Context, g grid.Grid, right []grid.Rect, rect grid.Rect) game.Hint {
	steps, ok := proof.Refute(ctx, stateOf(g, right), rect)
	if ok && proof.Length(steps) <= maxRefutation {
		if hint := hintOf(game.Mistake, "", keyCells(g, steps), tell(g, steps)...); fits(hint, maxBytes) {
			return hint
		}
	}
	return hintOf(game.Mistake, "", nil, game.Step{
		Technique: "not-in-solution",
		Cells:     rect.Cells(),
		Args:      args{"rect": rectArg(rect)},
		Text:      fmt.Sprintf("The rectangle at %s breaks no rule yet, but it is not part of the solution.", place(rect)),
	})
}

// BrokenRule explains one of the drawn rectangles, which breaks a rule.
func BrokenRule(g grid.Grid, drawn []grid.Rect, rect grid.Rect) game.Hint {
	step := game.Step{Cells: rect.Cells(), Args: args{"rect": rectArg(rect)}}
	clues := cluesIn(g, rect)
	for _, clue := range clues {
		step.Evidence = append(step.Evidence, game.Cell{clue.Row, clue.Col})
	}
	var fault string
	switch {
	case len(clues) == 0:
		step.Technique = "no-number"
		fault = "holds no number, and every rectangle needs one"
	case len(clues) > 1:
		step.Technique = "many-numbers"
		step.Args["count"] = len(clues)
		fault = fmt.Sprintf("holds %d numbers, and may hold only one", len(clues))
	case clues[0].Number != grid.Any && clues[0].Number != rect.Area():
		step.Technique = "wrong-area"
		step.Args["clue"] = clueArg(clues[0])
		fault = fmt.Sprintf("has %s, but its number asks for %d", cells(rect.Area()), clues[0].Number)
	default:
		shared := firstOverlap(drawn, rect)
		step.Technique = "overlap"
		step.Args["shared"] = rectArg(shared)
		step.Evidence = shared.Cells()
		fault = fmt.Sprintf("overlaps another at %s, and it is not part of the solution", place(shared))
	}
	step.Evidence = step.Evidence[:min(len(step.Evidence), maxEvidence)]
	step.Text = fmt.Sprintf("The rectangle at %s %s.", place(rect), fault)
	return hintOf(game.Mistake, "", step.Evidence, step)
}

// firstOverlap is the cells that a rectangle shares with the first other one that it overlaps.
func firstOverlap(drawn []grid.Rect, rect grid.Rect) grid.Rect {
	for _, other := range drawn {
		if other != rect && other.Overlaps(rect) {
			return rect.Intersect(other)
		}
	}
	return grid.Rect{}
}
