// Package suspects finds runs that look as if a script played them, for a moderator to judge.
package suspects

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/moderation"
	"github.com/gridrace/gridrace/rooms/race"
)

// A burst is most of a run's moves, made faster than a hand can, in a small part of the run's time. These
// figures are chosen, not fitted to people.
const (
	burstShare    = 0.8 // of the moves, so that a first or last move made apart hides nothing
	minBurstMoves = 5
	maxBurstGap   = 120 // milliseconds between moves, on average
	minWaitFactor = 2   // the rest of the run takes this many times as long as the burst
)

// rhythmParts is the length of Evidence.Rhythm.
const rhythmParts = 40

// Finder is safe for concurrent use.
type Finder struct {
	Moderation moderation.Moderation
	Puzzles    *puzzles.Supplier
	Off        bool // for a server that sets no least time, such as one under a load test
}

// Flag is the settle.Consumer that queues a result's suspect runs.
func (f Finder) Flag(ctx context.Context, _ string, result *race.Result) error {
	if f.Off {
		return nil
	}
	var errs []error
	for _, run := range result.Runs {
		evidence, err := f.examine(ctx, result, run)
		if evidence != nil {
			err = f.Moderation.Flag(ctx, run.Player, result.ID, *evidence)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// examine returns nil for a run that is not suspect.
func (f Finder) examine(ctx context.Context, result *race.Result, run race.Run) (*moderation.Evidence, error) {
	if !run.Human() || run.Status != race.Solved || len(run.Moves) == 0 {
		return nil, nil
	}
	if run.TooFast && (result.Counts || result.Mode.Rated()) { // such a run is what stops a match from counting
		return evidenceOf(run, run.Moves), nil
	}
	burst := densest(run.Moves)
	if !result.Counts || !isBurst(burst, run.Ended) {
		return nil, nil
	}
	flawless, err := f.isFlawless(ctx, result, run) // last, because it needs the solver
	if !flawless {
		return nil, err
	}
	return evidenceOf(run, burst), nil
}

func span(moves race.Script) int64 { return moves[len(moves)-1].At - moves[0].At }

// densest is the stretch of burstShare of the moves that takes the least time.
func densest(moves race.Script) race.Script {
	length := min(len(moves), max(minBurstMoves, int(burstShare*float64(len(moves)))))
	best := moves[:length]
	for start := range len(moves) - length + 1 {
		if stretch := moves[start : start+length]; span(stretch) < span(best) {
			best = stretch
		}
	}
	return best
}

func isBurst(moves race.Script, ended int64) bool {
	fast := span(moves) < maxBurstGap*int64(len(moves)-1)
	waited := ended-span(moves) >= minWaitFactor*span(moves)
	return len(moves) >= minBurstMoves && fast && waited
}

// isFlawless reports whether every board of a run agrees with the solution. Moves that a person made offline
// arrive in a burst too, and a slip among them is what tells them from a script's.
func (f Finder) isFlawless(ctx context.Context, result *race.Result, run race.Run) (flawless bool, err error) {
	puzzle, err := kinds.Decode(result.Puzzle)
	if err != nil {
		return false, err
	}
	err = f.Puzzles.WithSolution(ctx, puzzle, result.Imported, func(_ context.Context, solution game.Solution) error {
		flawless, err = alwaysAgrees(puzzle, solution, run.Moves)
		return err
	})
	return flawless, err
}

func alwaysAgrees(puzzle game.Puzzle, solution game.Solution, moves race.Script) (bool, error) {
	play := game.NewPlay(puzzle)
	for _, timed := range moves {
		move, err := play.DecodeMove(timed.Move)
		if err != nil {
			return false, err
		}
		play = play.Apply(move)
		if !play.Board().Agrees(solution) {
			return false, nil
		}
	}
	return true, nil
}

func evidenceOf(run race.Run, burst race.Script) *moderation.Evidence {
	rhythm := make([]int, rhythmParts)
	for _, move := range run.Moves {
		part := move.At * rhythmParts / max(1, run.Ended)
		rhythm[min(max(0, part), rhythmParts-1)]++
	}
	return &moderation.Evidence{TooFast: run.TooFast, Ended: run.Ended, Moves: len(burst), Burst: span(burst), Rhythm: rhythm}
}
