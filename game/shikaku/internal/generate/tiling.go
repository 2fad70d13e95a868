package generate

import (
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// tile cuts the board into rectangles, laying each at the first free cell. It reports false
// when the result would look poor: a 1, too many 2s, or too few rectangles.
func (c *climber) tile() bool {
	c.tiles = c.tiles[:0]
	bounds := grid.At(0, 0, c.size, c.size)
	c.free.Add(bounds)
	twos := 0
	for cell, ok := c.free.First(bounds); ok; cell, ok = c.free.First(bounds) {
		tile := c.pickTile(cell[0], cell[1])
		switch tile.Area() {
		case 1:
			return false
		case 2:
			twos++
		}
		c.free.Remove(tile)
		c.tiles = append(c.tiles, tile)
	}
	return len(c.tiles) >= c.fewestTiles() && twos <= maxTwos(len(c.tiles))
}

// fewestTiles is the least number of clues on a board.
func (c *climber) fewestTiles() int {
	if c.size == 5 && c.level == deduce.Hard {
		return 7 // hard puzzles with fewer are quicker to find, but so few that they soon repeat
	}
	return c.size*c.size/7 + 2
}

// pickTile draws, by weight, a rectangle that starts at the first free cell. Tiles are laid in
// row order, so every cell below a free one is free.
func (c *climber) pickTile(row, col int) grid.Rect {
	weights := &areaWeight[c.level]
	largest := c.largest()
	c.shapes = c.shapes[:0]
	total := 0
	for width := 1; col+width <= c.size && c.free.Has(row, col+width-1); width++ {
		for height := 1; row+height <= c.size && height*width <= largest; height++ {
			weight := weights[height*width]
			if min(height, width) > 1 {
				weight *= 2
			}
			// A strip across the board cuts the puzzle in two, but a small board needs the variety.
			if max(height, width) < max(c.size, 6) {
				total += weight
				c.shapes = append(c.shapes, shape{grid.At(row, col, height, width), total})
			}
		}
	}
	draw := c.rng.IntN(max(total, 1))
	for _, s := range c.shapes {
		if draw < s.key {
			return s.rect
		}
	}
	return grid.At(row, col, 1, 1)
}

// shape is a rectangle that could be laid, with its number in a weighted draw.
type shape struct {
	rect grid.Rect
	key  int
}
