package heyawake

import (
	"slices"

	"github.com/gridrace/gridrace/game"
)

// Includes is for game.Includes.
func (b *board) Includes(other game.Board) bool {
	for cell, m := range other.(*board).marks {
		if m != white && m != b.marks[cell] {
			return false
		}
	}
	return true
}

// Labels is for game.Fingerprint. A cell's label is its colour: the rooms are clues, not the answer.
func (s solution) Labels() [][]int {
	labels := make([]int, len(s.black))
	for _, cell := range s.cells() {
		labels[cell] = 1
	}
	return slices.Collect(slices.Chunk(labels, s.puzzle.grid.Width))
}
