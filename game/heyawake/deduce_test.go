package heyawake

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// checkSteps follows the engine to its end. Each step must agree with the solution, and must follow
// from the evidence it gives.
func checkSteps(t *testing.T, p *puzzle, solution []bool, engine *deduce.Engine, level deduce.Level) {
	t.Helper()
	known := make([]deduce.Mark, len(solution))
	for cell := range known {
		known[cell] = engine.Mark(cell)
	}
	for step, ok := engine.Next(level); ok; step, ok = engine.Next(level) {
		if slices.ContainsFunc(step.Black, func(cell int) bool { return !solution[cell] }) ||
			slices.ContainsFunc(step.White, func(cell int) bool { return solution[cell] }) {
			t.Fatalf("%+v contradicts the solution of %s", step, marshal(t, p))
		}
		longest, graded := map[deduce.Level]int{deduce.Hard: deduce.MaxChain, deduce.Expert: deduce.MaxExpertChain}[level]
		r := step.Refutation
		if r != nil && (graded && len(r.Chain) > longest || (len(r.Chain) > deduce.MaxChain) != (step.Technique == deduce.LongContradiction)) {
			t.Fatalf("a chain of %d steps in %s", len(r.Chain), marshal(t, p))
		}
		if !follow(p, known, step) {
			t.Fatalf("%+v (%+v) does not follow from its evidence in %s", step, step.Refutation, marshal(t, p))
		}
	}
}

// follow checks a step's evidence against the marks known, and adds the step's own.
func follow(p *puzzle, known []deduce.Mark, step deduce.Step) bool {
	settled := slices.Concat(step.Black, step.White)
	ok := len(settled) > 0 && all(known, settled, deduce.Open) && justified(p, known, step)
	for _, cell := range step.Black {
		known[cell] = deduce.Black
	}
	for _, cell := range step.White {
		known[cell] = deduce.White
	}
	return ok
}

func all(known []deduce.Mark, cells []int, mark deduce.Mark) bool {
	return !slices.ContainsFunc(cells, func(cell int) bool { return known[cell] != mark })
}

func within(cells, whole []int) bool {
	return !slices.ContainsFunc(cells, func(cell int) bool { return !slices.Contains(whole, cell) })
}

func isRun(p *puzzle, cells []int) bool {
	return slices.ContainsFunc(p.grid.RunCells(), func(run []int) bool { return slices.Equal(run, cells) })
}

// breaks reports whether shading just these cells violates the rule.
func breaks(p *puzzle, rule string, cells []int) bool {
	b, _ := p.Empty().Apply(newMove(p, cells, black))
	return slices.ContainsFunc(slices.Collect(b.Violations()), func(v game.Violation) bool { return v.Rule == rule })
}

func justified(p *puzzle, known []deduce.Mark, step deduce.Step) bool {
	var room grid.Room
	if step.Room != deduce.NoRoom {
		room = p.grid.Rooms[step.Room]
	}
	switch step.Technique {
	case deduce.Neighbours:
		return all(known, step.Because, deduce.Black) && within(step.White, slices.Collect(p.grid.Beside(step.Because[0])))
	case deduce.CountMet:
		return all(known, step.Because, deduce.Black) && len(step.Because) == room.Count && within(step.White, room.Cells)
	case deduce.CountNeeds:
		return all(known, step.Because, deduce.White) && len(room.Cells)-len(step.Because) == room.Count && within(step.Black, room.Cells)
	case deduce.Run:
		return all(known, step.Because, deduce.White) && isRun(p, step.Run) &&
			slices.Equal(step.Run, slices.Sorted(slices.Values(slices.Concat(step.Because, step.Black))))
	case deduce.Stock:
		return within(slices.Concat(step.Black, step.White), room.Cells)
	case deduce.WayOut, deduce.Cut:
		wall := slices.DeleteFunc(slices.Clone(step.Because), func(cell int) bool { return known[cell] != deduce.Black })
		return breaks(p, "cut-off", append(wall, step.White...))
	case deduce.Patterns:
		return len(step.Patterns) > 0 && !slices.ContainsFunc(step.Patterns, func(pattern []int) bool {
			return !within(pattern, room.Cells) || !within(step.Black, pattern) ||
				slices.ContainsFunc(step.White, func(cell int) bool { return slices.Contains(pattern, cell) })
		})
	default:
		return refutes(p, slices.Clone(known), step.Refutation)
	}
}

func refutes(p *puzzle, known []deduce.Mark, r *deduce.Refutation) bool {
	known[r.Cell] = r.Assumed
	for _, step := range r.Chain {
		if !follow(p, known, step) {
			return false
		}
	}
	switch cells := r.Breach.Cells; r.Breach.Fault {
	case deduce.WhiteRun:
		return all(known, cells, deduce.White) && isRun(p, cells)
	case deduce.TooFew:
		room := p.grid.Rooms[r.Breach.Room]
		return all(known, cells, deduce.White) && within(cells, room.Cells) && len(room.Cells)-len(cells) < room.Count
	default:
		rules := map[deduce.Fault]string{deduce.Touching: "touching", deduce.TooMany: "too-many", deduce.CutOff: "cut-off"}
		return all(known, cells, deduce.Black) && breaks(p, rules[r.Breach.Fault], cells)
	}
}

// partial is an engine that has been given a random part of a solution.
func partial(p *puzzle, solution []bool, rng *rand.Rand) *deduce.Engine {
	engine := deduce.New(p.grid)
	for _, cell := range rng.Perm(len(solution))[:rng.IntN(len(solution)/4+2)] {
		if solution[cell] {
			engine.Give(cell, deduce.Black)
		} else {
			engine.Give(cell, deduce.White)
		}
	}
	return engine
}

func checkFromPartialBoard(t *testing.T, p *puzzle, solution []bool, rng *rand.Rand) {
	t.Helper()
	engine := partial(p, solution, rng)
	checkSteps(t, p, solution, engine, deduce.Unbounded)
	if !engine.Solved() {
		t.Errorf("from a partial board, %d cells stay open in %s", engine.Remaining(), marshal(t, p))
	}
}

// TestNoStepRulesOutASolution uses small boards of any shape, with odd rooms and often many
// solutions, so that a step which merely suits one solution is caught.
func TestNoStepRulesOutASolution(t *testing.T) {
	rng, checked := seeded(1), 0
	for checked < 1500 {
		p, b := scribble(rng, 5)
		if !b.Solved() {
			continue
		}
		checked++
		solution, clues := make([]bool, len(b.marks)), map[int]int{}
		for cell, m := range b.marks {
			solution[cell] = m == black
		}
		for index, room := range p.grid.Rooms {
			if rng.IntN(4) > 0 {
				clues[index] = b.count(room.Cells, black)
			}
		}
		p = newPuzzle(p.kind, p.grid.Width, p.grid.Height, p.grid.RoomOf, clues)
		checkSteps(t, p, solution, deduce.New(p.grid), deduce.Unbounded)
		checkSteps(t, p, solution, partial(p, solution, rng), deduce.Unbounded)
	}
}

func TestNoStepContradictsAPublishedSolution(t *testing.T) {
	finished := map[deduce.Level]int{}
	records := corpus(t)
	for _, r := range records {
		if r.solution == nil {
			continue
		}
		engine, highest := deduce.New(r.puzzle.grid), deduce.Unbounded
		if len(r.solution) > 12*12 { // long searches on large boards would take most of a minute
			highest = deduce.Medium
		}
		for level := range highest + 1 {
			checkSteps(t, r.puzzle, r.solution, engine, level)
			if engine.Solved() {
				finished[level]++
				break
			}
		}
	}
	t.Logf("of %d puzzles, each level finishes %v", len(records), finished)
	if len(finished) != int(deduce.Unbounded)+1 {
		t.Errorf("a level finishes no puzzle: %v", finished)
	}
}
