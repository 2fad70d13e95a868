// Package replay reviews a run: how it progressed, where it went wrong, and where it stalled.
package replay

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	maxStalls = 3
	minStall  = 2000 // ms
)

// Review is what there is to learn from a run. Times are milliseconds since the reveal.
type Review struct {
	Progress []float64 // after each move
	Mistake  *Mistake  // the first
	Stalls   []Stall   // the longest first
}

// Mistake is a move that the solution does not have.
type Mistake struct {
	N      int // the move's number
	At     int64
	Cost   int64 // until the board was right again, or the run ended
	Mended bool
	Hint   *game.Hint // nil if there was no time to work it out
}

// Stall is a wait between moves.
type Stall struct {
	N          int // the last move before it
	At, Length int64
	Hint       *game.Hint // what could have been done; nil if there was no time to work it out
}

// Of reviews a run. If ctx ends, the review lacks some hints.
func Of(ctx context.Context, puzzle game.Puzzle, solution game.Solution, run race.Run) (r Review, err error) {
	play := game.NewPlay(puzzle)
	boards := []game.Board{play.Board()} // boards[n] is the board after n moves
	for _, timed := range run.Moves {
		move, err := play.DecodeMove(timed.Move)
		if err != nil {
			return r, err
		}
		play = play.Apply(move)
		boards = append(boards, play.Board())
		r.Progress = append(r.Progress, play.Board().Progress())
	}
	r.Mistake = firstMistake(run, boards, solution)
	r.Stalls = longestStalls(run)

	hintAfter := func(n int) *game.Hint {
		if hint, err := boards[n].Hint(ctx, solution); err == nil {
			return &hint
		}
		return nil
	}
	if r.Mistake != nil {
		r.Mistake.Hint = hintAfter(r.Mistake.N)
	}
	for i, stall := range r.Stalls {
		r.Stalls[i].Hint = hintAfter(stall.N)
	}
	return r, nil
}

// firstMistake returns nil if every board agrees with the solution. boards[n] is the board after n moves.
func firstMistake(run race.Run, boards []game.Board, solution game.Solution) *Mistake {
	var mistake *Mistake
	for i, timed := range run.Moves {
		agrees := boards[i+1].Agrees(solution)
		if mistake == nil && !agrees {
			mistake = &Mistake{N: i + 1, At: timed.At, Cost: run.Ended - timed.At}
		} else if mistake != nil && agrees {
			mistake.Mended = true
			mistake.Cost = timed.At - mistake.At
			break
		}
	}
	return mistake
}

// longestStalls also considers the waits before the first move and after the last.
func longestStalls(run race.Run) []Stall {
	var stalls []Stall
	var last int64
	for i, timed := range run.Moves {
		stalls = append(stalls, Stall{N: i, At: last, Length: timed.At - last})
		last = timed.At
	}
	stalls = append(stalls, Stall{N: len(run.Moves), At: last, Length: run.Ended - last})
	stalls = slices.DeleteFunc(stalls, func(s Stall) bool { return s.Length < minStall })
	slices.SortStableFunc(stalls, func(a, b Stall) int { return cmp.Compare(b.Length, a.Length) })
	return stalls[:min(len(stalls), maxStalls)]
}
