package proofcheck

import "slices"

type cell = [2]int

// The colours of a cell. One that is not known has none.
const (
	black = "black"
	white = "white"
)

// colours is what is known of some cells.
type colours map[cell]string

// puzzle is a puzzle's record.
type puzzle struct {
	Kind          string
	Width, Height int
	Rooms         [][]int
	Clues         map[int]int
}

func (p puzzle) cells() []cell {
	cells := make([]cell, 0, p.Width*p.Height)
	for row := range p.Height {
		for col := range p.Width {
			cells = append(cells, cell{row, col})
		}
	}
	return cells
}

func (p puzzle) has(c cell) bool { return c[0] >= 0 && c[0] < p.Height && c[1] >= 0 && c[1] < p.Width }

func (p puzzle) roomOf(c cell) int { return p.Rooms[c[0]][c[1]] }

func (p puzzle) roomAt(c cell) []cell {
	return slices.DeleteFunc(p.cells(), func(other cell) bool { return p.roomOf(other) != p.roomOf(c) })
}

func around(c cell) [4]cell {
	return [4]cell{{c[0] - 1, c[1]}, {c[0] + 1, c[1]}, {c[0], c[1] - 1}, {c[0], c[1] + 1}}
}

func touches(c cell, others []cell) bool {
	beside := around(c)
	return slices.ContainsFunc(others, func(other cell) bool { return slices.Contains(beside[:], other) })
}

// forbidden reports whether the cells, which lie in a straight line in order, may not all be white.
func (p puzzle) forbidden(line []cell) bool {
	borders := 0
	for i := 1; i < len(line); i++ {
		if p.roomOf(line[i]) != p.roomOf(line[i-1]) {
			borders++
		}
	}
	if p.Kind == "heyawake-nikoli" {
		return borders >= 2
	}
	return borders >= 1 && len(line) >= 3
}

// inWhiteRun reports whether a white cell is in a line of white cells that the run rule forbids.
func (p puzzle) inWhiteRun(known colours, c cell) bool {
	for _, by := range []cell{{0, 1}, {1, 0}} {
		at := c
		for known[cell{at[0] - by[0], at[1] - by[1]}] == white {
			at = cell{at[0] - by[0], at[1] - by[1]}
		}
		var line []cell
		for ; known[at] == white; at = (cell{at[0] + by[0], at[1] + by[1]}) {
			line = append(line, at)
		}
		if p.forbidden(line) {
			return true
		}
	}
	return false
}

// cuts reports whether some black cells part the rest of the board, by a flood from one other cell.
func (p puzzle) cuts(blacks []cell) bool {
	seen := make([]bool, p.Width*p.Height)
	for _, c := range blacks {
		seen[c[0]*p.Width+c[1]] = true
	}
	var flood func(c cell)
	flood = func(c cell) {
		if !p.has(c) || seen[c[0]*p.Width+c[1]] {
			return
		}
		seen[c[0]*p.Width+c[1]] = true
		for _, next := range around(c) {
			flood(next)
		}
	}
	if first := slices.Index(seen, false); first >= 0 {
		flood(cell{first / p.Width, first % p.Width})
	}
	return slices.Contains(seen, false)
}

// ways lists the ways to bring a room to its number, given some cells, that break none of the named rules.
// A way is the cells that it shades.
func (p puzzle) ways(room []cell, number int, given colours, rules []string) [][]cell {
	var found [][]cell
	var try func(open, blacks, added []cell, missing int)
	try = func(open, blacks, added []cell, missing int) {
		if missing < 0 || missing > len(open) {
			return
		}
		if len(open) == 0 {
			found = append(found, slices.Clone(added))
			return
		}
		c := open[0]
		given[c] = black
		touching := slices.Contains(rules, "touching") && touches(c, blacks)
		if !touching && (!slices.Contains(rules, "cut-off") || !p.cuts(append(blacks, c))) {
			try(open[1:], append(blacks, c), append(added, c), missing-1)
		}
		given[c] = white
		if !slices.Contains(rules, "white-run") || !p.inWhiteRun(given, c) {
			try(open[1:], blacks, added, missing)
		}
		delete(given, c)
	}
	try(given.only(room, ""), given.only(p.cells(), black), nil, number-len(given.only(room, black)))
	return found
}

// only lists those of the cells that have a colour.
func (known colours) only(cells []cell, colour string) []cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c cell) bool { return known[c] != colour })
}

func (known colours) all(cells []cell, colour string) bool {
	return len(known.only(cells, colour)) == len(cells)
}

func subset(cells, whole []cell) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return !slices.Contains(whole, c) })
}

func union(lists ...[]cell) []cell {
	cells := slices.Concat(lists...)
	slices.SortFunc(cells, func(a, b cell) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(cells)
}
