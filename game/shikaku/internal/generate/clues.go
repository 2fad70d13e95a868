package generate

import "github.com/gridrace/gridrace/game/shikaku/internal/grid"

// unpaired marks a tile that has no partner yet.
const unpaired = -1

// canPair reports whether two tiles can hold clues that a half turn swaps.
func (c *climber) canPair(a, b int) bool { return c.tiles[a].Overlaps(c.opposite(c.tiles[b])) }

// pairTiles gives every tile a partner, so that the clues can be symmetric although the tiling,
// which would give half the answer away, is not. With an odd count, the tile over the centre
// cell is its own partner. It is greedy, fewest choices first, and reports false when that fails.
func (c *climber) pairTiles() bool {
	odd := len(c.tiles)%2 == 1
	if odd && c.size%2 == 0 {
		return false
	}
	c.partner = c.partner[:0]
	for i, tile := range c.tiles {
		c.partner = append(c.partner, unpaired)
		if odd && tile.Has(c.size/2, c.size/2) {
			c.partner[i] = i
		}
	}
	for range len(c.tiles) / 2 {
		tile, fewest := 0, len(c.tiles)
		for i, partner := range c.partner {
			if partner != unpaired {
				continue
			}
			if count := len(c.matches(i)); count < fewest {
				tile, fewest = i, count
			}
			if fewest <= 1 {
				break
			}
		}
		if fewest == 0 {
			return false
		}
		partner := c.matches(tile)[c.rng.IntN(fewest)]
		c.partner[tile], c.partner[partner] = partner, tile
	}
	return true
}

// matches lists the unpaired tiles that could be a tile's partner.
func (c *climber) matches(tile int) []int {
	c.found = c.found[:0]
	for i, partner := range c.partner {
		if partner == unpaired && i != tile && c.canPair(i, tile) {
			c.found = append(c.found, i)
		}
	}
	return c.found
}

// moveClue puts a tile's clue in a random cell, and its partner's clue opposite.
func (c *climber) moveClue(tile int) {
	allowed := c.tiles[tile]
	if c.symmetric {
		allowed = allowed.Intersect(c.opposite(c.tiles[c.partner[tile]]))
		if c.partner[tile] == tile {
			allowed = grid.At(c.size/2, c.size/2, 1, 1)
		}
	}
	row := int(allowed.Top) + c.rng.IntN(allowed.Height())
	col := int(allowed.Left) + c.rng.IntN(allowed.Width())
	c.clues[tile] = grid.Clue{Row: row, Col: col, Number: c.tiles[tile].Area()}
	if c.symmetric {
		partner := c.partner[tile]
		c.clues[partner] = grid.Clue{Row: c.size - 1 - row, Col: c.size - 1 - col, Number: c.tiles[partner].Area()}
	}
}
