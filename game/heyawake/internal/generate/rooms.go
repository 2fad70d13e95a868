package generate

import (
	"math/bits"
	"math/rand/v2"
)

// box is a rectangle, as the masks of its rows and its columns.
type box struct{ rows, cols uint16 }

// room is a room of a draft.
type room struct {
	box
	blank bool // it shows no number
}

func newRoom(b box, rng *rand.Rand) room { return room{b, rng.IntN(3) == 0} }

func rectangle(row, col, height, width int) box {
	return box{(1<<height - 1) << row, (1<<width - 1) << col}
}

func (b box) top() int    { return bits.TrailingZeros16(b.rows) }
func (b box) left() int   { return bits.TrailingZeros16(b.cols) }
func (b box) height() int { return bits.OnesCount16(b.rows) }
func (b box) width() int  { return bits.OnesCount16(b.cols) }
func (b box) area() int   { return b.height() * b.width() }

func (b box) overlaps(other box) bool { return b.rows&other.rows != 0 && b.cols&other.cols != 0 }

// grown is the box with one more row or column on a random side, unless that is off the board.
func (b box) grown(size int, rng *rand.Rand) box {
	switch board := rectangle(0, 0, size, size); rng.IntN(4) {
	case 0:
		b.rows |= b.rows >> 1
	case 1:
		b.rows |= b.rows << 1 & board.rows
	case 2:
		b.cols |= b.cols >> 1
	default:
		b.cols |= b.cols << 1 & board.cols
	}
	return b
}

// cellSet is a set of cells, as a mask for each row, with an empty row below.
type cellSet [MaxSize + 1]uint16

func (f *cellSet) add(b box) {
	for row, end := b.top(), bits.Len16(b.rows); row < end; row++ {
		f[row] |= b.cols
	}
}

func (f *cellSet) remove(b box) {
	for row, end := b.top(), bits.Len16(b.rows); row < end; row++ {
		f[row] &^= b.cols
	}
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

// tile covers the set with new rooms, each put at the first cell still free.
func (f *cellSet) tile(rooms []room, rng *rand.Rand) []room {
	for row := range f {
		for f[row] != 0 {
			col := bits.TrailingZeros16(f[row])
			var pick box
			total, free := 0, f[row]
			for height := 1; height < len(shapeOdds) && free>>col&1 != 0; height++ {
				widest := min(bits.TrailingZeros16(^(free >> col)), len(shapeOdds[height])-1)
				for width := 1; width <= widest && shapeOdds[height][width] > 0; width++ {
					odds := shapeOdds[height][width]
					total += odds
					if rng.IntN(total) < odds { // weighted reservoir sampling
						pick = rectangle(row, col, height, width)
					}
				}
				free &= f[row+height]
			}
			f.remove(pick)
			rooms = append(rooms, newRoom(pick, rng))
		}
	}
	return rooms
}
