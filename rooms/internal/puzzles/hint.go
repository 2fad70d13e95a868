package puzzles

import (
	"context"
	"sync/atomic"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/race"
)

// SolutionCache keeps a room's solution in memory from a race's first hint on. A solution is never
// stored. The zero SolutionCache is empty.
type SolutionCache struct{ last atomic.Pointer[solvedPuzzle] }

type solvedPuzzle struct {
	puzzle   game.Puzzle
	solution game.Solution
}

func (c *SolutionCache) solve(ctx context.Context, puzzle game.Puzzle) (game.Solution, error) {
	if last := c.last.Load(); last != nil && last.puzzle == puzzle {
		return last.solution, nil
	}
	solution, err := solve(ctx, puzzle)
	if err == nil {
		c.last.Store(&solvedPuzzle{puzzle, solution})
	}
	return solution, err
}

// Hint works out the next step on a viewer's own board.
func (s *Supplier) Hint(ctx context.Context, view race.View, cache *SolutionCache) (*game.Hint, error) {
	var hint game.Hint
	err := s.limited(ctx, view.Imported != nil, func(ctx context.Context) error {
		solution, err := cache.solve(ctx, view.Puzzle)
		if err != nil {
			return err
		}
		hint, err = view.Own.Board().Hint(ctx, solution)
		if ctx.Err() != nil {
			return ErrBusy
		}
		return err
	})
	return &hint, err
}
