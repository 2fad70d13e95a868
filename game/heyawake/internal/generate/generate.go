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

// MaxSize is the side of the largest board.
const MaxSize = 12

const (
	temperature = 1.0 // a change that costs this much more is taken about one time in three
	repairSteps = 6   // the most cells shaded to repair the runs that one change leaves all white
)

type generator struct {
	level     deduce.Level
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
	s := generator{level: level, rng: rng, draft: newDraft(rule, size), candidate: newDraft(rule, size)}
	s.engine = deduce.New(s.draft.grid)
	for ctx.Err() == nil {
		if !s.start() || !s.anneal(ctx) {
			continue
		}
		s.randomWalk()
		s.removeSpareNumbers()
		if s.raiseDifficulty(ctx) {
			return s.draft.grid, s.draft.black(), nil
		}
	}
	return nil, nil, ctx.Err()
}

// start makes a first draft that obeys the rules, and reports whether it found one. Under Nikoli's
// rule the rooms come first and a shading is fitted to them; under the three-whites rule, the shading
// comes first.
func (s *generator) start() bool {
	d, size := s.draft, s.draft.shading.size
	if d.grid.Rule == grid.Nikoli {
		d.restart(shading{size: size}, nil, s.rng)
		return d.shading.repair(d.grid.Runs, 4*size*size, s.rng)
	}
	found := s.beam.search(size, s.rng)
	if found != nil {
		shading, boxes := found.oriented(size, s.rng)
		d.restart(shading, boxes, s.rng)
	}
	return found != nil
}

// anneal anneals the draft until it has no flaws and the engine finishes it. A draft costs 1 for
// each cell left open, plus the cost of its appearance.
func (s *generator) anneal(ctx context.Context) bool {
	cells := len(s.draft.grid.RoomOf)
	flaws, cost := s.draft.appearance(s.level)
	cost += s.countOpen(s.draft)
	s.noteStuck()
	for step := 0; flaws > 0 || len(s.stuck) > 0; step++ {
		if step == s.draft.style().triesPerCell*cells || step%64 == 0 && ctx.Err() != nil {
			return false
		}
		limit := cost + int(temperature*s.rng.ExpFloat64())
		if !s.propose(limit) {
			continue
		}
		nextFlaws, nextCost := s.candidate.appearance(s.level)
		nextCost += s.countOpen(s.candidate)
		if nextCost <= limit {
			s.draft, s.candidate = s.candidate, s.draft
			flaws, cost = nextFlaws, nextCost
			s.noteStuck()
		}
	}
	return true
}

// randomWalk moves a finished draft at random among flawless, finished ones that look almost as good.
func (s *generator) randomWalk() {
	style := s.draft.style()
	_, cost := s.draft.appearance(s.level)
	for range style.walkSteps {
		if !s.propose(cost + style.flawCost - 1) {
			continue
		}
		if flaws, _ := s.candidate.appearance(s.level); flaws == 0 && s.countOpen(s.candidate) == 0 {
			s.draft, s.candidate = s.candidate, s.draft
		}
	}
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
	if _, cost := next.appearance(s.level); cost > limit {
		return false
	}
	next.syncRooms()
	return next.shading.repair(next.grid.Runs, repairSteps, s.rng) &&
		(next.shading != s.draft.shading || !slices.Equal(next.rooms, s.draft.rooms))
}

// countOpen runs the engine on a draft and returns how many cells it leaves open. Contradictions are
// too slow to look for at every change, so a hard puzzle is annealed as a medium one.
func (s *generator) countOpen(d *draft) int {
	s.solve(d, min(s.level, deduce.Medium))
	return s.engine.Remaining()
}

func (s *generator) solve(d *draft, level deduce.Level) deduce.Tally {
	d.syncNumbers()
	s.engine.Reset(d.grid)
	return s.engine.Finish(level)
}

func (s *generator) noteStuck() {
	s.stuck = s.stuck[:0]
	for cell := range s.draft.grid.RoomOf {
		if s.engine.Mark(cell) == deduce.Open {
			s.stuck = append(s.stuck, cell)
		}
	}
}
