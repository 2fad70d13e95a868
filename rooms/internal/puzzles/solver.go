package puzzles

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/reason"
)

// solveTimeout bounds the work on one puzzle. It also bounds the wait for a slot.
const solveTimeout = 5 * time.Second

// ErrBusy means that too many puzzles are being solved at once.
var ErrBusy = reason.New("solver_busy", "the server is busy solving other puzzles; try again in a moment")

// WithSolution solves a puzzle that is known to have one solution, and runs work on that. Both
// together must end within solveTimeout.
func (s *Supplier) WithSolution(ctx context.Context, puzzle game.Puzzle, imported bool, work func(context.Context, game.Solution) error) error {
	return s.limited(ctx, imported, func(ctx context.Context) error {
		solution, err := solve(ctx, puzzle)
		if err != nil {
			return err
		}
		return work(ctx, solution)
	})
}

// limited runs work under a deadline. Work on an imported puzzle can be long, so it first waits for
// a slot. Work on a generated puzzle is quick, and does not queue behind it.
func (s *Supplier) limited(ctx context.Context, imported bool, work func(context.Context) error) error {
	if imported {
		select {
		case s.solverSlots <- struct{}{}:
			defer func() { <-s.solverSlots }()
		case <-time.After(solveTimeout):
			return ErrBusy
		case <-ctx.Done():
			return ErrBusy
		}
	}
	ctx, cancel := context.WithTimeout(ctx, solveTimeout)
	defer cancel()
	return work(ctx)
}

// solve is for a puzzle that is known to have a solution, so it fails only by running out of time.
func solve(ctx context.Context, puzzle game.Puzzle) (game.Solution, error) {
	_, solution := puzzle.Solve(ctx)
	if solution == nil {
		return nil, ErrBusy
	}
	return solution, nil
}
