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
	rects, ok := answer.(solution)
	if !ok {
		return game.Hint{}, errors.New("a hint needs the puzzle's own solution")
	}
	if b.Solved() {
		return game.Hint{}, errors.New("the board is already solved")
	}
	var right, wrong []grid.Rect
	for _, rect := range b.rects {
		if slices.Contains(rects, rect) {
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
		hint, rect = explain.Mistake(b.puzzle.grid, right, wrong)
	} else {
		hint, rect = explain.Next(ctx, b.puzzle.grid, right, rects)
	}
	if err := ctx.Err(); err != nil {
		return game.Hint{}, err
	}
	// Drawing a rectangle again removes it, whatever lies on top.
	hint.Move = draw(rect)
	hint.Cells = rect.Cells()
	return hint, nil
}

func (b *board) Agrees(answer game.Solution) bool {
	return !slices.ContainsFunc(b.rects, func(rect grid.Rect) bool { return !slices.Contains(answer.(solution), rect) })
}
