package grid

import (
	"fmt"

	"github.com/gridrace/gridrace/game"
)

// Rect is the cells from Top and Left up to, but not including, Bottom and Right.
type Rect struct{ Top, Left, Bottom, Right uint8 }

// At is the rectangle with this first cell and size.
func At(row, col, height, width int) Rect {
	return Rect{uint8(row), uint8(col), uint8(row + height), uint8(col + width)}
}

// Height is the number of rows.
func (r Rect) Height() int { return int(r.Bottom - r.Top) }

// Width is the number of columns.
func (r Rect) Width() int { return int(r.Right - r.Left) }

// Area is the number of cells.
func (r Rect) Area() int { return r.Height() * r.Width() }

// Columns has a bit set for each of the rectangle's columns.
func (r Rect) Columns() uint64 { return 1<<(r.Right&63) - 1<<(r.Left&63) }

// Has reports whether the cell is inside.
func (r Rect) Has(row, col int) bool {
	return int(r.Top) <= row && row < int(r.Bottom) && int(r.Left) <= col && col < int(r.Right)
}

// Overlaps reports whether the two share a cell.
func (r Rect) Overlaps(s Rect) bool {
	return r.Top < s.Bottom && s.Top < r.Bottom && r.Left < s.Right && s.Left < r.Right
}

// Intersect is the cells shared by two rectangles that overlap.
func (r Rect) Intersect(s Rect) Rect {
	return Rect{max(r.Top, s.Top), max(r.Left, s.Left), min(r.Bottom, s.Bottom), min(r.Right, s.Right)}
}

// Span is the smallest rectangle that holds both.
func (r Rect) Span(s Rect) Rect {
	return Rect{min(r.Top, s.Top), min(r.Left, s.Left), max(r.Bottom, s.Bottom), max(r.Right, s.Right)}
}

// Cells lists the cells in row order.
func (r Rect) Cells() []game.Cell {
	cells := make([]game.Cell, 0, r.Area())
	for row := r.Top; row < r.Bottom; row++ {
		for col := r.Left; col < r.Right; col++ {
			cells = append(cells, game.Cell{int(row), int(col)})
		}
	}
	return cells
}

// MarshalJSON writes [row,col,height,width].
func (r Rect) MarshalJSON() ([]byte, error) { return r.AppendJSON(nil), nil }

// AppendJSON appends what MarshalJSON writes.
func (r Rect) AppendJSON(out []byte) []byte {
	return fmt.Appendf(out, "[%d,%d,%d,%d]", r.Top, r.Left, r.Height(), r.Width())
}
