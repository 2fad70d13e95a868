package heyawake

import "slices"

// run is a straight span of cells that may not be all white, as it stands on a board. A puzzle keeps its runs only
// as masks, since lists of their cells would be half of its memory.
type run struct {
	line     int
	span     uint64 // its positions along the line
	hasBlack bool
	allDots  bool
}

// runs yields those of the rows from top to bottom, and then those of the columns from left to right.
func (b *board) runs(yield func(run) bool) {
	for line, spans := range b.puzzle.grid.Runs {
		blacks, dots := b.marksAlong(line)
		for _, span := range spans {
			if !yield(run{line: line, span: span, hasBlack: blacks&span != 0, allDots: dots&span == span}) {
				return
			}
		}
	}
}

// marksAlong returns the positions of a line's black cells and of its dots, as masks.
func (b *board) marksAlong(line int) (blacks, dots uint64) {
	first, stride, length := b.puzzle.grid.Line(line)
	for position := range length {
		switch b.marks[first+stride*position] {
		case black:
			blacks |= 1 << position
		case dot:
			dots |= 1 << position
		case white:
		}
	}
	return blacks, dots
}

func (b *board) cellsOf(r run) []int { return slices.Collect(b.puzzle.grid.Span(r.line, r.span)) }
