package shikaku

import (
	"context"
	"errors"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/explain"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

func (b *board) Hint(ctx context.Context, answer game.Solution) (game.Hint, error) {
	if err := ctx.Err(); err != nil {
		return game.Hint{}, err
	}
	solved, ok := answer.(*solution)
	if !ok {
		return game.Hint{}, errors.New("a hint needs the puzzle's own solution")
	}
	if b.Solved() {
		return game.Hint{}, errors.New("the board is already solved")
	}
	var right, wrong []grid.Rect
	for _, rect := range b.rects {
		if solved.has[rect] {
			right = append(right, rect)
		} else {
			wrong = append(wrong, rect)
		}
	}
	var (
		hint game.Hint
		rect grid.Rect
	)
	if len(wrong) > 0 {
		hint, rect = b.mistake(ctx, right, wrong)
	} else {
		hint, rect = explain.Next(ctx, b.puzzle.grid, right, solved.rects)
	}
	if err := ctx.Err(); err != nil {
		return game.Hint{}, err
	}
	// Drawing a rectangle again removes it, whatever lies on top.
	hint.Move = draw(rect)
	return hint, nil
}

// mistake explains one of the wrong rectangles, which are in the order drawn: the latest that breaks
// a rule, or else the first, from which the others may have followed.
func (b *board) mistake(ctx context.Context, right, wrong []grid.Rect) (game.Hint, grid.Rect) {
	shared := b.shared()
	for _, rect := range slices.Backward(wrong) {
		if shared.Meets(rect) || b.puzzle.fault(rect) != "" {
			return explain.BrokenRule(b.puzzle.grid, slices.Concat(right, wrong), rect), rect
		}
	}
	return explain.Misplaced(ctx, b.puzzle.grid, right, wrong[0]), wrong[0]
}

func (b *board) Agrees(answer game.Solution) bool {
	has := answer.(*solution).has
	return !slices.ContainsFunc(b.rects, func(rect grid.Rect) bool { return !has[rect] })
}
