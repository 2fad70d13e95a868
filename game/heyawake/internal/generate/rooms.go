package generate

import (
	"math/bits"
	"math/rand/v2"
)

// box is a rectangle, as the masks of its rows and its columns.
type box struct{ rows, cols uint32 }

// room is a room of a draft.
type room struct {
	box
	blank bool // it shows no number
}

func rectangle(row, col, height, width int) box {
	return box{(1<<height - 1) << row, (1<<width - 1) << col}
}

func (b box) top() int    { return bits.TrailingZeros32(b.rows) }
func (b box) left() int   { return bits.TrailingZeros32(b.cols) }
func (b box) height() int { return bits.OnesCount32(b.rows) }
func (b box) width() int  { return bits.OnesCount32(b.cols) }
func (b box) area() int   { return b.height() * b.width() }

func (b box) overlaps(other box) bool { return b.rows&other.rows != 0 && b.cols&other.cols != 0 }

// union is the smallest box that holds two boxes which overlap.
func (b box) union(other box) box { return box{b.rows | other.rows, b.cols | other.cols} }

// halfTurned is where the box lies after a half turn of the board.
func (b box) halfTurned(size int) box { return box{reversed(b.rows, size), reversed(b.cols, size)} }

// reversed is a mask of positions along a line, read from the other end.
func reversed(mask uint32, size int) uint32 { return bits.Reverse32(mask) >> (32 - size) }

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
type cellSet [MaxSize + 1]uint32

func (f *cellSet) add(b box) {
	for row, end := b.top(), bits.Len32(b.rows); row < end; row++ {
		f[row] |= b.cols
	}
}

func (f *cellSet) remove(b box) {
	for row, end := b.top(), bits.Len32(b.rows); row < end; row++ {
		f[row] &^= b.cols
	}
}

// holds reports whether every cell of a box is in the set.
func (f *cellSet) holds(b box) bool {
	for row, end := b.top(), bits.Len32(b.rows); row < end; row++ {
		if f[row]&b.cols != b.cols {
			return false
		}
	}
	return true
}
