package solver

import (
	"math/bits"

	"github.com/gridrace/gridrace/game/internal/sat"
)

// patterns is a set of the ways to shade one room, a bit for each.
type patterns uint64

const (
	maxPatterns   = 64
	maxTableCells = 20
	maxTableSteps = 1000 // of the search for one room's patterns
)

// tables enforces the numbers of rooms that have few patterns: a cell on which all the remaining
// patterns agree is decided. That sees further than counts, which ignores adjacency.
type tables struct {
	sat    *sat.Solver
	tables []table
	of     []int32    // by cell: its index in tables, or 0
	allows []patterns // by literal: the patterns of its room in which it holds
}

type table struct {
	cells    []int
	alive    patterns
	removals []removal // oldest first
}

// removal is a literal that ruled out some patterns.
type removal struct {
	by     sat.Lit
	before patterns
}

// newTables makes a table for each room that has few enough patterns, and returns the other rooms.
func newTables(s *sat.Solver, g grid, rooms []Room) (t tables, rest []Room) {
	t = tables{s, make([]table, 1, 1+len(rooms)), make([]int32, g.cells()), make([]patterns, 2*g.cells())}
	rest = make([]Room, 0, len(rooms))
	spare := make([]removal, g.cells())
	for _, room := range rooms {
		var list patternList
		if room.Count < 1 || len(room.Cells) > maxTableCells || !list.fill(g, room) {
			rest = append(rest, room)
			continue
		}
		all := patterns(1)<<list.n - 1
		for i, shading := range list.shadings[:list.n] {
			for ; shading != 0; shading &= shading - 1 {
				t.allows[black(room.Cells[bits.TrailingZeros32(shading)])] |= 1 << i
			}
		}
		if all == 0 {
			s.Add()
		}
		for _, cell := range room.Cells {
			t.of[cell] = int32(len(t.tables))
			t.allows[white(cell)] = all &^ t.allows[black(cell)]
			if t.allows[black(cell)] == 0 {
				s.Add(white(cell))
			} else if t.allows[white(cell)] == 0 {
				s.Add(black(cell))
			}
		}
		t.tables = append(t.tables, table{room.Cells, all, spare[:0:len(room.Cells)]})
		spare = spare[len(room.Cells):]
	}
	return t, rest
}

// patternList finds the ways to put a room's black cells in it, no two side by side.
// Bit i of a shading is the room's cell i.
type patternList struct {
	beside   [maxTableCells]uint32
	shadings [maxPatterns]uint32
	n, steps int
}

// fill returns false if the patterns are too many or too hard to find.
func (p *patternList) fill(g grid, room Room) bool {
	for i, a := range room.Cells {
		for j, b := range room.Cells[:i] {
			if g.adjacent(a, b) {
				p.beside[j] |= 1 << i
			}
		}
	}
	return p.extend(0, 1<<len(room.Cells)-1, room.Count)
}

func (p *patternList) extend(shading, open uint32, left int) bool {
	if left == 0 {
		if p.n == maxPatterns {
			return false
		}
		p.shadings[p.n] = shading
		p.n++
		return true
	}
	for bits.OnesCount32(open) >= left {
		i := bits.TrailingZeros32(open)
		open &= open - 1
		p.steps++
		if p.steps > maxTableSteps || !p.extend(shading|1<<i, open&^p.beside[i], left-1) {
			return false
		}
	}
	return true
}

// assign removes the patterns in which l is false, and implies each cell on which the rest agree. It never
// empties a table: if l could do that, the opposite of l would have been implied already.
func (t *tables) assign(l sat.Lit) bool {
	room := &t.tables[t.of[l.Var()]]
	before, alive := room.alive, room.alive&t.allows[l]
	if alive == before {
		return true
	}
	room.alive = alive
	room.removals = append(room.removals, removal{l, before})
	for _, cell := range room.cells {
		agreed := white(cell)
		if alive&t.allows[black(cell)] != 0 {
			agreed = black(cell)
		}
		against := t.allows[agreed.Not()]
		newlyDecided := alive&against == 0 && before&against != 0
		if newlyDecided && !t.sat.Imply(agreed, tagTable) {
			return false
		}
	}
	return true
}

func (t *tables) unassign(l sat.Lit) {
	room := &t.tables[t.of[l.Var()]]
	if last := len(room.removals) - 1; last >= 0 && room.removals[last].by == l {
		room.alive = room.removals[last].before
		room.removals = room.removals[:last]
	}
}

// explain names removals that together rule out every pattern in which l is false. Going from the
// newest, it keeps a removal only when the older ones are not enough.
func (t *tables) explain(l sat.Lit, clause []sat.Lit) []sat.Lit {
	removals := t.tables[t.of[l.Var()]].removals
	against := t.allows[l.Not()]
	for i := len(removals) - 1; i >= 0 && against != 0; i-- {
		if removals[i].before&against != 0 {
			clause = append(clause, removals[i].by.Not())
			against &= t.allows[removals[i].by]
		}
	}
	return clause
}
