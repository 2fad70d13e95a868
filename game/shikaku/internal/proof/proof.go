// Package proof finds a short, complete argument that a rectangle is forced, or that one is wrong.
//
// It works in rounds. A round finds every step that holds after the rounds before it, and then takes them
// all, so the shallowest arguments come first. Once a clue has one option left, the steps that it rests
// on are picked out of those taken.
package proof

import (
	"context"

	"github.com/gridrace/gridrace/game/shikaku/internal/cover"
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

const (
	// budget bounds the cells and options that a search visits. It is a count rather than a deadline,
	// so that one board always gets the same answer.
	budget = 30_000_000
	// maxArea bounds the options' total area, and so the memory. A "?" can have 400,000 options.
	maxArea = 2_000_000
	// longTrials is a level above Expert, whose trials have any length. It is for imported puzzles.
	longTrials = deduce.Expert + 1
)

// Proof is steps, each of them needed, after which a clue has only the option Forced.
type Proof struct {
	Steps  []Step
	Forced cover.Option
}

// prover is one search, from one position.
type prover struct {
	ctx     context.Context
	grid    grid.Grid
	open    []int // the clues not yet placed
	options []cover.Option
	matrix  cover.Matrix

	steps   []Step
	round   int     // steps before this index belong to finished rounds
	reasons [][]int // by option: the steps that drop it
	before  []int   // by step: where its round began
	support [][]int // by step, once worked out: the steps that prove it, ending with itself
}

// newProver reports false if the position has too many options.
func newProver(ctx context.Context, state *deduce.State) (p *prover, ok bool) {
	p = &prover{ctx: ctx, grid: state.Grid(), open: state.Open()}
	area := 0
	for _, clue := range p.open {
		for _, rect := range state.Options(clue) {
			area += rect.Area()
		}
	}
	if area > maxArea {
		return nil, false
	}
	p.options = state.AppendOpenOptions(nil)
	p.restart()
	return p, true
}

func (p *prover) restart() {
	p.matrix.Reset(p.grid, p.options)
	p.reasons = make([][]int, len(p.options))
	p.steps, p.before, p.support, p.round = nil, nil, nil, 0
}

// spent reports whether the search must stop.
func (p *prover) spent() bool { return p.matrix.Work > budget || p.ctx.Err() != nil }

// Find proves some rectangle with the lowest level that proves any, and prefers the shortest proof. It
// reports false if there is none within its budget, or ctx ends. The state must have a solution.
func Find(ctx context.Context, state *deduce.State) (proof Proof, ok bool) {
	p, ok := newProver(ctx, state)
	if !ok {
		return Proof{}, false
	}
	proof, ok = p.shortest(deduce.Medium)
	if !ok {
		// A hard step can stand in for many medium ones, so the rounds start again.
		p.restart()
		proof, ok = p.shortest(deduce.Hard)
	}
	for !ok && (p.takeRound(deduce.Expert) || p.takeRound(longTrials)) {
		proof, ok = p.shortest(deduce.Hard)
	}
	if ok {
		proof.Steps = p.tidy(proof.Steps, p.rivals(proof.Forced))
	}
	return proof, ok
}

// shortest takes rounds of a level, and returns the shortest proof that they give.
func (p *prover) shortest(level deduce.Level) (best Proof, found bool) {
	proved := make([]bool, len(p.grid.Clues))
	for rounds := 0; ; rounds++ {
		for _, clue := range p.open {
			if proved[clue] || p.matrix.Left(p.grid.Clues[clue].Cell()) != 1 || p.spent() {
				continue
			}
			proved[clue] = true
			forced := p.options[p.openOver(p.grid.Clues[clue].Cell())[0]]
			steps := p.pick(p.dropAll(p.rivals(forced), p.round))
			if !found || Length(steps) < Length(best.Steps) {
				best, found = Proof{steps, forced}, true
			}
		}
		// A proof from the next round would have a step from each round.
		if found && Length(best.Steps) <= rounds+1 || !p.takeRound(level) {
			return best, found
		}
	}
}

// rivals lists the other options of an option's clue.
func (p *prover) rivals(option cover.Option) (rivals []int32) {
	for _, other := range p.matrix.Over(p.grid.Clues[option.Clue].Cell()) {
		if p.options[other] != option {
			rivals = append(rivals, other)
		}
	}
	return rivals
}

// Refute proves that a rectangle is in no solution, by steps that end with a trial of it. It reports
// false if the rectangle is not an option, or the hard techniques and that one trial do not refute it.
func Refute(ctx context.Context, state *deduce.State, rect grid.Rect) (steps []Step, ok bool) {
	p, ok := newProver(ctx, state)
	if !ok {
		return nil, false
	}
	for i, option := range p.options {
		if option.Rect == rect {
			return p.refute(int32(i))
		}
	}
	return nil, false
}

func (p *prover) refute(option int32) (steps []Step, ok bool) {
	// A round never drops the option itself, because the trial before it would have failed at once.
	for {
		trial, failed := p.matrix.Try(option, len(p.open))
		if failed {
			p.add(Step{Technique: Failed, Trial: trial}, []int32{option})
			return p.tidy(p.pick(p.prove(len(p.steps)-1)), []int32{option}), true
		}
		if !p.takeRound(deduce.Hard) {
			return nil, false
		}
	}
}
