package generate

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// beam finds a shading for the three-whites rule, where rooms drawn first almost never have one.
// Every line of three white cells must lie inside a room, so the merged bounding boxes of those
// lines are the least rooms that a shading allows, and what is outside them may be divided freely.
//
// Shadings with small boxes are rare, but boxes only grow as cells are settled. So the beam settles
// the cells in row order, both ways, and after each keeps the partial shadings with the smallest boxes.
type beam struct {
	width       int // how many partial shadings are kept
	largestBox  int
	kept, grown []partialShading
	ranks       []int
}

// partialShading is a shading settled up to some cell.
type partialShading struct {
	black   [MaxThreeWhitesSize]uint32     // by row
	white   [2 * MaxThreeWhitesSize]uint32 // by line
	wall    [MaxThreeWhitesSize]uint8      // by column: the wall that its lowest black cell is part of
	boxes   [maxBoxes]box
	count   int // of boxes
	largest int // the area of the largest box
	blacks  int
	cost    int
}

const (
	maxBoxes = 24
	rim      = 0 // the wall of the black cells joined to the board's edge
)

// A partial shading costs 1 for each cell in a box, plus the terms below. Walls that join up, above all
// to the rim, cost more because they leave no place for black cells in the last rows. The costs were fitted
// by a search for the most finished shadings at 12×12, and the reward for the most different ones at 10×10.
const (
	blackReward = 30
	blackNoise  = 50 // the reward varies by cell; with much less, a few best shadings keep winning
	joinCost    = 6  // for two walls joined
	rimCost     = 5  // for a black cell on the rim
	tiedCost    = 24 // for a black cell of the latest two rows while it is tied to the rim
)

// search returns finished shadings, valid until the next search. There are none if all came to a dead end,
// or if ctx has ended.
func (b *beam) search(ctx context.Context, size int, rng *rand.Rand) []partialShading {
	b.kept = append(b.kept[:0], partialShading{})
	for cell := range size * size {
		if ctx.Err() != nil {
			return nil
		}
		row, col := cell/size, cell%size
		reward := blackReward - blackNoise + rng.IntN(2*blackNoise+1)
		b.grown = b.grown[:0]
		for i := range b.kept {
			from := &b.kept[i]
			if from.white[row]>>col&1 == 0 {
				b.grown = append(b.grown, *from)
				next := &b.grown[len(b.grown)-1]
				next.cost -= reward
				if !next.shade(size, row, col) || next.largest > b.largestBox {
					b.grown = b.grown[:len(b.grown)-1]
				}
			}
			if from.whiten(size, row, col) && from.largest <= b.largestBox {
				b.grown = append(b.grown, *from)
			}
		}
		b.prune(row)
	}
	return b.kept
}

// prune keeps the cheapest partial shadings.
func (b *beam) prune(row int) {
	const indexBits = 16 // a rank is a cost and an index, which sort quickly as one number
	b.ranks = b.ranks[:0]
	above := max(row-1, 0)
	for i := range b.grown {
		s := &b.grown[i]
		cost := s.cost
		for latest := s.black[row] | s.black[above]; latest != 0; latest &= latest - 1 {
			if s.wall[bits.TrailingZeros32(latest)] == rim {
				cost += tiedCost
			}
		}
		b.ranks = append(b.ranks, cost<<indexBits|i)
	}
	slices.Sort(b.ranks)
	b.kept = b.kept[:0]
	for _, rank := range b.ranks[:min(b.width, len(b.ranks))] {
		b.kept = append(b.kept, b.grown[rank&(1<<indexBits-1)])
	}
}

// oriented gives the shading and its boxes in a random one of the square's eight orientations,
// so that the order of the search does not show.
func (s *partialShading) oriented(size int, rng *rand.Rand) (shading, []box) {
	way := rng.IntN(8)
	turn := func(b box) box {
		if way&1 != 0 {
			b.rows = reversed(b.rows, size)
		}
		if way&2 != 0 {
			b.cols = reversed(b.cols, size)
		}
		if way&4 != 0 {
			b.rows, b.cols = b.cols, b.rows
		}
		return b
	}
	made := shading{size: size}
	for row, black := range s.black {
		for ; black != 0; black &= black - 1 {
			cell := turn(box{1 << row, black & -black})
			made.flip(cell.top(), cell.left())
		}
	}
	boxes := make([]box, s.count)
	for i := range boxes {
		boxes[i] = turn(s.boxes[i])
	}
	return made, boxes
}

// shade makes a cell black and the cells right of it and below it white. It reports false if that cuts the
// white cells or makes too many boxes.
func (s *partialShading) shade(size, row, col int) bool {
	wall := uint8(row*size + col + 1)
	if min(row, col) == 0 || max(row, col) == size-1 {
		wall = rim
		s.cost += rimCost
	}
	s.wall[col] = wall
	for _, above := range [...]int{col - 1, col + 1} {
		if row == 0 || above < 0 || s.black[row-1]>>above&1 == 0 {
			continue
		}
		low, high := min(s.wall[col], s.wall[above]), max(s.wall[col], s.wall[above])
		if low == high {
			return false
		}
		s.cost += joinCost
		for i := range s.wall {
			if s.wall[i] == high {
				s.wall[i] = low
			}
		}
	}
	s.black[row] |= 1 << col
	s.blacks++
	return (col == size-1 || s.whiten(size, row, col+1)) && (row == size-1 || s.whiten(size, row+1, col))
}

// whiten makes a cell white. It reports false if that makes too many boxes.
func (s *partialShading) whiten(size, row, col int) bool {
	if s.white[row]>>col&1 != 0 {
		return true
	}
	s.white[row] |= 1 << col
	s.white[size+col] |= 1 << row
	across := triplesThrough(s.white[row], col)
	down := triplesThrough(s.white[size+col], row)
	return (across == 0 || s.enclose(box{1 << row, across})) && (down == 0 || s.enclose(box{down, 1 << col}))
}

// triplesThrough is the cells in a line of three white cells through a position.
func triplesThrough(white uint32, at int) uint32 {
	starts := white & (white >> 1) & (white >> 2) & (0b111 << at >> 2)
	return starts | starts<<1 | starts<<2
}

// enclose adds a box, growing it over each one that it overlaps. It reports false if there is no
// place for it.
func (s *partialShading) enclose(b box) bool {
	for i := s.count - 1; i >= 0; i-- {
		if other := s.boxes[i]; b.overlaps(other) {
			b = b.union(other)
			s.cost -= other.area()
			s.count--
			s.boxes[i] = s.boxes[s.count]
			i = s.count // the grown box may overlap boxes already passed, so start again
		}
	}
	if s.count == maxBoxes {
		return false
	}
	s.boxes[s.count] = b
	s.count++
	s.cost += b.area()
	s.largest = max(s.largest, b.area())
	return true
}
