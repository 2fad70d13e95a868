package generate

import (
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// backtracker makes small easy puzzles, which few tilings allow wherever their clues go. So it works the
// other way round: it chooses the clues' cells first, then lays tiles in row order, taking only a
// tile that would be its clue's one option. That depends on where the other clues are but not on
// their numbers, so the order of laying is itself an easy solve.
type backtracker struct {
	*draft
	clueCells grid.Set // the clues' cells
	blocked   grid.Set // those, and the cells under tiles
	want      int      // how many clues
	ones      int      // how many 1s are allowed
	budget    int      // how many more tiles this attempt may try

	options []grid.Rect // scratch
}

func newBacktracker(d *draft) *backtracker {
	b := &backtracker{draft: d, clueCells: make(grid.Set, d.size), blocked: make(grid.Set, d.size)}
	b.want = d.size*d.size/6 + 2
	if d.size <= minSymmetricSize {
		b.want += d.rng.IntN(d.size - 3) // with one count, small boards would soon repeat
	}
	if d.rng.IntN(4) == 0 {
		b.ones = 1 + d.size/8
	}
	return b
}

func (b *backtracker) attempt() bool {
	count := b.scatter(b.want)
	b.free.Add(b.grid().Bounds())
	copy(b.blocked, b.clueCells)
	b.budget = b.size * b.size
	return b.lay(b.ones, maxTwos(count))
}

// scatter chooses at least want cells for clues, seldom side by side, and returns how many.
func (b *backtracker) scatter(want int) (count int) {
	clear(b.clueCells)
	bounds := b.grid().Bounds()
	for count < want {
		spot := grid.At(b.rng.IntN(b.size), b.rng.IntN(b.size), 1, 1)
		around := grid.Rect{Top: max(spot.Top, 1) - 1, Left: max(spot.Left, 1) - 1, Bottom: spot.Bottom + 1, Right: spot.Right + 1}
		nearby := b.clueCells.Count(around.Intersect(bounds))
		if b.rng.IntN(1+2*nearby*nearby) != 0 {
			continue
		}
		b.clueCells.Add(spot)
		if b.symmetric {
			b.clueCells.Add(b.opposite(spot))
		}
		count = b.clueCells.Count(bounds)
	}
	return count
}

// lay covers the free cells with forced tiles, backtracking from dead ends, within the given numbers of
// 1s and 2s. It records the tiles and clues only when it succeeds.
func (b *backtracker) lay(ones, twos int) bool {
	if ones < 0 || twos < 0 {
		return false
	}
	cell, ok := b.free.First(b.grid().Bounds())
	if !ok {
		return true
	}
	b.budget--
	if b.budget < 0 {
		return false
	}
	for _, tile := range b.appendTiles(make([]shape, 0, 32), cell[0], cell[1]) {
		spot, _ := b.clueCells.First(tile.rect)
		clue := grid.Clue{Row: spot[0], Col: spot[1], Number: tile.rect.Area()}
		b.options = b.grid().AppendOptions(b.options[:0], clue, b.blocked)
		if len(b.options) > 1 {
			continue
		}
		onesLeft, twosLeft := ones, twos
		switch clue.Number {
		case 1:
			onesLeft--
		case 2:
			twosLeft--
		}
		b.free.Remove(tile.rect)
		b.blocked.Add(tile.rect)
		if b.lay(onesLeft, twosLeft) {
			b.tiles = append(b.tiles, tile.rect)
			b.clues = append(b.clues, clue)
			return true
		}
		b.free.Add(tile.rect)
		b.blocked.Remove(tile.rect)
		b.blocked.Add(clue.Cell())
	}
	return false
}

// appendTiles appends the tiles that start at the first free cell and hold one clue, in a random
// order that favours the heavier areas.
func (b *backtracker) appendTiles(tiles []shape, row, col int) []shape {
	weights, largest := b.weights(), b.largest()
	for width := 1; col+width <= b.size && b.free.Has(row, col+width-1); width++ {
		for height := 1; row+height <= b.size && height*width <= largest; height++ {
			tile := grid.At(row, col, height, width)
			count := b.clueCells.Count(tile)
			if count > 1 {
				break
			}
			if count == 1 {
				tiles = append(tiles, shape{tile, b.rng.IntN(1000 * (1 + weights[height*width]))})
			}
		}
	}
	slices.SortStableFunc(tiles, func(x, y shape) int { return y.key - x.key })
	return tiles
}
