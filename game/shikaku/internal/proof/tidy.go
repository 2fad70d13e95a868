package proof

import (
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/cover"
)

// tidy takes out whatever the steps do not need in order to drop the goal's options. Steps were chosen
// one at a time, so a later choice may have made an earlier one needless.
func (p *prover) tidy(steps []Step, goal []int32) []Step {
	steps = endTrialsEarly(steps)
	for !p.spent() {
		shorter, ok := p.shorten(steps, goal)
		if !ok {
			break
		}
		steps = shorter
	}
	return steps
}

// endTrialsEarly ends a trial at the first link that an earlier step has dropped, since that link's
// cell is then a dead end. It happens when both are of one round.
func endTrialsEarly(steps []Step) []Step {
	for i := range steps {
		trial := &steps[i].Trial
		for j := 1; j < len(trial.Links); j++ {
			link := trial.Links[j]
			if slices.ContainsFunc(steps[:i], func(earlier Step) bool { return earlier.drops(link.Option) }) {
				*trial = cover.Trial{Links: trial.Links[:j], DeadEnd: link.Cell}
			}
		}
	}
	return steps
}

// shorten takes out one step, or one link of a trial, if the rest holds without it.
func (p *prover) shorten(steps []Step, goal []int32) (shorter []Step, ok bool) {
	for i := len(steps) - 1; i >= 0 && !p.spent(); i-- {
		shorter = slices.Delete(slices.Clone(steps), i, i+1)
		if p.holds(shorter, goal) {
			return shorter, true
		}
		links := steps[i].Trial.Links
		for j := 1; j < len(links) && !p.spent(); j++ {
			shorter = slices.Clone(steps)
			shorter[i].Trial.Links = slices.Delete(slices.Clone(links), j, j+1)
			if p.holds(shorter, goal) {
				return shorter, true
			}
		}
	}
	return nil, false
}

// holds reports whether every option is dropped before it could spoil a step, and the goal's options are dropped.
func (p *prover) holds(steps []Step, goal []int32) bool {
	for i, option := range p.options {
		p.matrix.Work += len(steps)
		dropped := false
		for j := 0; j < len(steps) && !dropped; j++ {
			if steps[j].spoiledBy(option) {
				return false
			}
			dropped = steps[j].drops(option)
		}
		if _, isGoal := slices.BinarySearch(goal, int32(i)); isGoal && !dropped {
			return false
		}
	}
	return true
}
