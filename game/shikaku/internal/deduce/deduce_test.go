package deduce_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/generate"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// position restates the techniques in the plainest terms, to check the engine against.
type position struct {
	*deduce.State
	free []game.Cell
}

// covers reports whether a clue but the given one has an option over the cell and clear of avoid.
func (p position) covers(cell game.Cell, but int, avoid grid.Rect) bool {
	return slices.ContainsFunc(p.Open(), func(clue int) bool {
		return clue != but && slices.ContainsFunc(p.Options(clue), func(r grid.Rect) bool {
			return r.Has(cell[0], cell[1]) && !r.Overlaps(avoid)
		})
	})
}

// blocks reports whether the rectangle overlaps every option of the clue.
func (p position) blocks(rect grid.Rect, clue int) bool {
	return !slices.ContainsFunc(p.Options(clue), func(r grid.Rect) bool { return !r.Overlaps(rect) })
}

// easiest is the lowest level that has a step, or -1.
func (p position) easiest() deduce.Level {
	if slices.ContainsFunc(p.Open(), func(clue int) bool { return len(p.Options(clue)) == 1 }) {
		return deduce.Easy
	}
	level := deduce.Level(-1)
	for _, clue := range p.Open() {
		for _, option := range p.Options(clue) {
			for _, cell := range p.free {
				if option.Has(cell[0], cell[1]) || p.covers(cell, clue, option) {
					continue
				}
				if !p.covers(cell, clue, grid.Rect{}) {
					return deduce.Medium
				}
				level = deduce.Hard // this also finds a clue left with no option, whose own cell is stranded
			}
		}
	}
	return level
}

// justifies reports whether the step's evidence says what its technique claims.
func (p position) justifies(step deduce.Step) bool {
	cells := step.Evidence.Cells()
	switch step.Technique {
	case deduce.OnlyReach:
		return !p.covers(cells[0], step.Clue, grid.Rect{})
	case deduce.Reserved:
		return !slices.ContainsFunc(cells, func(c game.Cell) bool { return !p.blocks(grid.At(c[0], c[1], 1, 1), step.Other) })
	case deduce.StrandedCell:
		return !step.Rect.Overlaps(step.Evidence) && !p.covers(cells[0], step.Clue, step.Rect)
	}
	return slices.Equal(p.Options(step.Clue), []grid.Rect{step.Rect})
}

func TestFromAnyRightPositionTheEasiestStepsLeadToTheSolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	used := map[deduce.Technique]int{}
	var state deduce.State
	for i := range 300 {
		g, solution, err := generate.Puzzle(t.Context(), 5+rng.IntN(5), deduce.Level(i%3), rng)
		if err != nil {
			t.Fatal(err)
		}
		state.Reset(g)
		free, given := make(grid.Set, g.Height), rng.IntN(2)*rng.IntN(len(solution))
		free.Add(g.Bounds())
		for _, j := range rng.Perm(len(solution))[:given] {
			if !state.Place(solution[j]) || state.Place(solution[j]) {
				t.Fatalf("%v: %v must be placed exactly once", g, solution[j])
			}
			free.Remove(solution[j])
		}
		for !state.Solved() {
			p := position{&state, free.Cells()}
			step, ok := state.Next(deduce.Hard)
			if !ok || step.Technique.Level() != p.easiest() || !p.justifies(step) {
				t.Fatalf("%v: got %+v, %v; the easiest level is %d", g, step, ok, p.easiest())
			}
			right := solution[slices.IndexFunc(solution, g.Clues[step.Clue].Cell().Overlaps)]
			if step.Drops(right) {
				t.Fatalf("%v: %+v contradicts the solution", g, step)
			}
			if step.Places() {
				free.Remove(step.Rect)
			}
			used[step.Technique]++
			state.Apply(step)
		}
	}
	for technique := deduce.ForcedOne; technique <= deduce.StrandedCell; technique++ {
		if used[technique] == 0 {
			t.Errorf("technique %d never came up", technique)
		}
	}
}

func TestTrialsFinishAnExpertPuzzleAndDropNothingRight(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var state deduce.State
	for size := 6; size <= 9; size++ {
		g, solution, err := generate.Puzzle(t.Context(), size, deduce.Expert, rng)
		if err != nil {
			t.Fatal(err)
		}
		state.Reset(g)
		longest := 0
		for !state.Solved() {
			_, hardIsEnough := state.Next(deduce.Hard)
			step, ok := state.Next(deduce.Expert)
			right := solution[slices.IndexFunc(solution, g.Clues[step.Clue].Cell().Overlaps)]
			if !ok || step.Drops(right) || hardIsEnough == (step.Technique == deduce.Trial) {
				t.Fatalf("%v: got %+v, %v", g, step, ok)
			}
			longest = max(longest, step.Forced)
			state.Apply(step)
		}
		if longest < 2 || longest > deduce.MaxForced {
			t.Errorf("%v: the longest trial forces %d rectangles", g, longest)
		}
	}
}

func TestDeductionNeverFinishesABadPuzzle(t *testing.T) {
	for name, clues := range map[string][]grid.Clue{
		"two solutions": {{Number: 2}, {Row: 1, Col: 1, Number: 2}},
		"no option":     {{Number: 3}, {Row: 1, Col: 1, Number: 1}},
		"cells left":    {{Number: 1}},
	} {
		var state deduce.State
		state.Reset(grid.Grid{Width: 2, Height: 2, Clues: clues})
		state.Run(deduce.Expert)
		if state.Solved() {
			t.Errorf("%s: solved", name)
		}
	}
}
