package generate

import (
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// On a symmetric board a half turn swaps the clues' cells, but not the tiles, which would give half the answer away.

func clueAt(cell, tile grid.Rect) grid.Clue {
	return grid.Clue{Row: int(cell.Top), Col: int(cell.Left), Number: tile.Area()}
}

func (c *climber) markClue(cell grid.Rect) {
	c.clueCells.Add(cell)
	if c.symmetric {
		c.clueCells.Add(c.opposite(cell))
	}
}

func (c *climber) unmarkClue(cell grid.Rect) {
	c.clueCells.Remove(cell)
	if c.symmetric {
		c.clueCells.Remove(c.opposite(cell))
	}
}

func (c *climber) cellIn(r grid.Rect) grid.Rect {
	return grid.At(int(r.Top)+c.rng.IntN(r.Height()), int(r.Left)+c.rng.IntN(r.Width()), 1, 1)
}

// clueCellFor finds the cell for a new tile's clue: the one that waits inside it, or else any cell
// whose opposite is left for another tile. The centre cell is its own opposite.
func (c *climber) clueCellFor(tile grid.Rect) (cell grid.Rect, ok bool) {
	if !c.symmetric {
		return c.cellIn(tile), true
	}
	if waiting, ok := c.clueCells.First(tile); ok {
		return grid.At(waiting[0], waiting[1], 1, 1), c.clueCells.Count(tile) == 1
	}
	if !c.turnedFree.Meets(tile) {
		return grid.Rect{}, false
	}
	for range tile.Area() {
		cell = c.cellIn(tile)
		opposite := c.opposite(cell)
		if cell == opposite || c.free.Meets(opposite) && !tile.Overlaps(opposite) {
			return cell, true
		}
	}
	return grid.Rect{}, false
}

// moveClue puts a tile's clue in a random cell. The opposite clue moves with it, within its own tile.
func (c *climber) moveClue(tile int) {
	old, rect := c.clues[tile].Cell(), c.tiles[tile]
	var cell grid.Rect
	switch {
	case !c.symmetric:
		cell = c.cellIn(rect)
	case old == c.opposite(old):
		return
	default:
		partner := slices.IndexFunc(c.tiles, c.opposite(old).Overlaps)
		if partner < c.frozen {
			return
		}
		cell = c.cellIn(rect.Intersect(c.opposite(c.tiles[partner])))
		c.clues[partner] = clueAt(c.opposite(cell), c.tiles[partner])
	}
	c.clues[tile] = clueAt(cell, rect)
	c.unmarkClue(old)
	c.markClue(cell)
}
