package generate

import (
	"math/bits"
	"math/rand/v2"

	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// draft is a puzzle with its answer. The numbers are read off the shading, so it has at least that
// solution.
type draft struct {
	shading   shading
	rooms     []room
	needed    []box      // under the three-whites rule, the boxes that no room's border may cross
	symmetric bool       // a half turn of the board leaves the rooms as they are
	grid      *grid.Grid // the same rooms, once syncRooms and syncNumbers have run
}

func newDraft(rule grid.Rule, size int, symmetric bool) *draft {
	return &draft{shading: shading{size: size}, symmetric: symmetric, grid: grid.New(rule, size, size, make([]int, size*size))}
}

// restart starts the draft afresh from a shading and the boxes that it needs, and divides the rest of
// the board at random.
func (d *draft) restart(s shading, needed []box, rng *rand.Rand) {
	d.tile(d.empty(s, needed), rng)
	d.syncRooms()
}

// empty leaves the draft with a shading and a room for each box that it needs. It returns the other cells.
func (d *draft) empty(s shading, needed []box) cellSet {
	d.shading = s
	d.needed = needed
	d.rooms = d.rooms[:0]
	var free cellSet
	free.add(rectangle(0, 0, s.size, s.size))
	for _, b := range needed {
		d.addRoom(b, &free)
	}
	return free
}

// keepsShading reports whether only the rooms and numbers may change. Under the three-whites rule a
// shading that may change drifts to one of the few that suit many layouts, and answers repeat.
func (d *draft) keepsShading() bool { return d.grid.Rule == grid.ThreeWhites }

// syncRooms brings the grid's rooms and runs up to date.
func (d *draft) syncRooms() {
	size, roomOf := d.shading.size, d.grid.RoomOf
	for i, r := range d.rooms {
		left, right := r.left(), bits.Len32(r.cols)
		for row, end := r.top(), bits.Len32(r.rows); row < end; row++ {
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
	for _, black := range d.shading.lines[r.top():bits.Len32(r.rows)] {
		n += bits.OnesCount32(black & r.cols)
	}
	return n
}

// numbered is how many rooms show a number.
func (d *draft) numbered() int {
	n := 0
	for _, r := range d.rooms {
		if !r.blank {
			n++
		}
	}
	return n
}

// mutate makes the draft a copy of another with one random change near a cell. The change may leave
// runs with no black cell, and the grid is not brought up to date.
func (d *draft) mutate(from *draft, cell int, rng *rand.Rand) {
	d.shading = from.shading
	d.needed = from.needed
	d.rooms = append(d.rooms[:0], from.rooms...)
	size, at := d.shading.size, from.grid.RoomOf[cell]
	row, col := cell/size, cell%size
	choices := 10
	if d.keepsShading() {
		choices = 7
	}
	switch choice := rng.IntN(choices); {
	case choice < 1: // show or hide its room's number
		d.rooms[at].blank = !d.rooms[at].blank
	case choice < 2: // swap that choice with another room
		other := rng.IntN(len(d.rooms))
		d.rooms[at].blank, d.rooms[other].blank = d.rooms[other].blank, d.rooms[at].blank
	case choice < 5:
		d.growRoom(d.rooms[at].box, rng)
	case choice < 7:
		d.redivide(rectangle(row, col, 1, 1).grown(size, rng).grown(size, rng), rng)
	default:
		d.shading.toggle(row, col, rng)
	}
}

func (d *draft) black() []bool {
	size := d.shading.size
	black := make([]bool, size*size)
	for cell := range black {
		black[cell] = d.shading.black(cell/size, cell%size)
	}
	return black
}
