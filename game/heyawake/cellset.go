package heyawake

import (
	"iter"
	"math/bits"
	"slices"
)

// cellSet is an immutable set of cells, with a bit for each from its first to its last.
// A player's moves are kept for the whole race. As a set, a move that paints a 50×50 board holds
// 320 bytes, where a list of its cells holds 20,000.
type cellSet struct {
	first int // the cell of the lowest bit
	words []uint64
}

// newCellSet takes cells in any order, and with repeats.
func newCellSet(cells []int) cellSet {
	if len(cells) == 0 {
		return cellSet{}
	}
	first, last := slices.Min(cells), slices.Max(cells)
	words := make([]uint64, (last-first)/64+1)
	for _, cell := range cells {
		bit := cell - first
		words[bit/64] |= 1 << (bit % 64)
	}
	return cellSet{first, words}
}

// all yields the cells in row order.
func (s cellSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s.words {
			for rest := word; rest != 0; rest &= rest - 1 {
				if !yield(s.first + 64*i + bits.TrailingZeros64(rest)) {
					return
				}
			}
		}
	}
}
