package generate

import (
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// climber makes medium and hard puzzles. It lays a tiling, which is the solution, puts a clue in
// each tile, and then moves clues within their tiles. While the level's techniques get stuck it
// moves a clue that they could not place; once they finish it keeps the moves that add work.
type climber struct {
	*draft
	partner []int // by tile, when symmetric
	state   deduce.State

	kept  []grid.Clue // the best clues so far
	stuck []int       // those of them that deduction could not place

	shapes []shape // scratch
	found  []int   // scratch
}

func (c *climber) attempt() bool { return c.tile() && (!c.symmetric || c.pairTiles()) && c.climb() }

// climb moves clues by hill climbing until the puzzle is of the right level. It gives up on a tiling when
// the score has stopped rising, since some tilings are ambiguous, or easy, wherever their clues go.
func (c *climber) climb() bool {
	c.clues = slices.Grow(c.clues[:0], len(c.tiles))[:len(c.tiles)]
	for tile := range c.tiles {
		c.moveClue(tile)
	}
	best := -len(c.tiles) - 1
	for stale := 0; stale < c.maxStaleMoves(best); stale++ {
		score, done := c.evaluate()
		if done {
			return true
		}
		if score > best {
			best, stale = score, 0
		}
		if score == best {
			c.kept = append(c.kept[:0], c.clues...)
			c.stuck = append(c.stuck[:0], c.state.Open()...)
		} else {
			copy(c.clues, c.kept)
		}
		c.moveOneClue()
	}
	return false
}

// maxStaleMoves is how many moves in a row may fail to raise the score before the tiling is given up.
func (c *climber) maxStaleMoves(score int) int {
	if score < 0 {
		return 8
	}
	return len(c.tiles)
}

// moveOneClue moves a clue: one that deduction could not place, if there is any.
func (c *climber) moveOneClue() {
	for range 4 { // a draw may land where the clue already is
		tile := c.rng.IntN(len(c.tiles))
		if len(c.stuck) > 0 {
			tile = c.stuck[c.rng.IntN(len(c.stuck))]
		}
		before := c.clues[tile]
		c.moveClue(tile)
		if c.clues[tile] != before {
			return
		}
	}
}

// evaluate scores the clues: below zero by the number that the level cannot place, and otherwise by
// the work they take. They are done when they need enough steps of the level itself.
func (c *climber) evaluate() (score int, done bool) {
	c.state.Reset(c.grid())
	effort := c.state.Run(c.level)
	if !c.state.Solved() {
		return -len(c.state.Open()), false
	}
	return effort[deduce.Medium] + 10*effort[deduce.Hard], effort[c.level] >= c.stepsWanted()
}

// stepsWanted grows with the size, so that one hard step does not raise a whole large puzzle's level.
func (c *climber) stepsWanted() int {
	if c.level == deduce.Medium {
		return c.size / 3
	}
	return c.size / 4
}
