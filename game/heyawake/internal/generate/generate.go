// Package generate makes Heyawake puzzles of a given level.
//
// A draft always holds a legal shading, and its numbers are read off that shading. The deduction
// engine plays the part of a test solver: wherever it gets stuck, the rooms or the shading are
// changed until it gets through. It never guesses, so what it finishes has exactly one solution.
package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// The sides of the largest boards.
const (
	MaxSize            = 17
	MaxThreeWhitesSize = 12
)

const (
	symmetricShare = 40 // how many layouts are symmetric under Nikoli's rule, in percent
	repairSteps    = 6  // the most cells shaded to repair the runs that one change leaves all white
)

type generator struct {
	level     deduce.Level
	style     style
	rng       *rand.Rand
	beam      beam
	engine    *deduce.Engine
	draft     *draft // the current one
	candidate *draft // a proposed change to it; the two swap when the change is accepted
	stuck     []int  // the cells that the engine leaves open in the draft
}

// Puzzle makes a puzzle that the level finishes and the level below does not, and gives its black
// cells. Attempts are bounded and independent, and it makes them until one succeeds or ctx ends.
func Puzzle(ctx context.Context, rule grid.Rule, size int, level deduce.Level, rng *rand.Rand) (*grid.Grid, []bool, error) {
	// Symmetry is chosen once. Symmetric attempts fail more often, so a choice for each would make them rare.
	symmetric := rule == grid.Nikoli && rng.IntN(100) < symmetricShare
	s := generator{
		level:     level,
		style:     newStyle(rule, size),
		rng:       rng,
		draft:     newDraft(rule, size, symmetric),
		candidate: newDraft(rule, size, symmetric),
	}
	s.beam = beam{width: s.style.beamWidth, largestBox: s.style.largestBox}
	s.engine = deduce.New(s.draft.grid)
	s.engine.Limit(haltWhenDone(ctx))
	for {
		made := s.attempt(ctx)
		// An engine that was halted may have misjudged the level, so the context comes first.
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		if made {
			return s.draft.grid, s.draft.black(), nil
		}
	}
}

// haltWhenDone halts the engine once ctx has ended. The engine asks before every trial, which is too often
// for a context that reads the clock.
func haltWhenDone(ctx context.Context) func(work int) bool {
	const workBetweenChecks = 20_000 // well under a millisecond
	next := 0
	return func(work int) bool {
		if work >= next && ctx.Err() == nil {
			next = work + workBetweenChecks
		}
		return work >= next
	}
}

func (s *generator) attempt(ctx context.Context) bool {
	if !s.start(ctx) || !s.anneal(ctx) {
		return false
	}
	// Each new room comes with a number, so changes alone would make the draft ever easier.
	for round := 0; round < s.style.rounds && ctx.Err() == nil; round++ {
		s.removeSpareNumbers(ctx)
		if s.raiseDifficulty(ctx) {
			return true
		}
	}
	return false
}

// anneal changes the draft by simulated annealing, until it has no flaws and the engine finishes it. A draft
// costs 1 for each cell left open, plus the cost of its appearance. Any share of its rooms may be numbered,
// which makes this two or three times quicker on a large board.
func (s *generator) anneal(ctx context.Context) bool {
	cells := len(s.draft.grid.RoomOf)
	flaws, cost := s.appearance(s.draft)
	cost += s.countOpen(s.draft)
	s.noteStuck()
	for step := 0; flaws > 0 || len(s.stuck) > 0; step++ {
		if step == s.style.triesPerCell*cells || ctx.Err() != nil {
			return false
		}
		// The level's harder techniques may settle what annealing is slow to.
		if s.style.testsEarly && step%(3*cells) == 0 && flaws == 0 && len(s.stuck) < cells/4 && s.finishes(s.draft) {
			return true
		}
		limit := cost + int(s.style.temperature*s.rng.ExpFloat64())
		if !s.propose(limit) {
			continue
		}
		nextFlaws, nextCost := s.appearance(s.candidate)
		nextCost += s.countOpen(s.candidate)
		if nextCost <= limit {
			s.draft, s.candidate = s.candidate, s.draft
			flaws, cost = nextFlaws, nextCost
			s.noteStuck()
		}
	}
	return true
}

// propose makes the candidate a variation of the draft, most often near a cell where the engine is stuck.
// It reports whether the candidate differs, obeys the rules, and has an appearance that costs at most limit.
func (s *generator) propose(limit int) bool {
	cell := s.rng.IntN(len(s.draft.grid.RoomOf))
	if len(s.stuck) > 0 && s.rng.IntN(4) > 0 {
		cell = s.stuck[s.rng.IntN(len(s.stuck))]
	}
	next := s.candidate
	next.mutate(s.draft, cell, s.rng)
	if _, cost := s.appearance(next); cost > limit {
		return false
	}
	if next.shading == s.draft.shading && slices.Equal(next.rooms, s.draft.rooms) {
		return false
	}
	next.syncRooms()
	steps := repairSteps
	if next.keepsShading() {
		steps = 0
	}
	return next.shading.repair(next.grid.Runs, steps, s.rng)
}

// countOpen runs the engine on a draft and returns how many cells it leaves open. Contradictions are
// too slow to look for at every change, so a harder puzzle is annealed as a medium one.
func (s *generator) countOpen(d *draft) int {
	s.reset(d)
	if s.level == deduce.Easy {
		s.engine.Finish(deduce.Easy)
	} else {
		s.engine.Skim(s.style.patternCells)
	}
	return s.engine.Remaining()
}

func (s *generator) solve(d *draft) deduce.Tally {
	s.reset(d)
	return s.engine.Finish(s.level)
}

// reset puts the engine on a draft's empty board.
func (s *generator) reset(d *draft) {
	d.syncNumbers()
	s.engine.Reset(d.grid)
}

func (s *generator) noteStuck() {
	s.stuck = s.stuck[:0]
	for cell := range s.draft.grid.RoomOf {
		if s.engine.Mark(cell) == deduce.Open {
			s.stuck = append(s.stuck, cell)
		}
	}
}
