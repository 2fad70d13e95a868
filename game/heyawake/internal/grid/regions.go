package grid

import (
	"iter"
	"sync"

	"github.com/gridrace/gridrace/game"
)

// scratch is the working memory of EachRegion.
type scratch struct {
	seen   [game.MaxSide * game.MaxSide]bool
	region [game.MaxSide * game.MaxSide]int16
}

// scratches are reused because every move of a log is judged. On a 50×50 board they would be more than
// half of the garbage of folding it: without the pool, a node that settled and reviewed 10,000 moves
// grew by 42 to 54 MiB, against 26 to 31.
var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Regions splits the board into its edge-connected regions of cells with equal values. The regions
// are ordered by first cell and each starts with that cell; the rest are in no order.
func Regions[T comparable](width int, values []T) [][]int {
	var regions [][]int
	cells := make([]int, 0, len(values)) // of all the regions, one after another
	for region := range EachRegion(width, values) {
		start := len(cells)
		for _, cell := range region {
			cells = append(cells, int(cell))
		}
		regions = append(regions, cells[start:len(cells):len(cells)])
	}
	return regions
}

// EachRegion yields what Regions returns, for a caller that keeps none of it: each region is
// overwritten by the next.
func EachRegion[T comparable](width int, values []T) iter.Seq[[]int16] {
	return func(yield func([]int16) bool) {
		memory := scratches.Get().(*scratch)
		defer scratches.Put(memory)
		seen := memory.seen[:len(values)]
		clear(seen)
		for first, value := range values {
			if seen[first] {
				continue
			}
			region := memory.region[:0]
			visit := func(onBoard bool, cell int) {
				if onBoard && !seen[cell] && values[cell] == value {
					seen[cell] = true
					region = append(region, int16(cell))
				}
			}
			visit(true, first)
			for i := 0; i < len(region); i++ { //nolint:intrange // the region grows in the loop
				cell := int(region[i])
				col := cell % width
				visit(cell >= width, cell-width)
				visit(col > 0, cell-1)
				visit(col < width-1, cell+1)
				visit(cell+width < len(values), cell+width)
			}
			if !yield(region) {
				return
			}
		}
	}
}
