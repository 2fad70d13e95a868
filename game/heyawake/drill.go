package heyawake

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/hint"
)

const (
	drillSize = 8
	// A drill has enough open cells to need a search, and few enough to be short. Stock rooms come too early for that.
	minOpenCells = 8
	maxOpenCells = 48

	longContradiction = "long-contradiction"
)

// drillTechniques has an entry for each of the engine's techniques.
var drillTechniques = []game.Technique{
	deduce.Neighbours:        {Name: "neighbours", Level: game.Easy},
	deduce.CountMet:          {Name: "room-full", Level: game.Easy},
	deduce.CountNeeds:        {Name: "count", Level: game.Easy},
	deduce.Run:               {Name: "run", Level: game.Easy},
	deduce.Stock:             {Name: "stock-room", Level: game.Easy},
	deduce.WayOut:            {Name: "way-out", Level: game.Easy},
	deduce.Cut:               {Name: "cut", Level: game.Medium},
	deduce.Patterns:          {Name: "patterns", Level: game.Medium},
	deduce.Contradiction:     {Name: "contradiction", Level: game.Hard},
	deduce.LongContradiction: {Name: longContradiction, Level: game.Expert},
}

// Techniques is for game.Techniques.
func (kind) Techniques() []game.Technique { return slices.Clone(drillTechniques) }

// TechniqueOf is for game.TechniqueOf. Hints have one name for both contradictions.
func (kind) TechniqueOf(h game.Hint) string {
	if h.Technique == "contradiction" && h.Level == game.Expert {
		return longContradiction
	}
	return h.Technique
}

// FindDrill is for game.MakeDrill. The engine always takes the easiest step, so the position before any of its
// steps has no easier one.
func (k kind) FindDrill(ctx context.Context, name string, rng *rand.Rand) (game.Drill, bool, error) {
	technique := deduce.Technique(slices.IndexFunc(drillTechniques, func(t game.Technique) bool { return t.Name == name }))
	level := drillTechniques[technique].Level
	_, answer, err := k.Generate(ctx, drillSize, level, rng)
	if err != nil {
		return game.Drill{}, false, err
	}
	solved := answer.(solution)
	positions := positionsBefore(technique, solved.puzzle, levels[level])
	for _, i := range rng.Perm(len(positions)) {
		steps := stepsAt(positions[i], technique, solved.puzzle)
		if len(steps) > 0 {
			return newDrill(ctx, positions[i], steps, solved), true, nil
		}
	}
	return game.Drill{}, false, nil
}

// positionsBefore solves a puzzle, and lists the marks as they stood before each step of a technique.
func positionsBefore(technique deduce.Technique, p *puzzle, level deduce.Level) (positions [][]deduce.Mark) {
	e := deduce.New(p.grid)
	for e.Remaining() >= minOpenCells {
		open := e.Remaining()
		marks := make([]deduce.Mark, len(p.grid.RoomOf))
		for cell := range marks {
			marks[cell] = e.Mark(cell)
		}
		step, ok := e.Next(level)
		if !ok {
			break
		}
		if step.Technique == technique && (open <= maxOpenCells || technique == deduce.Stock) {
			positions = append(positions, marks)
		}
	}
	return positions
}

// stepsAt lists a technique's steps in a position. It lists none if an easier step applies after all: the engine
// looks for the two counts together, and its search for a short contradiction has limits.
func stepsAt(marks []deduce.Mark, technique deduce.Technique, p *puzzle) []deduce.Step {
	e := deduce.New(p.grid)
	for cell, mark := range marks {
		e.Give(cell, mark)
	}
	if technique == deduce.CountNeeds && len(e.Every(deduce.CountMet)) > 0 {
		return nil
	}
	steps := e.Every(technique)
	if slices.ContainsFunc(steps, func(step deduce.Step) bool { return step.Technique < technique }) {
		return nil
	}
	return steps
}

// newDrill grades both colours in each open cell.
func newDrill(ctx context.Context, marks []deduce.Mark, steps []deduce.Step, solved solution) game.Drill {
	p := solved.puzzle
	proofs := shortestProofs(marks, steps, solved)
	var proved, others []game.Mark
	for cell, mark := range marks {
		if mark != deduce.Open {
			continue
		}
		right, wrong := deduce.White, deduce.Black
		if solved.black[cell] {
			right, wrong = wrong, right
		}
		moveTo := func(to deduce.Mark) move { return newMove(p, []int{cell}, boardMarks[to]) }
		refutation := proofs[cell] // what proves one colour refutes the other
		if refutation != nil {
			proved = append(proved, game.Mark{Move: moveTo(right), Grade: game.Proved, Steps: proofs[cell]})
		} else {
			others = append(others, game.Mark{Move: moveTo(right), Grade: game.Unproved})
			mistaken := slices.Clone(marks)
			mistaken[cell] = wrong
			refutation = hint.Next(ctx, p.grid, mistaken, solved.black).Steps
		}
		others = append(others, game.Mark{Move: moveTo(wrong), Grade: game.Wrong, Steps: refutation})
	}
	slices.SortStableFunc(proved, func(a, b game.Mark) int { return len(a.Steps) - len(b.Steps) })
	return game.Drill{Puzzle: p, Position: movesTo(marks, p), Marks: slices.Concat(proved, others)}
}

// shortestProofs has an entry for each cell that one of the steps settles.
func shortestProofs(marks []deduce.Mark, steps []deduce.Step, solved solution) map[int][]game.Step {
	proofs := map[int][]game.Step{}
	for _, step := range steps {
		for _, cell := range slices.Concat(step.Black, step.White) {
			told := hint.Tell(solved.puzzle.grid, marks, solved.black, step, cell)
			if proofs[cell] == nil || len(told) < len(proofs[cell]) {
				proofs[cell] = told
			}
		}
	}
	return proofs
}

// movesTo takes the empty board to one with these marks.
func movesTo(marks []deduce.Mark, p *puzzle) (moves []game.Move) {
	cells := map[deduce.Mark][]int{}
	for cell, mark := range marks {
		cells[mark] = append(cells[mark], cell)
	}
	for _, mark := range []deduce.Mark{deduce.Black, deduce.White} {
		if len(cells[mark]) > 0 {
			moves = append(moves, newMove(p, cells[mark], boardMarks[mark]))
		}
	}
	return moves
}
