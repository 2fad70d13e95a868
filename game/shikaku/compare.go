package shikaku

import (
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// Includes is for game.Includes.
func (b *board) Includes(other game.Board) bool {
	drawn := make(map[grid.Rect]bool, len(b.rects))
	for _, rect := range b.rects {
		drawn[rect] = true
	}
	return !slices.ContainsFunc(other.(*board).rects, func(rect grid.Rect) bool { return !drawn[rect] })
}

// Labels is for game.Fingerprint. A cell's label is its rectangle.
func (s *solution) Labels() [][]int {
	var width, height int
	for _, rect := range s.rects {
		width = max(width, int(rect.Left)+rect.Width())
		height = max(height, int(rect.Top)+rect.Height())
	}
	labels := make([]int, width*height)
	for label, rect := range s.rects {
		for _, cell := range rect.Cells() {
			labels[cell[0]*width+cell[1]] = label
		}
	}
	return slices.Collect(slices.Chunk(labels, width))
}
