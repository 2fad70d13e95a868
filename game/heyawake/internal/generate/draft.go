package generate

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// draft is a puzzle with its answer. The numbers are read off the shading, so it has at least that
// solution.
type draft struct {
	shading shading
	rooms   []room
	grid    *grid.Grid // the same rooms, once syncRooms and syncNumbers have run
}

func newDraft(rule grid.Rule, size int) *draft {
	return &draft{shading: shading{size: size}, grid: grid.New(rule, size, size, make([]int, size*size))}
}

// restart starts the draft afresh from a shading and the rooms that it calls for, and divides the
// rest of the board at random.
func (d *draft) restart(s shading, needed []box, rng *rand.Rand) {
	var free cellSet
	free.add(rectangle(0, 0, s.size, s.size))
	d.shading, d.rooms = s, d.rooms[:0]
	for _, b := range needed {
		free.remove(b)
		d.rooms = append(d.rooms, newRoom(b, rng))
	}
	d.rooms = free.tile(d.rooms, rng)
	d.syncRooms()
}

// syncRooms brings the grid's rooms and runs up to date.
func (d *draft) syncRooms() {
	size, roomOf := d.shading.size, d.grid.RoomOf
	for i, r := range d.rooms {
		left, right := r.left(), bits.Len16(r.cols)
		for row, end := r.top(), bits.Len16(r.rows); row < end; row++ {
			for col := left; col < right; col++ {
				roomOf[row*size+col] = i
			}
		}
	}
	d.grid.Divide(roomOf)
}

// syncNumbers brings the grid's numbers up to date.
func (d *draft) syncNumbers() {
	for i, r := range d.rooms {
		d.grid.Rooms[i].Count = grid.Any
		if !r.blank {
			d.grid.Rooms[i].Count = d.blacksIn(r)
		}
	}
}

func (d *draft) blacksIn(r room) int {
	n := 0
	for _, black := range d.shading.lines[r.top():bits.Len16(r.rows)] {
		n += bits.OnesCount16(black & r.cols)
	}
	return n
}

// mutate makes the draft a copy of another with one random change near a cell. The change may leave
// runs with no black cell, and the grid is not brought up to date.
func (d *draft) mutate(from *draft, cell int, rng *rand.Rand) {
	d.shading = from.shading
	d.rooms = append(d.rooms[:0], from.rooms...)
	size, at := d.shading.size, from.grid.RoomOf[cell]
	switch choice := rng.IntN(10); {
	case choice < 3: // shade or unshade the cell
		d.shading.toggle(cell/size, cell%size, rng)
	case choice < 4: // show or hide its room's number
		d.rooms[at].blank = !d.rooms[at].blank
	case choice < 5: // swap that choice with another room
		other := rng.IntN(len(d.rooms))
		d.rooms[at].blank, d.rooms[other].blank = d.rooms[other].blank, d.rooms[at].blank
	case choice < 8: // grow its room, and divide what is left of the rooms in the way
		grown := d.rooms[at].grown(size, rng)
		free := d.removeRooms(grown)
		free.remove(grown)
		d.rooms = free.tile(append(d.rooms, newRoom(grown, rng)), rng)
	default: // divide the rooms around it anew
		free := d.removeRooms(rectangle(cell/size, cell%size, 1, 1).grown(size, rng).grown(size, rng))
		d.rooms = free.tile(d.rooms, rng)
	}
}

// removeRooms removes the rooms that overlap an area, and returns their cells.
func (d *draft) removeRooms(area box) cellSet {
	var free cellSet
	d.rooms = slices.DeleteFunc(d.rooms, func(r room) bool {
		if r.overlaps(area) {
			free.add(r.box)
		}
		return r.overlaps(area)
	})
	return free
}

func (d *draft) black() []bool {
	size := d.shading.size
	black := make([]bool, size*size)
	for cell := range black {
		black[cell] = d.shading.black(cell/size, cell%size)
	}
	return black
}
