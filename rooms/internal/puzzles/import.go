package puzzles

import (
	"context"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

// Why a puzzle is not fit for a race.
var (
	errNoSolution    = badPuzzle(reason.New("no_solution", "this puzzle has no solution; check that all of it was copied"))
	errManySolutions = badPuzzle(reason.New("many_solutions", "this puzzle has more than one solution; check that all of it was copied"))
	errNothingToDo   = badPuzzle(reason.New("already_solved", "this puzzle's solution is the empty board, so there is nothing to race"))
	errTooHard       = badPuzzle(reason.Define("solver_timed_out", "this puzzle could not be proved to have one solution within {seconds:%d}s").
				With(int(solveTimeout.Seconds())))
)

func badPuzzle(cause error) error { return race.Refuse("bad_puzzle", cause) }

// Import reads a link, a game ID or a record, and refuses a puzzle that is not fit for a race.
func (s *Supplier) Import(ctx context.Context, text string) (puzzle game.Puzzle, err error) {
	err = s.limited(ctx, true, func(ctx context.Context) (err error) {
		puzzle, err = kinds.Parse(text) // in the slot, since a long text can be read in many ways
		if err != nil {
			return badPuzzle(err)
		}
		verdict, _ := puzzle.Solve(ctx)
		switch {
		case verdict == game.None:
			return errNoSolution
		case verdict == game.Multiple:
			return errManySolutions
		case verdict == game.Timeout:
			return errTooHard
		case puzzle.Empty().Solved():
			return errNothingToDo
		}
		return nil
	})
	return puzzle, err
}
