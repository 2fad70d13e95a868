package generate

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// The functions here are the only ones that add or remove a draft's rooms. In a symmetric draft they do
// the same to each room's twin, which is where a half turn of the board takes it. A room at the centre is
// its own twin.

// twin is the box that must be a room if this one is. Without symmetry, that is only the box itself.
func (d *draft) twin(b box) box {
	if d.symmetric {
		return b.halfTurned(d.shading.size)
	}
	return b
}

// addRoom makes a numbered room of free cells.
func (d *draft) addRoom(b box, free *cellSet) {
	free.remove(b)
	d.rooms = append(d.rooms, room{box: b})
	if twin := d.twin(b); twin != b {
		free.remove(twin)
		d.rooms = append(d.rooms, room{box: twin})
	}
}

// removeRooms removes the rooms that overlap an area, and returns their cells.
func (d *draft) removeRooms(area box) cellSet {
	var free cellSet
	twin := d.twin(area)
	d.rooms = slices.DeleteFunc(d.rooms, func(r room) bool {
		inTheWay := r.overlaps(area) || r.overlaps(twin)
		if inTheWay {
			free.add(r.box)
		}
		return inTheWay
	})
	return free
}

// growRoom adds a row or a column to a room, and divides what is left of the rooms in the way.
func (d *draft) growRoom(b box, rng *rand.Rand) {
	grown := b.grown(d.shading.size, rng)
	if twin := d.twin(grown); twin.overlaps(grown) {
		grown = grown.union(twin)
	}
	free := d.removeRooms(grown)
	d.addRoom(grown, &free)
	d.tile(free, rng)
}

// redivide divides anew the rooms that overlap an area. A needed box among them becomes a room again,
// however it had grown, because tile would hardly ever hit on it.
func (d *draft) redivide(area box, rng *rand.Rand) {
	free := d.removeRooms(area)
	for _, b := range d.needed {
		if free.holds(b) {
			d.addRoom(b, &free)
		}
	}
	d.tile(free, rng)
}

// shapeOdds is how often tile picks a shape, by height and width: mostly the 2s and 3s that setters
// favour, with some strips and large rooms.
var shapeOdds = [...][7]int{
	1: {1: 1, 6, 12, 6, 3, 1},
	2: {1: 6, 50, 60, 25, 10, 3},
	3: {1: 12, 60, 50, 20, 8},
	4: {1: 6, 25, 20, 10},
	5: {1: 3, 10, 8},
	6: {1: 1, 3},
}

// tile covers the free cells with new rooms, each put at the first cell still free.
func (d *draft) tile(free cellSet, rng *rand.Rand) {
	for row := range free {
		for free[row] != 0 {
			d.addRoom(d.randomBox(&free, row, rng), &free)
		}
	}
}

// randomBox picks a box of free cells whose top left is the first free cell of a row.
func (d *draft) randomBox(free *cellSet, row int, rng *rand.Rand) box {
	col := bits.TrailingZeros32(free[row])
	var pick box
	total, freeCols := 0, free[row]
	for height := 1; height < len(shapeOdds) && freeCols>>col&1 != 0; height++ {
		widest := min(bits.TrailingZeros32(^(freeCols >> col)), len(shapeOdds[height])-1)
		for width := 1; width <= widest && shapeOdds[height][width] > 0; width++ {
			b := rectangle(row, col, height, width)
			if twin := d.twin(b); twin != b && twin.overlaps(b) {
				continue
			}
			odds := shapeOdds[height][width]
			total += odds
			if rng.IntN(total) < odds { // weighted reservoir sampling
				pick = b
			}
		}
		freeCols &= free[row+height]
	}
	return pick
}
