// Package bots writes scripts that solve a puzzle as a person would: by the same steps that hints
// teach, with more thought for the harder ones.
package bots

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/race"
)

// Times are in milliseconds, for a bot whose slowness is 1. They are chosen, not fitted to people.
const (
	firstLook = 2500 // reading the puzzle, before the first step
	perMove   = 500  // making a move, once the step is found
	perCell   = 80   // added for each cell of the move
	spread    = 0.45 // the standard deviation of the logarithm of a thinking time
)

var (
	// thinking is the median time to find a step, by its level. A step that no technique finds has no level.
	thinking = map[game.Difficulty]float64{game.Easy: 2200, game.Medium: 7000, game.Hard: 18_000, game.Expert: 45_000, "": 30_000}
	// slowness multiplies every time, by strength from the weakest.
	slowness = [race.Strengths]float64{2.4, 1.5, 0.9, 0.5}
)

// Steps follows hints from the empty board to the solution.
func Steps(ctx context.Context, puzzle game.Puzzle, solution game.Solution) (steps []game.Hint, err error) {
	board := puzzle.Empty()
	for !board.Solved() {
		step, err := board.Hint(ctx, solution)
		if err != nil {
			return nil, err
		}
		board, _ = board.Apply(step.Move)
		steps = append(steps, step)
	}
	return steps, nil
}

// Script times the steps for one bot, whose strength is from 1 to race.Strengths.
func Script(steps []game.Hint, strength int, rng *rand.Rand) (script race.Script, err error) {
	at := float64(firstLook)
	for _, step := range steps {
		at += thinking[step.Level]*math.Exp(spread*rng.NormFloat64()) + perMove + perCell*float64(len(step.Cells))
		move, err := step.Move.MarshalJSON()
		if err != nil {
			return nil, err
		}
		script = append(script, race.TimedMove{At: int64(at * slowness[strength-1]), Move: move})
	}
	return script, nil
}
