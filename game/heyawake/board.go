package heyawake

import (
	"encoding/json"
	"slices"

	"github.com/gridrace/gridrace/game"
)

// mark is what a player has put in a cell, as it is written in a board's JSON.
type mark byte

const (
	white mark = '.'
	black mark = '#'
	dot   mark = 'o' // a note that the cell is white
)

type board struct {
	puzzle *puzzle
	marks  []mark
}

func (b *board) MarshalJSON() ([]byte, error) {
	rows := make([]string, 0, b.puzzle.grid.Height)
	for row := range slices.Chunk(b.marks, b.puzzle.grid.Width) {
		rows = append(rows, string(row))
	}
	return json.Marshal(rows)
}

func (b *board) Apply(m game.Move) (game.Board, bool) {
	marks := slices.Clone(b.marks)
	m.(move).paint(marks)
	if slices.Equal(marks, b.marks) {
		return b, false
	}
	return &board{b.puzzle, marks}, true
}

// Diff is for game.Play. Its patch holds a move for each mark that target has where this board has another.
func (b *board) Diff(target game.Board) func(game.Board) game.Board {
	wanted := target.(*board).marks
	moves := make([]move, 0, 1) // the usual number
	var cells []int
	for _, to := range []mark{white, black, dot} {
		cells = cells[:0]
		for cell, m := range wanted {
			if m == to && b.marks[cell] != to {
				cells = append(cells, cell)
			}
		}
		if len(cells) > 0 {
			moves = append(moves, newMove(b.puzzle, cells, to))
		}
	}
	return func(from game.Board) game.Board {
		source := from.(*board)
		marks := slices.Clone(source.marks)
		for _, m := range moves {
			m.paint(marks)
		}
		return &board{source.puzzle, marks}
	}
}

func (b *board) Blank() bool {
	return !slices.ContainsFunc(b.marks, func(m mark) bool { return m != white })
}

// count is how many of the cells have the mark.
func (b *board) count(cells []int, m mark) int {
	n := 0
	for _, cell := range cells {
		if b.marks[cell] == m {
			n++
		}
	}
	return n
}
