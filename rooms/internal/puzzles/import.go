package puzzles

import (
	"context"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/event"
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

// The limits of a pasted list.
const (
	maxListLines   = 2000
	maxListPuzzles = event.MaxRounds
)

var (
	errLongList    = badPuzzle(reason.Define("list_too_long", "a list of puzzles has at most {max:%d} lines").With(maxListLines))
	errManyPuzzles = badPuzzle(reason.Define("too_many_puzzles", "a list has at most {max:%d} puzzles, and this one comes after them").With(maxListPuzzles))

	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

func badPuzzle(cause error) error { return race.Refuse("bad_puzzle", cause) }

// Import reads a link, a game ID or a record, and refuses a puzzle that is not fit for a race.
func (s *Supplier) Import(ctx context.Context, text string) (puzzle game.Puzzle, err error) {
	err = s.limited(ctx, true, func(ctx context.Context) (err error) {
		puzzle, err = kinds.Parse(text) // in the slot, since a long text can be read in many ways
		if err != nil {
			return badPuzzle(err)
		}
		return checkFit(ctx, puzzle)
	})
	return puzzle, err
}

// ImportAll is Import for each puzzle in a list. A line that is no fit puzzle has an error of its own.
func (s *Supplier) ImportAll(ctx context.Context, text string) (list []kinds.Parsed, err error) {
	lines := strings.Split(lineEnds.Replace(text), "\n")
	if len(lines) > maxListLines {
		return nil, errLongList
	}
	err = s.limited(ctx, true, func(context.Context) error {
		list = parseList(lines)
		return nil
	})
	if err != nil {
		return nil, err
	}
	puzzles := 0
	for i := range list {
		item := &list[i]
		if item.Err != nil {
			item.Err = badPuzzle(item.Err)
			continue
		}
		puzzles++
		if puzzles > maxListPuzzles {
			item.Err = errManyPuzzles
			continue
		}
		item.Err = s.limited(ctx, true, func(ctx context.Context) error { return checkFit(ctx, item.Puzzle) })
	}
	return list, nil
}

func checkFit(ctx context.Context, puzzle game.Puzzle) error {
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
}
