package generate

import (
	"math/bits"
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// fill lays tiles over the free cells. Where none fits, it lifts a neighbouring tile and goes on. It
// reports false if that is needed more than so many times.
//
// On a symmetric board, a new clue also fixes the cell of the opposite one, which waits there for a tile.
// Tiles are therefore laid from both ends at once, so that each half has to suit the other equally.
func (c *climber) fill(lifts int) bool {
	for {
		cell, turned, ok := c.nextCell()
		if !ok {
			return true
		}
		if c.layAt(cell, turned) {
			continue
		}
		if lifts == 0 {
			return false
		}
		lifts--
		c.liftBeside(c.turnedIf(turned, cell))
	}
}

// nextCell is the first free cell of the board, or of the board after a half turn if that one comes sooner.
func (c *climber) nextCell() (cell grid.Rect, turned, ok bool) {
	bounds := c.grid().Bounds()
	first, ok := c.free.First(bounds)
	if last, _ := c.turnedFree.First(bounds); c.symmetric && slices.Compare(last[:], first[:]) < 0 {
		return grid.At(last[0], last[1], 1, 1), true, true
	}
	return grid.At(first[0], first[1], 1, 1), false, ok
}

func (c *climber) turnedIf(turned bool, r grid.Rect) grid.Rect {
	if turned {
		return c.opposite(r)
	}
	return r
}

// layAt lays a tile that starts at a cell, drawn by weight from those that can have a clue.
func (c *climber) layAt(cell grid.Rect, turned bool) bool {
	free := c.free
	if turned {
		free = c.turnedFree
	}
	total := c.findShapes(free, int(cell.Top), int(cell.Left))
	for total > 0 {
		drawn := 0
		for draw := c.rng.IntN(total); draw >= c.shapes[drawn].key; drawn++ {
			draw -= c.shapes[drawn].key
		}
		if c.lay(c.turnedIf(turned, c.shapes[drawn].rect)) {
			return true
		}
		total -= c.shapes[drawn].key
		c.shapes[drawn].key = 0
	}
	return false
}

// lay adds a tile, if it can have a clue.
func (c *climber) lay(tile grid.Rect) bool {
	spot, ok := c.clueCellFor(tile)
	if !ok {
		return false
	}
	c.free.Remove(tile)
	c.turnedFree.Remove(c.opposite(tile))
	c.tiles = append(c.tiles, tile)
	c.clues = append(c.clues, clueAt(spot, tile))
	c.markClue(spot)
	return true
}

// lift takes a tile off the board, and the last tile takes its index. While the opposite clue is
// under a tile, this one's cell waits for a new tile.
func (c *climber) lift(tile int) {
	spot := c.clues[tile].Cell()
	c.free.Add(c.tiles[tile])
	c.turnedFree.Add(c.opposite(c.tiles[tile]))
	if !c.symmetric || c.turnedFree.Meets(spot) {
		c.unmarkClue(spot)
	}
	last := len(c.tiles) - 1
	c.tiles[tile], c.clues[tile] = c.tiles[last], c.clues[last]
	c.tiles, c.clues = c.tiles[:last], c.clues[:last]
}

// liftBeside lifts a random tile that shares an edge with a rectangle, if any does.
func (c *climber) liftBeside(r grid.Rect) {
	taller := grid.Rect{Top: max(r.Top, 1) - 1, Left: r.Left, Bottom: r.Bottom + 1, Right: r.Right}
	wider := grid.Rect{Top: r.Top, Left: max(r.Left, 1) - 1, Bottom: r.Bottom, Right: r.Right + 1}
	c.found = c.found[:0]
	for i, tile := range c.tiles {
		if i >= c.frozen && (tile.Overlaps(taller) || tile.Overlaps(wider)) {
			c.found = append(c.found, i)
		}
	}
	if len(c.found) > 0 {
		c.lift(c.found[c.rng.IntN(len(c.found))])
	}
}

// retile lifts a tile and a few of its neighbours, and fills the hole afresh. It reports false if it cannot.
func (c *climber) retile(tile int) bool {
	rect := c.tiles[tile]
	c.lift(tile)
	for range 1 + c.rng.IntN(3) {
		c.liftBeside(rect)
	}
	return c.fill(2)
}

// looksRight reports whether the tiling has a setter's number of tiles, and not too many 2s.
func (c *climber) looksRight() bool {
	twos := 0
	for _, clue := range c.clues {
		if clue.Number == 2 {
			twos++
		}
	}
	return len(c.tiles) >= c.fewestTiles() && len(c.tiles) <= c.area.Area()/5+4 && twos <= maxTwos(len(c.tiles))
}

// fewestTiles is the least number of clues on a board.
func (c *climber) fewestTiles() int {
	if c.size == 5 && c.level == deduce.Hard {
		return 7 // hard puzzles with fewer are quicker to find, but so few that they soon repeat
	}
	return c.area.Area()/7 + 2
}

// findShapes lists the rectangles of free cells that start at a cell, with their weights, and returns the total.
func (c *climber) findShapes(free grid.Set, row, col int) (total int) {
	weights := c.weights()
	largest := c.largest()
	// A strip across the board cuts the puzzle in two, but a small board needs the variety.
	longest := max(c.size, 6) - 1
	c.shapes = c.shapes[:0]
	widest := longest
	for height := 1; row+height <= c.size && height <= longest && widest > 0; height++ {
		freeRun := bits.TrailingZeros64(^(free[row+height-1] >> col))
		widest = min(widest, freeRun, largest/height)
		for width := 1; width <= widest; width++ {
			weight := weights[height*width] * shapeWeight(height, width)
			total += weight
			c.shapes = append(c.shapes, shape{grid.At(row, col, height, width), weight})
		}
	}
	return total
}

// shapeWeight is how readily a rectangle is laid, among those of its area.
func shapeWeight(height, width int) int {
	weight := 4
	switch {
	case min(height, width) > 1:
		weight = 8
	case max(height, width) >= 6:
		weight = 3
	}
	// Tiles are laid in row order, where there is always room below but often none to the right. Unless
	// wide ones are favoured, most tiles of a board come out lying one way.
	switch {
	case width > height:
		return 4 * weight
	case width == height:
		return 2 * weight
	}
	return weight
}

// shape is a rectangle that could be laid, with its weight or rank in a draw.
type shape struct {
	rect grid.Rect
	key  int
}
