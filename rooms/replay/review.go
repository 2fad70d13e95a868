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

// Mistake is a move that the solution does not have. A wrong move in a trial is none, but keeping it is.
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

// Technique names the drill for the step that was there to be found, or is "" if there is none.
func (s Stall) Technique(kind game.Kind) string {
	if s.Hint == nil {
		return ""
	}
	return game.TechniqueOf(kind, *s.Hint)
}

// Of reviews a run. If ctx ends, the review lacks some hints.
//
// It plays the moves once, and keeps only the boards that get a hint: four at most.
func Of(ctx context.Context, puzzle game.Puzzle, solution game.Solution, run race.Run) (r Review, err error) {
	r.Stalls = longestStalls(run)
	play := game.NewPlay(puzzle)
	boards := map[int]game.Board{0: play.Board()} // by the number of moves made
	for _, timed := range run.Moves {
		move, err := play.DecodeMove(timed.Move)
		if err != nil {
			return Review{}, err
		}
		play = play.Apply(move)
		n, board := play.Count(), play.Board()
		r.Progress = append(r.Progress, board.Progress())
		kept := keptBoard(play)
		switch {
		case r.Mistake == nil && !kept.Agrees(solution):
			r.Mistake = &Mistake{N: n, At: timed.At, Cost: run.Ended - timed.At}
			boards[n] = kept
		case r.Mistake != nil && !r.Mistake.Mended && kept.Agrees(solution):
			r.Mistake.Mended = true
			r.Mistake.Cost = timed.At - r.Mistake.At
		}
		if slices.ContainsFunc(r.Stalls, func(s Stall) bool { return s.N == n }) {
			boards[n] = board
			if !board.Agrees(solution) {
				boards[n] = kept // or else the hint would call a trial's move a mistake
			}
		}
	}

	if r.Mistake != nil {
		r.Mistake.Hint = hintOn(ctx, boards[r.Mistake.N], solution)
	}
	for i, stall := range r.Stalls {
		r.Stalls[i].Hint = hintOn(ctx, boards[stall.N], solution)
	}
	return r, nil
}

// keptBoard is the board without the moves of an open trial. A trial that solves the puzzle counts as kept.
func keptBoard(play game.Play) game.Board {
	base, open := play.Trial()
	if open && !play.Board().Solved() {
		return base
	}
	return play.Board()
}

// hintOn returns nil if the board is solved or ctx ends.
func hintOn(ctx context.Context, board game.Board, solution game.Solution) *game.Hint {
	hint, err := board.Hint(ctx, solution)
	if err != nil {
		return nil
	}
	return &hint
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
	// A review may be kept, and the clone lets go of the array that had a place for every move.
	return slices.Clone(stalls[:min(len(stalls), maxStalls)])
}
