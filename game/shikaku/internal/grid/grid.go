// Package grid is the geometry of Shikaku: rectangles, sets of cells and the clues of a puzzle.
package grid

import (
	"cmp"
	"math/bits"
	"slices"
)

// Any is the number of a "?" clue, whose rectangle may have any area.
const Any = -1

// Clue is a number in a cell.
type Clue struct{ Row, Col, Number int }

// Cell is the clue's own cell.
func (c Clue) Cell() Rect { return At(c.Row, c.Col, 1, 1) }

// Grid is a board and its clues, each in a cell of its own.
type Grid struct {
	Width, Height int
	Clues         []Clue
}

// Bounds is the whole board.
func (g Grid) Bounds() Rect { return At(0, 0, g.Height, g.Width) }

// ClueCells is the set of cells that hold a clue.
func (g Grid) ClueCells() Set {
	cells := make(Set, g.Height)
	for _, clue := range g.Clues {
		cells.Add(clue.Cell())
	}
	return cells
}

// Spare is the area that the numbers leave for the "?" clues, and how many of those there are.
// The area is negative when the numbers ask for more than the board has.
func (g Grid) Spare() (area, anys int) {
	area = g.Width * g.Height
	for _, clue := range g.Clues {
		if clue.Number == Any {
			anys++
		} else {
			area = max(area-clue.Number, -1)
		}
	}
	return area, anys
}

// AppendOptions appends every rectangle that fits the board, has the clue's area, and holds
// the clue's cell but no other of blocked.
//
// It grows a band of rows up and down from the clue. The blocked cells in the band leave one clear
// stretch of columns around the clue's own, and the band's rectangles slide along that stretch.
func (g Grid) AppendOptions(options []Rect, clue Clue, blocked Set) []Rect {
	own := uint64(1) << clue.Col
	tallest := g.Height
	if clue.Number != Any {
		tallest = clue.Number
	}
	above := blocked[clue.Row]&^own | 1<<g.Width
	for top := clue.Row; top >= 0 && clue.Row-top < tallest; top-- {
		if top < clue.Row {
			above |= blocked[top]
		}
		walls := above
		for last := clue.Row; last < g.Height && last-top < tallest; last++ {
			if last > clue.Row {
				walls |= blocked[last]
			}
			if walls&own != 0 {
				break
			}
			height := last - top + 1
			from := bits.Len64(walls & (own - 1))
			to := bits.TrailingZeros64(walls &^ (own - 1))
			narrowest, widest := 1, to-from
			if clue.Number != Any {
				if height*widest < clue.Number || uint32(clue.Number)%uint32(height) != 0 {
					continue
				}
				narrowest = int(uint32(clue.Number) / uint32(height))
				widest = narrowest
			}
			for width := narrowest; width <= widest; width++ {
				for left := max(from, clue.Col-width+1); left <= min(clue.Col, to-width); left++ {
					options = append(options, At(top, left, height, width))
				}
			}
		}
	}
	return options
}

// SortClues puts clues in row order.
func SortClues(clues []Clue) {
	slices.SortFunc(clues, func(a, b Clue) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
}

// SortRects puts rectangles in the row order of their first cells.
func SortRects(rects []Rect) {
	slices.SortFunc(rects, func(a, b Rect) int {
		return cmp.Or(cmp.Compare(a.Top, b.Top), cmp.Compare(a.Left, b.Left))
	})
}
