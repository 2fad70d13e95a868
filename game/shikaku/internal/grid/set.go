package grid

import (
	"math/bits"

	"github.com/gridrace/gridrace/game"
)

// Set is a set of cells: a word for each row, a bit for each column.
type Set []uint64

// Add puts the rectangle's cells in the set.
func (s Set) Add(r Rect) {
	columns := r.Columns()
	for row := r.Top; row < r.Bottom; row++ {
		s[row] |= columns
	}
}

// Remove takes the rectangle's cells out of the set.
func (s Set) Remove(r Rect) {
	columns := r.Columns()
	for row := r.Top; row < r.Bottom; row++ {
		s[row] &^= columns
	}
}

// Has reports whether the cell, which must be on the board, is in the set.
func (s Set) Has(row, col int) bool { return s[row]>>col&1 != 0 }

// Meets reports whether any of the set's cells is inside the rectangle.
func (s Set) Meets(r Rect) bool {
	columns := r.Columns()
	for _, word := range s[r.Top:r.Bottom] {
		if word&columns != 0 {
			return true
		}
	}
	return false
}

// Count is the number of the set's cells inside the rectangle.
func (s Set) Count(r Rect) int {
	count, columns := 0, r.Columns()
	for _, word := range s[r.Top:r.Bottom] {
		count += bits.OnesCount64(word & columns)
	}
	return count
}

// First is the set's first cell inside the rectangle, in row order.
func (s Set) First(r Rect) (cell game.Cell, ok bool) {
	for row := r.Top; row < r.Bottom; row++ {
		if word := s[row] & r.Columns(); word != 0 {
			return game.Cell{int(row), bits.TrailingZeros64(word)}, true
		}
	}
	return game.Cell{}, false
}

// Cells lists the cells in row order.
func (s Set) Cells() []game.Cell {
	var cells []game.Cell
	for row, word := range s {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, game.Cell{row, bits.TrailingZeros64(word)})
		}
	}
	return cells
}
