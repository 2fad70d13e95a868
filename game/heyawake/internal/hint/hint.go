// Package hint picks the step that is worth a player's hint, and writes out its proof.
//
// Only black cells finish a puzzle, so the engine is run on to the next one, and the steps that it
// does not rest on are dropped. White cells beside a black cell or in a full room count as known.
// The remaining steps are given in order, and a hint places dots only when a later step needs them.
package hint

import (
	"context"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// Hint is a game.Hint with cells as numbers. Its move sets Cells to To.
type Hint struct {
	Technique       string
	Level           game.Difficulty
	Text            string
	Cells, Evidence []int
	To              deduce.Mark
	Steps           []game.Step
}

// position is a player's board.
type position struct {
	grid     *grid.Grid
	marks    []deduce.Mark
	solution []bool
	blacks   []int // by room, how many correct black cells it has
}

func newPosition(g *grid.Grid, marks []deduce.Mark, solution []bool) position {
	p := position{g, marks, solution, make([]int, len(g.Rooms))}
	for cell, room := range g.RoomOf {
		if p.shaded(cell) {
			p.blacks[room]++
		}
	}
	return p
}

// Next gives the hint for an unsolved board. Once ctx has ended it returns soon, with a less useful hint.
func Next(ctx context.Context, g *grid.Grid, marks []deduce.Mark, solution []bool) Hint {
	p := newPosition(g, marks, solution)
	h, found := p.mistake()
	if found {
		return h
	}
	plan := p.plan(ctx)
	if len(plan) == 0 {
		return p.reveal()
	}
	h = p.hintFor(plan)
	if h.tooLarge() {
		return p.reveal()
	}
	return h
}

// reveal gives away the missing black cell that has the most open cells beside it to settle.
func (p position) reveal() Hint {
	best, most := 0, -1
	for cell, black := range p.solution {
		if !black || p.marks[cell] == deduce.Black {
			continue
		}
		open := 0
		for other := range p.grid.Beside(cell) {
			if p.known(other) == deduce.Open {
				open++
			}
		}
		if open > most {
			best, most = cell, open
		}
	}
	w := p.newProof()
	w.add(game.Reveal, []int{best}, nil, args{"to": "black"})
	return w.hint(game.Reveal, "", deduce.Black)
}

// correct reports whether a cell has a mark that agrees with the solution.
func (p position) correct(cell int) bool {
	return p.marks[cell] != deduce.Open && (p.marks[cell] == deduce.Black) == p.solution[cell]
}

func (p position) shaded(cell int) bool { return p.marks[cell] == deduce.Black && p.solution[cell] }

// blackBeside is a correct black cell that shares an edge with the cell, or -1.
func (p position) blackBeside(cell int) int {
	for other := range p.grid.Beside(cell) {
		if p.shaded(other) {
			return other
		}
	}
	return -1
}

// missing is how many more black cells a room needs. It is negative for a room with no number.
func (p position) missing(room int) int { return p.grid.Rooms[room].Count - p.blacks[room] }

// known is a cell's correct mark, or White if the cell is beside a correct black cell or in a full room.
func (p position) known(cell int) deduce.Mark {
	switch {
	case p.correct(cell):
		return p.marks[cell]
	case p.blackBeside(cell) >= 0, p.missing(p.grid.RoomOf[cell]) == 0:
		return deduce.White
	}
	return deduce.Open
}

// engine returns a new engine that has been given every known cell.
func (p position) engine() *deduce.Engine {
	e := deduce.New(p.grid)
	for cell := range p.marks {
		e.Give(cell, p.known(cell))
	}
	return e
}
