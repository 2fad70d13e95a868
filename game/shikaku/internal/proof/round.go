package proof

import (
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// takeRound finds the steps of a level that drop something, and takes them. It reports whether there were any.
func (p *prover) takeRound(level deduce.Level) bool {
	if p.spent() {
		return false
	}
	switch level {
	case deduce.Medium:
		p.findOnlyReach()
	case deduce.Hard:
		p.findOnlyReach()
		p.findReserved()
		p.findFailures(0)
	case deduce.Expert:
		p.findFailures(deduce.MaxForced)
	case longTrials:
		p.findFailures(len(p.open))
	}
	return p.endRound()
}

// endRound takes the steps that were found since the last round. It reports whether there were any.
func (p *prover) endRound() bool {
	for option, reasons := range p.reasons {
		if len(reasons) > 0 {
			p.matrix.Drop(int32(option))
		}
	}
	found := len(p.steps) > p.round
	p.round = len(p.steps)
	return found
}

// add records a step, if it drops any of the candidates that is still open.
func (p *prover) add(step Step, candidates []int32) {
	p.matrix.Work += len(candidates)
	dropsOpen := func(option int32) bool { return !p.matrix.Dropped(option) && step.drops(p.options[option]) }
	if !slices.ContainsFunc(candidates, dropsOpen) {
		return
	}
	for _, option := range candidates {
		if step.drops(p.options[option]) {
			p.reasons[option] = append(p.reasons[option], len(p.steps))
		}
	}
	p.steps = append(p.steps, step)
	p.before = append(p.before, p.round)
	p.support = append(p.support, nil)
}

// openOver lists the options over a cell that are not dropped.
func (p *prover) openOver(cell grid.Rect) []int32 {
	return slices.DeleteFunc(slices.Clone(p.matrix.Over(cell)), p.matrix.Dropped)
}

func (p *prover) findOnlyReach() {
	for row := range p.grid.Height {
		for col := range p.grid.Width {
			cell := grid.At(row, col, 1, 1)
			clue, ok := p.onlyClueOver(cell)
			if ok && !p.spent() {
				p.add(Step{Technique: OnlyReach, Clue: clue, Area: cell}, p.matrix.Over(p.grid.Clues[clue].Cell()))
			}
		}
	}
}

// onlyClueOver reports whether exactly one clue can cover a cell.
func (p *prover) onlyClueOver(cell grid.Rect) (clue int, ok bool) {
	p.matrix.Work += 1 + len(p.matrix.Over(cell))
	for _, option := range p.matrix.Over(cell) {
		if p.matrix.Dropped(option) {
			continue
		}
		if ok && p.options[option].Clue != clue {
			return 0, false
		}
		clue, ok = p.options[option].Clue, true
	}
	return clue, ok
}

func (p *prover) findReserved() {
	for _, clue := range p.open {
		core := p.grid.Bounds()
		for _, option := range p.openOver(p.grid.Clues[clue].Cell()) {
			core = core.Intersect(p.options[option].Rect)
		}
		if core.Area() == 1 {
			continue // the clue's own cell, which no other clue's option holds
		}
		var entering []int32
		for _, cell := range core.Cells() {
			entering = append(entering, p.matrix.Over(grid.At(cell[0], cell[1], 1, 1))...)
		}
		p.matrix.Work += len(entering)
		slices.Sort(entering)
		p.add(Step{Technique: Reserved, Clue: clue, Area: core}, slices.Compact(entering))
	}
}

// findFailures tries each option that no easier step has dropped, with up to maxForced forced rectangles.
func (p *prover) findFailures(maxForced int) {
	maxPlaced := 0
	if maxForced > 0 {
		maxPlaced = len(p.open) // most of the rectangles that a trial places turn out to have no part in it
	}
	for i, reasons := range p.reasons {
		if len(reasons) > 0 || p.spent() {
			continue
		}
		if trial, failed := p.matrix.Try(int32(i), maxPlaced); failed && trial.Forced() <= maxForced {
			p.add(Step{Technique: Failed, Trial: trial}, []int32{int32(i)})
		}
	}
}
