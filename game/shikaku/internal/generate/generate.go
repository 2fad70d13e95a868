// Package generate makes Shikaku puzzles of a given level.
//
// Every puzzle is finished by deduction, which never guesses, so it has no other solution.
package generate

import (
	"context"
	"math/rand/v2"

	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// minSymmetricSize is the smallest board that may be symmetric. On smaller ones, symmetry leaves too few puzzles.
const minSymmetricSize = 7

// maxBacktrackedSize is the largest easy board that backtracking makes faster than climbing does.
const maxBacktrackedSize = 10

// areaWeight is how readily a rectangle of each area is laid. Gaps force small rectangles on a
// tiling anyway, so those weigh little; areas with many shapes make the best clues.
// Easy boards lean to smaller ones, which have fewer options to look through.
var areaWeight = [...][21]int{
	deduce.Easy:   {2: 6, 3: 30, 4: 28, 5: 18, 6: 24, 7: 5, 8: 13, 9: 14, 10: 6, 12: 5, 15: 2, 16: 2},
	deduce.Medium: {2: 3, 3: 18, 4: 24, 5: 14, 6: 28, 7: 5, 8: 22, 9: 20, 10: 11, 12: 12, 14: 3, 15: 5, 16: 5, 18: 2, 20: 2},
	deduce.Hard:   {2: 2, 3: 14, 4: 22, 5: 12, 6: 28, 7: 5, 8: 24, 9: 22, 10: 12, 12: 14, 14: 3, 15: 6, 16: 6, 18: 2, 20: 2},
}

// maxTwos is how many of the clues may be 2s, which are dull to place.
func maxTwos(clues int) int { return clues * 3 / 10 }

// draft is a puzzle being made.
type draft struct {
	size      int
	level     deduce.Level
	symmetric bool // a half turn takes the clues' cells to each other
	rng       *rand.Rand

	tiles []grid.Rect // the solution
	clues []grid.Clue // by tile
	free  grid.Set    // the cells under no tile
}

// Puzzle makes a square puzzle and its solution. It fails only when ctx ends.
func Puzzle(ctx context.Context, size int, level deduce.Level, rng *rand.Rand) (grid.Grid, []grid.Rect, error) {
	// The style is drawn once: drawn for each attempt, the style that is easier to make would win.
	symmetric := size >= minSymmetricSize && rng.IntN(4) < 3
	d := &draft{size: size, level: level, symmetric: symmetric, rng: rng, free: make(grid.Set, size)}
	climber := newClimber(ctx, d)
	attempt := climber.attempt
	if level == deduce.Easy && size <= maxBacktrackedSize {
		attempt = newBacktracker(d).attempt
	}
	for ctx.Err() == nil {
		if !attempt() {
			continue
		}
		d.turn()
		grid.SortClues(d.clues)
		grid.SortRects(d.tiles)
		// Hints break ties by position, so a turned puzzle can have longer ones.
		if level < deduce.Expert || climber.hasShortHints() {
			return d.grid(), d.tiles, nil
		}
	}
	return grid.Grid{}, nil, ctx.Err()
}

func (d *draft) grid() grid.Grid { return grid.Grid{Width: d.size, Height: d.size, Clues: d.clues} }

// weights is the level's row of areaWeight. Expert boards have the tiles of hard ones.
func (d *draft) weights() *[21]int { return &areaWeight[min(d.level, deduce.Hard)] }

// largest is the greatest area of a tile.
func (d *draft) largest() int { return min(len(d.weights())-1, d.size*d.size/4+2) }

// opposite is where a half turn of the board takes a rectangle.
func (d *draft) opposite(r grid.Rect) grid.Rect {
	side := uint8(d.size)
	return grid.Rect{Top: side - r.Bottom, Left: side - r.Right, Bottom: side - r.Top, Right: side - r.Left}
}

// turn flips and transposes at random, because tiles are laid from the top left.
func (d *draft) turn() {
	how, side := d.rng.IntN(8), uint8(d.size)
	turned := func(r grid.Rect) grid.Rect {
		if how&1 != 0 {
			r.Top, r.Bottom = side-r.Bottom, side-r.Top
		}
		if how&2 != 0 {
			r.Left, r.Right = side-r.Right, side-r.Left
		}
		if how&4 != 0 {
			r = grid.Rect{Top: r.Left, Left: r.Top, Bottom: r.Right, Right: r.Bottom}
		}
		return r
	}
	for i, clue := range d.clues {
		cell := turned(clue.Cell())
		d.tiles[i] = turned(d.tiles[i])
		d.clues[i] = grid.Clue{Row: int(cell.Top), Col: int(cell.Left), Number: clue.Number}
	}
}
