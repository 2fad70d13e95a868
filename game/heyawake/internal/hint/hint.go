// Package hint picks the step that is worth a player's hint, and puts it into words.
//
// Only black cells finish a puzzle, so the engine is run on to the next one, and the steps that it
// does not rest on are dropped. White cells beside a black cell or in a full room count as known.
// The remaining steps are given in order, and a hint places dots only when a later step needs them.
package hint

import (
	"context"
	"slices"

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
}

// position is a player's board.
type position struct {
	grid     *grid.Grid
	marks    []deduce.Mark
	solution []bool
}

// Next gives the hint for an unsolved board. Once ctx has ended it returns soon, with a less useful hint.
func Next(ctx context.Context, g *grid.Grid, marks []deduce.Mark, solution []bool) Hint {
	p := position{g, marks, solution}
	h, found := p.mistake()
	if !found {
		if steps := p.plan(ctx); len(steps) > 0 {
			h = p.hintFor(steps)
		} else {
			h = p.reveal()
		}
	}
	slices.Sort(h.Evidence)
	h.Evidence = slices.DeleteFunc(slices.Compact(h.Evidence), func(cell int) bool { return slices.Contains(h.Cells, cell) })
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
	return Hint{
		Technique: game.Reveal,
		Text:      "No short line of reasoning turned up here, so this comes from the solution: the outlined cell is black.",
		Cells:     []int{best},
		To:        deduce.Black,
	}
}

// correct reports whether a cell has a mark that agrees with the solution.
func (p position) correct(cell int) bool {
	return p.marks[cell] != deduce.Open && (p.marks[cell] == deduce.Black) == p.solution[cell]
}

func (p position) shaded(cell int) bool { return p.marks[cell] == deduce.Black && p.solution[cell] }

func (p position) besideBlack(cell int) bool {
	for other := range p.grid.Beside(cell) {
		if p.shaded(other) {
			return true
		}
	}
	return false
}

// missing is how many more black cells a room needs. It is negative for a room with no number.
func (p position) missing(room int) int {
	n := p.grid.Rooms[room].Count
	if n == grid.Any {
		return n
	}
	for _, cell := range p.grid.Rooms[room].Cells {
		if p.shaded(cell) {
			n--
		}
	}
	return n
}

// known is a cell's correct mark, or White if the cell is beside a correct black cell or in a full room.
func (p position) known(cell int) deduce.Mark {
	switch {
	case p.correct(cell):
		return p.marks[cell]
	case p.besideBlack(cell), p.missing(p.grid.RoomOf[cell]) == 0:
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
