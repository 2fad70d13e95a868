package shikaku

import (
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// Diff is for game.Play. Its patch replaces the rectangles that lie between those with which both
// boards begin and those with which both end. After a move that is one rectangle.
func (b *board) Diff(target game.Board) func(game.Board) game.Board {
	to := target.(*board)
	most := min(len(b.rects), len(to.rects))
	head := 0
	for head < most && b.rects[head] == to.rects[head] {
		head++
	}
	tail := 0
	for head+tail < most && b.rects[len(b.rects)-1-tail] == to.rects[len(to.rects)-1-tail] {
		tail++
	}
	// The clone lets go of the rest of the target's rectangles.
	middle := slices.Clone(to.rects[head : len(to.rects)-tail])
	return splice{head: head, tail: tail, middle: middle, validArea: to.validArea}.apply
}

// splice keeps a board's first and last rectangles, and puts others between them.
type splice struct {
	head, tail int // how many to keep
	middle     []grid.Rect
	validArea  int // of the board that results
}

func (s splice) apply(from game.Board) game.Board {
	b := from.(*board)
	rects := slices.Concat(b.rects[:s.head], s.middle, b.rects[len(b.rects)-s.tail:])
	return &board{puzzle: b.puzzle, rects: rects, validArea: s.validArea}
}
