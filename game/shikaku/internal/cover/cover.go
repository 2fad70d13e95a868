// Package cover treats Shikaku as an exact cover: each free cell needs exactly one of the options over it.
//
// A clue's options are just the options over its own cell. So "this number has one way to fit" and "one
// rectangle can reach this cell" are the same step here, which keeps a trial short to write and quick to run.
package cover

import (
	"slices"

	"github.com/gridrace/gridrace/game/internal/reuse"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// Option is a rectangle that a clue could take.
type Option struct {
	Clue int // an index into the grid's clues
	Rect grid.Rect
}

// Matrix knows which options lie over each cell. It names an option by its index, and a cell by its place
// in row order. The zero Matrix is ready for Reset, which reuses its memory.
type Matrix struct {
	// Work counts the cells and options visited, for callers that have a budget.
	Work int

	grid    grid.Grid
	options []Option
	dropped []bool    // by option
	over    [][]int32 // by cell: the options over it, dropped or not
	left    []int32   // by cell: how many of those are not dropped
	pool    []int32   // backs over

	trial trialState
}

// Reset starts again with these options, which the Matrix keeps.
func (m *Matrix) Reset(g grid.Grid, options []Option) {
	m.grid = g
	m.options = options
	m.dropped = reuse.Zeroed(m.dropped, len(options))
	m.left = reuse.Zeroed(m.left, g.Width*g.Height)
	m.over = reuse.Zeroed(m.over, g.Width*g.Height)
	total := 0
	for _, option := range options {
		m.count(option.Rect)
		total += option.Rect.Area()
	}
	m.pool = slices.Grow(m.pool[:0], total)
	start := 0
	for cell, count := range m.left {
		m.over[cell] = m.pool[start:start]
		start += int(count)
	}
	for i, option := range options {
		for row := option.Rect.Top; row < option.Rect.Bottom; row++ {
			from, to := m.span(option.Rect, row)
			for cell := from; cell < to; cell++ {
				m.over[cell] = append(m.over[cell], int32(i))
			}
		}
	}
	m.Work += total
}

// span is the cells of one row of a rectangle.
func (m *Matrix) span(r grid.Rect, row uint8) (from, to int) {
	start := int(row) * m.grid.Width
	return start + int(r.Left), start + int(r.Right)
}

func (m *Matrix) index(cell grid.Rect) int { return int(cell.Top)*m.grid.Width + int(cell.Left) }

func (m *Matrix) cell(index int) grid.Rect {
	return grid.At(index/m.grid.Width, index%m.grid.Width, 1, 1)
}

// count adds one option to each of a rectangle's cells.
func (m *Matrix) count(r grid.Rect) {
	for row := r.Top; row < r.Bottom; row++ {
		from, to := m.span(r, row)
		for cell := from; cell < to; cell++ {
			m.left[cell]++
		}
	}
}

// Over lists the options over a cell, dropped or not.
func (m *Matrix) Over(cell grid.Rect) []int32 { return m.over[m.index(cell)] }

// Left counts the options over a cell that are not dropped.
func (m *Matrix) Left(cell grid.Rect) int { return int(m.left[m.index(cell)]) }

// Dropped reports whether an option has been ruled out.
func (m *Matrix) Dropped(option int32) bool { return m.dropped[option] }

// Drop rules an option out, unless it already is.
func (m *Matrix) Drop(option int32) {
	if !m.dropped[option] {
		m.uncount(option)
	}
}

// uncount drops an option, and notes for a trial each cell that this leaves with one option or none.
func (m *Matrix) uncount(option int32) {
	m.dropped[option] = true
	r := m.options[option].Rect
	m.Work += r.Area()
	for row := r.Top; row < r.Bottom; row++ {
		from, to := m.span(r, row)
		for cell := from; cell < to; cell++ {
			m.left[cell]--
			switch m.left[cell] {
			case 0:
				m.trial.deadEnds = append(m.trial.deadEnds, cell)
			case 1:
				m.trial.singles = append(m.trial.singles, cell)
			}
		}
	}
}
