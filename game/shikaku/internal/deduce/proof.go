package deduce

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

const (
	// proofBudget bounds the options that Prove looks at, since a "?" can have 400,000. It is a count
	// rather than a deadline, so that one board always gets the same answer.
	proofBudget = 20_000_000
	// maxProofsCompared is how many proofs are compared for the shortest.
	maxProofsCompared = 8
)

// Proof is why one rectangle is forced: the steps that drop options, each of them needed, and then
// the step that places it.
type Proof []Step

// taken is a step and the options that it dropped.
type taken struct {
	Step
	dropped []grid.Rect
}

// Prove finds a forced rectangle that needs only the easiest techniques that force any, and few
// steps of them. It returns nil if there is none within its budget, or ctx ends. It drops options
// as it goes, but places nothing.
func (s *State) Prove(ctx context.Context) Proof {
	if s.broken {
		return nil
	}
	if step, ok := s.lastOption(); ok {
		return Proof{step}
	}
	var (
		run    []taken
		best   Proof
		budget = proofBudget
	)
	limit := OnlyReach // the hardest technique allowed so far
	proofs := 0
	for limit <= StrandedCell && proofs < maxProofsCompared && ctx.Err() == nil {
		step, ok := s.nextDrop(limit, &budget)
		if !ok {
			if best != nil {
				break
			}
			limit++
			continue
		}
		kept := func(option grid.Rect) bool { return !step.Drops(option) }
		run = append(run, taken{step, slices.DeleteFunc(slices.Clone(s.options[step.Clue]), kept)})
		s.Apply(step)
		if s.broken {
			return nil
		}
		if len(s.options[step.Clue]) == 1 {
			if proof := trim(run, s.placing(step.Clue)); best == nil || len(proof) < len(best) {
				best = proof
			}
			proofs++
		}
	}
	return best
}

// nextDrop finds the easiest step that drops options, up to a technique, if the budget allows.
func (s *State) nextDrop(limit Technique, budget *int) (step Step, ok bool) {
	options := s.OpenOptions()
	*budget -= 8 * options
	if *budget < 0 { // an option costs a word for each of its rows
		return Step{}, false
	}
	step, ok = s.onlyReach()
	if ok || limit == OnlyReach {
		return step, ok
	}
	step, ok = s.reserved()
	if ok || limit == Reserved {
		return step, ok
	}
	if options > *budget/options {
		return Step{}, false
	}
	*budget -= options * options
	return s.strandedCell()
}

// trim keeps the steps of a run that the last one rests on. Going backwards, a step is needed when
// an option that it dropped would invalidate a kept step, and no kept step before that one drops it too.
func trim(run []taken, last Step) Proof {
	proof := Proof{last}
	for _, earlier := range slices.Backward(run) {
		if slices.ContainsFunc(earlier.dropped, func(option grid.Rect) bool { return proof.invalidatedBy(earlier.Clue, option) }) {
			proof = slices.Insert(proof, 0, earlier.Step)
		}
	}
	return proof
}

// invalidatedBy reports whether the proof would fail if the clue had this option at its start.
func (p Proof) invalidatedBy(clue int, option grid.Rect) bool {
	for _, step := range p {
		if step.invalidatedBy(clue, option) {
			return true
		}
		if step.Clue == clue && step.Drops(option) {
			return false
		}
	}
	return false
}

// invalidatedBy reports whether the step is unsound while the clue has this option.
func (s Step) invalidatedBy(clue int, option grid.Rect) bool {
	switch s.Technique {
	case OnlyReach:
		return clue != s.Clue && option.Overlaps(s.Evidence)
	case Reserved:
		return clue == s.Other && option.Span(s.Evidence) != option
	case StrandedCell:
		return clue != s.Clue && option.Overlaps(s.Evidence) && !option.Overlaps(s.Rect)
	}
	return clue == s.Clue && option != s.Rect
}

// Stuck finds a clue with no option, or else a free cell that no clue can cover.
func (s *State) Stuck() (cell grid.Rect, ok bool) {
	for _, clue := range s.open {
		if len(s.options[clue]) == 0 {
			return s.grid.Clues[clue].Cell(), true
		}
	}
	first, ok := s.outOfReach(grid.Rect{}, s.open).First(s.grid.Bounds())
	return rectOf(first), ok
}
