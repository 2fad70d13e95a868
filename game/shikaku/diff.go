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
	return splice{
		head:      head,
		tail:      tail,
		middle:    runsOf(b.rects[head:len(b.rects)-tail], to.rects[head:len(to.rects)-tail]),
		flips:     b.edges.xor(to.edges),
		validArea: to.validArea,
	}.apply
}

// splice keeps a board's first and last rectangles, and puts others between them.
type splice struct {
	head, tail int // how many to keep
	middle     []run
	flips      edgeSet // the edges to mark or clear
	validArea  int     // of the board that results
}

// run is some consecutive rectangles of those that a splice replaces or, if it is empty, one new rectangle.
type run struct {
	start, end int32
	added      grid.Rect
}

// runsOf describes the target's rectangles in terms of the source's. A short trial can change both ends
// of a long list. Copying all that lies between them would make a history quadratic in its moves.
func runsOf(source, target []grid.Rect) []run {
	if len(target) == 0 {
		return nil
	}
	indexOf := make(map[grid.Rect]int32, len(source)) // a board has no rectangle twice
	for i, rect := range source {
		indexOf[rect] = int32(i)
	}
	var runs []run
	for _, rect := range target {
		i, found := indexOf[rect]
		last := len(runs) - 1
		switch {
		case !found:
			runs = append(runs, run{added: rect})
		case last >= 0 && !runs[last].isNew() && runs[last].end == i:
			runs[last].end++
		default:
			runs = append(runs, run{start: i, end: i + 1})
		}
	}
	return runs
}

func (r run) isNew() bool { return r.start == r.end }

func (s splice) apply(from game.Board) game.Board {
	b := from.(*board)
	replaced := b.rects[s.head : len(b.rects)-s.tail]
	var middle []grid.Rect
	for _, r := range s.middle {
		if r.isNew() {
			middle = append(middle, r.added)
		} else {
			middle = append(middle, replaced[r.start:r.end]...)
		}
	}
	rects := slices.Concat(b.rects[:s.head], middle, b.rects[len(b.rects)-s.tail:])
	return &board{puzzle: b.puzzle, rects: rects, edges: b.edges.xor(s.flips), validArea: s.validArea}
}
