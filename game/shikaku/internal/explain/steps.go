package explain

import (
	"fmt"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/cover"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
	"github.com/gridrace/gridrace/game/shikaku/internal/proof"
)

// hardest names the hardest technique of a proof, and its level.
func hardest(steps []proof.Step) (technique string, level game.Difficulty) {
	most := proof.OnlyReach
	for _, step := range steps {
		if step.Trial.Forced() > 0 {
			return "trial", game.Expert
		}
		most = max(most, step.Technique)
	}
	switch most {
	case proof.OnlyReach:
		return "only-reach", game.Medium
	case proof.Reserved:
		return "reserved-cells", game.Hard
	}
	return "contradiction", game.Hard
}

// keyCells are the cells that a proof turns on, for a client that shows all its steps at once.
func keyCells(g grid.Grid, steps []proof.Step) []game.Cell {
	key := setOf(g)
	for _, step := range steps {
		key.Add(step.Area)
		key.Add(step.Trial.DeadEnd)
		for _, link := range step.Trial.Links {
			key.Add(link.Cell)
		}
	}
	return key.Cells()
}

// tell publishes the steps of a proof.
func tell(g grid.Grid, steps []proof.Step) (told []game.Step) {
	for _, step := range steps {
		switch {
		case step.Technique == proof.OnlyReach:
			told = append(told, onlyReach(g.Clues[step.Clue], step.Area))
		case step.Technique == proof.Reserved:
			told = append(told, reserved(g.Clues[step.Clue], step.Area))
		case step.Trial.Forced() == 0:
			told = append(told, contradiction(g, step.Trial))
		default:
			told = append(told, trialSteps(g, step.Trial)...)
		}
	}
	return told
}

func onlyReach(clue grid.Clue, cell grid.Rect) game.Step {
	return game.Step{
		Technique: "only-reach",
		Cells:     cell.Cells(),
		Evidence:  clue.Cell().Cells(),
		Args:      args{"clue": clueArg(clue), "cell": cellArg(cell)},
		Text:      fmt.Sprintf("Only the %s can reach %s, so it must cover that cell.", name(clue), place(cell)),
	}
}

func reserved(clue grid.Clue, area grid.Rect) game.Step {
	return game.Step{
		Technique: "reserved-cells",
		Cells:     area.Cells(),
		Evidence:  clue.Cell().Cells(),
		Args:      args{"clue": clueArg(clue), "rect": rectArg(area)},
		Text:      fmt.Sprintf("However the %s is drawn, it covers %s, so other numbers must keep out.", name(clue), place(area)),
	}
}

// optionStep is a step about one option, still without its text.
func optionStep(g grid.Grid, technique string, option cover.Option, evidence []game.Cell) game.Step {
	return game.Step{
		Technique: technique,
		Cells:     option.Rect.Cells(),
		Evidence:  evidence,
		Args:      args{"clue": clueArg(g.Clues[option.Clue]), "rect": rectArg(option.Rect)},
	}
}

func lastOption(g grid.Grid, option cover.Option) game.Step {
	clue := g.Clues[option.Clue]
	step := optionStep(g, "last-option", option, clue.Cell().Cells())
	step.Text = fmt.Sprintf("That leaves the %s one way to fit: %s.", name(clue), place(option.Rect))
	return step
}

func contradiction(g grid.Grid, trial cover.Trial) game.Step {
	option := trial.Links[0].Option
	step := optionStep(g, "contradiction", option, trial.DeadEnd.Cells())
	step.Args["cell"] = cellArg(trial.DeadEnd)
	outcome := "no number could reach " + place(trial.DeadEnd)
	if stuck := cluesIn(g, trial.DeadEnd); len(stuck) > 0 {
		step.Args["stuck"] = clueArg(stuck[0])
		outcome = fmt.Sprintf("the %s would have no way to fit", name(stuck[0]))
	}
	step.Text = fmt.Sprintf("The %s cannot take %s, or %s.", name(g.Clues[option.Clue]), place(option.Rect), outcome)
	return step
}
