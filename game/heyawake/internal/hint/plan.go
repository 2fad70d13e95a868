package hint

import (
	"context"
	"slices"
	"sync"

	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/generate"
)

// budget is the most work for one engine at one level. Only large imported boards use it up.
const budget = 12_000_000

// search runs an engine on a budget.
type search struct {
	*deduce.Engine
	limit int
}

func newSearch(ctx context.Context, e *deduce.Engine) *search {
	s := &search{e, e.Work() + budget}
	e.Limit(func(work int) bool { return work > s.limit || ctx.Err() != nil })
	return s
}

func (s *search) spent() bool { return s.Work() > s.limit }

// plan lists the steps to the next black cell, which the last of them gives. If the budget ends
// first, it settles for one step that gives white cells. It is empty where the techniques stop.
func (p position) plan(ctx context.Context) []deduce.Step {
	var steps []deduce.Step
	own := newSearch(ctx, p.engine())
	graded := sync.OnceValue(func() *search { return newSearch(ctx, deduce.New(p.grid)) }) // few hints need it
	level := deduce.Hard
	for {
		step, ok := own.Next(level)
		if !ok && level <= deduce.Expert && len(p.marks) <= generate.MaxSize*generate.MaxSize {
			step, ok = stepFromGrading(graded().Engine, own.Engine, level)
		}
		switch {
		case ok && len(step.Black) > 0:
			return p.needed(append(steps, step))
		case ok:
			steps = append(steps, step)
		case own.spent():
			return steps[:min(1, len(steps))]
		case level < deduce.Unbounded:
			level++
			own = newSearch(ctx, own.Engine) // with a new budget
		default:
			return nil
		}
	}
}

// stepFromGrading takes the next step of the solve that graded the puzzle, for an engine that is stuck on
// a board of a size that we generate.
//
// A trial is followed for a limited number of steps, so extra marks can use those up and hide a
// contradiction. But the graded solve's first step that the stuck engine lacks rests only on cells
// that the stuck engine has, so the step holds there too.
func stepFromGrading(graded, stuck *deduce.Engine, level deduce.Level) (deduce.Step, bool) {
	for {
		step, ok := graded.Next(level)
		if !ok {
			return step, false
		}
		if r := step.Refutation; r != nil && stuck.Mark(r.Cell) == deduce.Open {
			return stuck.Adopt(r)
		}
	}
}

// needed keeps the last step and those that it rests on.
func (p position) needed(steps []deduce.Step) []deduce.Step {
	var kept []deduce.Step
	wanted := make([]bool, len(p.marks))
	for _, step := range slices.Backward(steps) {
		if kept == nil || slices.ContainsFunc(step.White, func(cell int) bool { return wanted[cell] }) {
			kept = append(kept, step)
			for _, cell := range p.evidence(step) {
				wanted[cell] = true
			}
		}
	}
	slices.Reverse(kept)
	return kept
}

// evidence lists the cells that a step rests on, in no order and with repeats.
func (p position) evidence(step deduce.Step) []int {
	cells := slices.Clone(step.Because)
	if step.Room != deduce.NoRoom {
		cells = append(cells, p.grid.Rooms[step.Room].Cells...)
	}
	for _, obstacle := range step.Obstacles {
		cells = append(cells, obstacle.Cells...)
	}
	if step.Refutation != nil {
		cells = append(cells, chainCells(step.Refutation)...)
	}
	return cells
}

func chainCells(r *deduce.Refutation) []int {
	cells := slices.Clone(r.Breach.Cells)
	for _, step := range r.Chain {
		cells = slices.Concat(cells, step.Because, step.Black, step.White)
	}
	return cells
}
