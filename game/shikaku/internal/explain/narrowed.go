package explain

import (
	"fmt"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// maxDescribed is the most steps that a hint describes one by one.
const maxDescribed = 3

var techniqueNames = map[deduce.Technique]string{
	deduce.OnlyReach:    "only-reach",
	deduce.Reserved:     "reserved-cells",
	deduce.StrandedCell: "contradiction",
}

// explanation is a proof that one clue, the subject, has one rectangle left after some steps.
type explanation struct {
	grid    grid.Grid
	subject int
	steps   []deduce.Step
}

// narrowed explains a rectangle that is forced only once some options have been dropped.
func narrowed(g grid.Grid, proof deduce.Proof) game.Hint {
	s := explanation{g, proof[len(proof)-1].Clue, proof[:len(proof)-1]}
	hardest := slices.MaxFunc(s.steps, func(a, b deduce.Step) int { return int(a.Technique - b.Technique) }).Technique
	hint := game.Hint{Technique: techniqueNames[hardest], Level: game.Hard}
	if hardest.Level() == deduce.Medium {
		hint.Level = game.Medium
	}
	marked, alike := setOf(g), true
	for _, step := range s.steps {
		marked.Add(step.Evidence)
		if step.Clue != s.subject {
			marked.Add(g.Clues[step.Clue].Cell())
		}
		alike = alike && step.Clue == s.subject && step.Technique == hardest
	}
	hint.Evidence = marked.Cells()
	if alike {
		hint.Text = s.describeTogether(hint.Evidence)
	} else {
		hint.Text = s.describeInOrder(hardest)
	}
	return hint
}

// describeTogether describes together some steps of one technique that all drop options of the subject. None rests
// on another, so the text need not say which marked cell belongs to which step.
func (s explanation) describeTogether(marked []game.Cell) string {
	subject, first := s.clue(s.subject), s.steps[0]
	switch first.Technique {
	case deduce.OnlyReach:
		target := "cell"
		if len(marked) > 1 {
			target = "cells"
		} else if cornerName(s.grid, first.Evidence) != "" {
			target = "corner"
		}
		return fmt.Sprintf("Only %s can reach the marked %s, and it can do so in one way.", subject, target)
	case deduce.Reserved:
		owners := "the marked numbers are drawn, they cover"
		if !slices.ContainsFunc(s.steps, func(step deduce.Step) bool { return step.Other != first.Other }) {
			owners = "the marked " + number(s.grid.Clues[first.Other]) + " is drawn, it covers"
		}
		return fmt.Sprintf("However %s all the marked cells. That leaves %s one way to fit.", owners, subject)
	}
	if len(marked) == 1 {
		return fmt.Sprintf("If %s were drawn any other way, no number could reach the marked cell.", subject)
	}
	return fmt.Sprintf("If %s were drawn any other way, one of the marked cells would be out of every number's reach.", subject)
}

// describeInOrder describes a short chain of steps in full. Of a long one it describes the first step, and the key:
// the last step of the hardest technique.
func (s explanation) describeInOrder(hardest deduce.Technique) string {
	key := 0
	for i, step := range s.steps {
		if step.Technique == hardest {
			key = i
		}
	}
	text, lastDescribed := capital(s.step(s.steps[0])), 0
	for i := 1; i < len(s.steps); i++ {
		if len(s.steps) <= maxDescribed || i == key {
			text = fmt.Sprintf("%s. %s %s", text, after(i-lastDescribed-1), s.step(s.steps[i]))
			lastDescribed = i
		}
	}
	if skipped := len(s.steps) - 1 - lastDescribed; skipped > 0 {
		return fmt.Sprintf("%s. %s %s has one way to fit.", text, after(skipped), s.clue(s.subject))
	}
	return fmt.Sprintf("%s. That leaves %s one way to fit.", text, s.clue(s.subject))
}

// after opens a sentence that follows the given number of steps that the text leaves out.
func after(skipped int) string {
	switch skipped {
	case 0:
		return "Then"
	case 1:
		return "After one more step among the marked cells,"
	}
	return fmt.Sprintf("After %d more steps among the marked cells,", skipped)
}

func (s explanation) step(step deduce.Step) string {
	clue, where := s.clue(step.Clue), place(s.grid, step.Evidence)
	switch step.Technique {
	case deduce.OnlyReach:
		return fmt.Sprintf("only %s can reach %s, so it must go there", clue, where)
	case deduce.Reserved:
		return fmt.Sprintf("%s covers %s however it is drawn, so %s must keep out", s.clue(step.Other), where, clue)
	}
	return fmt.Sprintf("%s cannot take %s, or no number could reach %s", clue, place(s.grid, step.Rect), where)
}

// clue names a clue, with its place if the steps involve another clue of that number.
func (s explanation) clue(index int) string {
	clue := s.grid.Clues[index]
	if index == s.subject {
		return "the outlined " + number(clue)
	}
	sameNumber := func(other int) bool { return other != index && s.grid.Clues[other].Number == clue.Number }
	for _, step := range s.steps {
		if sameNumber(step.Clue) || step.Technique == deduce.Reserved && sameNumber(step.Other) {
			return fmt.Sprintf("the %s (row %d, column %d)", number(clue), clue.Row+1, clue.Col+1)
		}
	}
	return "the marked " + number(clue)
}
