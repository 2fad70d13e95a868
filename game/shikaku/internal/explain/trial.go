package explain

import (
	"fmt"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/cover"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// trialSteps tells a trial. The evidence of each step has the trial's rectangles so far, because they
// are not on the board for the player to see.
func trialSteps(g grid.Grid, trial cover.Trial) (steps []game.Step) {
	var tried []grid.Rect
	evidence := func(cell grid.Rect) []game.Cell {
		set := setOf(g, tried...)
		set.Add(cell)
		return set.Cells()
	}
	for i, link := range trial.Links {
		clue := g.Clues[link.Clue]
		var step game.Step
		switch {
		case i == 0:
			step = optionStep(g, "suppose", link.Option, clue.Cell().Cells())
			step.Text = fmt.Sprintf("Suppose that the %s takes %s.", name(clue), place(link.Rect))
		case link.Cell == clue.Cell():
			step = optionStep(g, "then-only-rectangle", link.Option, evidence(link.Cell))
			step.Text = fmt.Sprintf("Then the %s has one way to fit: %s.", name(clue), place(link.Rect))
		default:
			step = optionStep(g, "then-only-reach", link.Option, evidence(link.Cell))
			step.Args["cell"] = cellArg(link.Cell)
			step.Text = fmt.Sprintf("Then only the %s can reach %s, and in one way: %s.", name(clue), place(link.Cell), place(link.Rect))
		}
		steps = append(steps, step)
		tried = append(tried, link.Rect)
	}
	return append(steps, deadEnd(g, trial, evidence(trial.DeadEnd)))
}

func deadEnd(g grid.Grid, trial cover.Trial, evidence []game.Cell) game.Step {
	option := trial.Links[0].Option
	step := optionStep(g, "dead-end", option, evidence)
	step.Args["cell"] = cellArg(trial.DeadEnd)
	outcome := "no number can reach " + place(trial.DeadEnd)
	if stuck := cluesIn(g, trial.DeadEnd); len(stuck) > 0 {
		step.Args["stuck"] = clueArg(stuck[0])
		outcome = fmt.Sprintf("the %s has no way to fit", name(stuck[0]))
	}
	step.Text = fmt.Sprintf("Then %s. So the %s cannot take %s.", outcome, name(g.Clues[option.Clue]), place(option.Rect))
	return step
}
