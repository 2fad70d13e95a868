package generate

import (
	"math/bits"
	"math/rand/v2"
)

// shading is the black cells of a square board. As long as only toggle changes it, no two black cells
// are side by side and the white cells are connected.
type shading struct {
	size  int
	lines [2 * MaxSize]uint32 // as in a grid: the rows, then the columns
}

func (s *shading) full() uint32 { return 1<<s.size - 1 }

// black is false off the board.
func (s *shading) black(row, col int) bool {
	return row >= 0 && row < s.size && col >= 0 && s.lines[row]>>col&1 != 0
}

func (s *shading) flip(row, col int) {
	s.lines[row] ^= 1 << col
	s.lines[s.size+col] ^= 1 << row
}

var (
	sides   = [4][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}
	corners = [4][2]int{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}
)

// around counts the black cells at the offsets from a cell.
func (s *shading) around(row, col int, offsets *[4][2]int) int {
	n := 0
	for _, d := range offsets {
		if s.black(row+d[0], col+d[1]) {
			n++
		}
	}
	return n
}

// toggle unshades a black cell or shades a white one. Shading a cell unshades what is in its way:
// the cells beside it, and as many at its corners as it takes to keep the white cells connected.
func (s *shading) toggle(row, col int, rng *rand.Rand) {
	s.flip(row, col)
	if !s.black(row, col) {
		return
	}
	for _, d := range sides {
		if s.black(row+d[0], col+d[1]) {
			s.flip(row+d[0], col+d[1])
		}
	}
	contacts := s.around(row, col, &corners)
	if min(row, col) == 0 || max(row, col) == s.size-1 {
		contacts++
	}
	// Only a cell with two contacts can close a wall.
	for ; contacts > 1 && !s.connected(); contacts-- {
		d := corners[rng.IntN(4)]
		for !s.black(row+d[0], col+d[1]) {
			d = corners[rng.IntN(4)]
		}
		s.flip(row+d[0], col+d[1])
	}
}

// connected floods the white cells from the top left, a row at a time, down and up until it stops.
func (s *shading) connected() bool {
	var reached [MaxSize + 2]uint32 // with an empty row above and below
	reached[0] = 1 << bits.TrailingZeros32(^s.lines[0])
	full := s.full()
	for row, step, grew := 0, 1, true; grew; row, step = row-step, -step {
		grew = false
		done := true
		for ; row >= 0 && row < s.size; row += step {
			white := full &^ s.lines[row]
			now := reached[row+1]
			for next := now | (reached[row]|reached[row+2])&white; next != now; next = (now | now<<1 | now>>1) & white {
				now, grew = next, true
			}
			reached[row+1] = now
			done = done && now == white
		}
		if done {
			return true
		}
	}
	return false
}

// position turns a place along a line into a row and a column.
func (s *shading) position(line, along int) (row, col int) {
	if line < s.size {
		return line, along
	}
	return along, line - s.size
}

// unshadedRun finds a run with no black cell, looking from the given line on. It is 0 if there is none.
func (s *shading) unshadedRun(runs [][]uint64, from int) (line int, run uint64) {
	for i := range runs {
		line = from + i
		if line >= len(runs) {
			line -= len(runs)
		}
		for _, run := range runs[line] {
			if run&uint64(s.lines[line]) == 0 {
				return line, run
			}
		}
	}
	return 0, 0
}

// repair shades a cell of an all-white run, preferring a cell that displaces few black ones, until no such
// run is left or the steps are spent. It reports whether the shading now obeys the run rule.
func (s *shading) repair(runs [][]uint64, steps int, rng *rand.Rand) bool {
	for ; ; steps-- {
		line, run := s.unshadedRun(runs, rng.IntN(len(runs)))
		if run == 0 || steps == 0 {
			return run == 0
		}
		bestRow, bestCol, least := 0, 0, 1<<30
		for ; run != 0; run &= run - 1 {
			row, col := s.position(line, bits.TrailingZeros64(run))
			if cost := 16*s.around(row, col, &sides) + 4*s.around(row, col, &corners) + rng.IntN(32); cost < least {
				bestRow = row
				bestCol = col
				least = cost
			}
		}
		s.toggle(bestRow, bestCol, rng)
	}
}
