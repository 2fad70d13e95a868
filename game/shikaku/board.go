package shikaku

import (
	"iter"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

type board struct {
	puzzle    *puzzle
	rects     []grid.Rect // in the order drawn
	edges     edgeSet     // the player's edge marks
	validArea int         // cells under rectangles that break no rule
}

// withRects returns a board with the same edge marks and other rectangles.
func (b *board) withRects(rects []grid.Rect) *board {
	next := &board{puzzle: b.puzzle, rects: rects, edges: b.edges}
	shared := next.shared()
	for _, rect := range rects {
		if !shared.Meets(rect) && b.puzzle.fault(rect) == "" {
			next.validArea += rect.Area()
		}
	}
	return next
}

// shared is the cells under two or more rectangles.
func (b *board) shared() grid.Set {
	return grid.Shared(b.puzzle.grid.Bounds(), b.rects)
}

// drawnArea is the sum of the rectangles' areas.
func (b *board) drawnArea() (area int) {
	for _, rect := range b.rects {
		area += rect.Area()
	}
	return area
}

func (b *board) MarshalJSON() ([]byte, error) {
	out := []byte("[")
	for i, rect := range b.rects {
		if i > 0 {
			out = append(out, ',')
		}
		out = rect.AppendJSON(out)
	}
	return append(out, ']'), nil
}

func (b *board) Apply(move game.Move) (next game.Board, changed bool) {
	switch m := move.(type) {
	case draw:
		if i := slices.Index(b.rects, grid.Rect(m)); i >= 0 {
			return b.without(i), true
		}
		return b.withRects(slices.Concat(b.rects, []grid.Rect{grid.Rect(m)})), true
	case erase:
		for i, rect := range slices.Backward(b.rects) {
			if rect.Has(m[0], m[1]) {
				return b.without(i), true
			}
		}
	case markEdges:
		return b.markEdges(m)
	}
	return b, false
}

func (b *board) without(i int) *board {
	return b.withRects(slices.Concat(b.rects[:i], b.rects[i+1:]))
}

func (b *board) Blank() bool { return len(b.rects) == 0 && len(b.edges) == 0 }

// Solved only compares areas. If valid rectangles cover the board, there is no other rectangle, because
// it would overlap one of them and make that one invalid.
func (b *board) Solved() bool { return b.validArea == b.puzzle.grid.Bounds().Area() }

func (b *board) Progress() float64 {
	return float64(b.validArea) / float64(b.puzzle.grid.Bounds().Area())
}

func (b *board) Violations() iter.Seq[game.Violation] {
	return func(yield func(game.Violation) bool) {
		if b.validArea == b.drawnArea() { // as after most moves
			return
		}
		shared := b.shared()
		for _, rect := range b.rects {
			if shared.Meets(rect) && !yield(game.Violation{Rule: "overlap", Cells: rect.Cells()}) {
				return
			}
			if rule := b.puzzle.fault(rect); rule != "" && !yield(game.Violation{Rule: rule, Cells: rect.Cells()}) {
				return
			}
		}
	}
}

func (b *board) Unmet() iter.Seq[game.Violation] {
	return func(yield func(game.Violation) bool) {
		uncovered := make(grid.Set, b.puzzle.grid.Height)
		uncovered.Add(b.puzzle.grid.Bounds())
		for _, rect := range b.rects {
			uncovered.Remove(rect)
		}
		if cells := uncovered.Cells(); len(cells) > 0 {
			yield(game.Violation{Rule: "uncovered", Cells: cells})
		}
	}
}
