package generate

import (
	"context"
	"math"
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// maxFailedChanges is how many changes in a row may be of no use before the climb is given up.
const maxFailedChanges = 200

// climber lays a tiling, which is the solution, with a clue in each tile, and then climbs by small changes.
// While the level's techniques get stuck it changes what they could not place; once they finish it keeps
// the changes that add work. A change is local, so a flaw in one corner does not cost a whole large board.
type climber struct {
	*draft
	ctx        context.Context
	turnedFree grid.Set // the free cells, after a half turn
	clueCells  grid.Set // with those that wait for a tile
	state      deduce.State

	targets []int     // the tiles worth changing, by the last evaluation; all of them if it is empty
	best    snapshot  // the highest score so far
	area    grid.Rect // the part of the board that is being worked on
	frozen  int       // no change may touch the tiles before this index

	shapes []shape // scratch
	found  []int   // scratch
}

type snapshot struct {
	tiles     []grid.Rect
	clues     []grid.Clue
	clueCells grid.Set
	targets   []int
}

func newClimber(ctx context.Context, d *draft) *climber {
	return &climber{draft: d, ctx: ctx, turnedFree: make(grid.Set, d.size), clueCells: make(grid.Set, d.size)}
}

func (c *climber) attempt() bool {
	if c.level == deduce.Expert {
		return c.attemptExpert()
	}
	return c.start(c.grid().Bounds()) && c.climb(c.patience(), c.evaluate)
}

// start lays new tiles over a part of the board. On a symmetric board it must be its own opposite.
func (c *climber) start(area grid.Rect) bool {
	c.tiles, c.clues, c.frozen = c.tiles[:0], c.clues[:0], 0
	clear(c.clueCells)
	return c.fillAround(area)
}

// fillAround lays tiles over the cells of an area that have none.
func (c *climber) fillAround(area grid.Rect) bool {
	c.area = area
	clear(c.free)
	clear(c.turnedFree)
	c.free.Add(area)
	c.turnedFree.Add(c.opposite(area))
	for _, tile := range c.tiles {
		c.free.Remove(tile)
		c.turnedFree.Remove(c.opposite(tile))
	}
	return c.fill(area.Area()) && c.looksRight()
}

// climb changes the puzzle until evaluate says that it is done, and keeps each change that does not lower the
// score. It gives up when so many evaluations in a row have not raised it, and leaves the best puzzle in place.
func (c *climber) climb(patience int, evaluate func() (score int, done bool)) bool {
	best := math.MinInt
	for stale := 0; c.ctx.Err() == nil; stale++ {
		score, done := evaluate()
		if done {
			return true
		}
		if score > best {
			best, stale = score, 0
		}
		if score == best {
			c.keep()
		}
		if stale == patience || !c.changeBest() {
			c.restore()
			break
		}
	}
	return false
}

func (c *climber) keep() {
	c.best.tiles = append(c.best.tiles[:0], c.tiles...)
	c.best.clues = append(c.best.clues[:0], c.clues...)
	c.best.clueCells = append(c.best.clueCells[:0], c.clueCells...)
	c.best.targets = append(c.best.targets[:0], c.targets...)
}

func (c *climber) restore() {
	c.tiles = append(c.tiles[:0], c.best.tiles...)
	c.clues = append(c.clues[:0], c.best.clues...)
	copy(c.clueCells, c.best.clueCells)
	clear(c.free)
	clear(c.turnedFree)
}

// changeBest makes a puzzle that differs a little from the best one: a clue has moved, or a few tiles are new.
func (c *climber) changeBest() bool {
	for range maxFailedChanges {
		c.restore()
		tile := c.rng.IntN(len(c.tiles))
		if targets := c.best.targets; len(targets) > 0 {
			tile = targets[c.rng.IntN(len(targets))]
		}
		if tile < c.frozen {
			continue
		}
		if c.rng.IntN(4) == 0 {
			c.moveClue(tile)
		} else if !c.retile(tile) {
			continue
		}
		if c.hasNewClue() && c.looksRight() {
			return true
		}
	}
	return false
}

// hasNewClue reports whether the puzzle differs from the best one. Laying afresh often gives the same tiles.
func (c *climber) hasNewClue() bool {
	for i, clue := range c.clues {
		unmoved := i < len(c.best.clues) && clue == c.best.clues[i]
		if !unmoved && !slices.Contains(c.best.clues, clue) {
			return true
		}
	}
	return false
}

// evaluate scores the puzzle: below zero by the number of clues that the level cannot place, and otherwise by
// the work they take. It is done when it needs enough steps of the level itself.
func (c *climber) evaluate() (score int, done bool) {
	c.state.Reset(c.grid())
	effort := c.state.RunContext(c.ctx, c.level)
	c.targetOpenClues()
	if !c.state.Solved() {
		return -len(c.state.Open()), false
	}
	return work(effort), effort.Steps[c.level] >= c.stepsWanted()
}

func (c *climber) targetOpenClues() { c.targets = append(c.targets[:0], c.state.Open()...) }

func work(effort deduce.Effort) int {
	return effort.Steps[deduce.Medium] + 10*effort.Steps[deduce.Hard]
}

// patience is how many evaluations may fail to raise the score before the tiling is given up.
func (c *climber) patience() int { return 2 * len(c.tiles) }

// stepsWanted grows with the size, so that one hard step does not raise a whole large puzzle's level.
func (c *climber) stepsWanted() int {
	switch c.level {
	case deduce.Medium:
		return c.size / 3
	case deduce.Hard:
		return c.size / 4
	}
	return 1
}
