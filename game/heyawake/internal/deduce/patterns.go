package deduce

// patternLimits bounds the search of one room. The graded limits are what a person would try.
type patternLimits struct {
	open     int // open cells in the room; at most 64
	patterns int
	tries    int // marks tried
}

var (
	gradedPatterns    = patternLimits{open: 12, patterns: 4, tries: 1 << 13} // no 12 cells need more tries
	unboundedPatterns = patternLimits{open: 64, patterns: 256, tries: 1 << 15}
)

// patternSearch lists the ways to place a room's missing black cells that break no rule at once.
// A pattern is a mask over the open cells.
type patternSearch struct {
	limits       patternLimits
	open         []int
	found        []uint64
	black, white uint64 // the cells on which the patterns so far agree
	explain      bool   // whether to note obstacles
	obstacles    []Breach
}

// patterns takes the room with the fewest patterns among those whose patterns agree on a cell.
func (e *Engine) patterns(limits patternLimits, explain bool) bool {
	s, best := &e.search, NoRoom
	for room, have := range e.rooms {
		if e.grid.Rooms[room].Count <= 0 || have[Open] == 0 || have[Open] > limits.open {
			continue
		}
		if e.halted() || !e.agree(room, limits) {
			continue
		}
		best = room
		limits.patterns = len(s.found) - 1 // a later room is better only if it has fewer
		if limits.patterns == 0 {
			break
		}
	}
	if best == NoRoom {
		return false
	}
	// Later searches have overwritten the best room's findings, so it is searched again.
	limits.patterns++
	return e.patternsOf(best, limits, explain)
}

// patternsOf settles the cells on which a room's patterns agree, and reports whether there were any.
func (e *Engine) patternsOf(room int, limits patternLimits, explain bool) bool {
	s := &e.search
	s.explain = explain
	s.obstacles = nil
	agreed := e.agree(room, limits)
	s.explain = false
	if !agreed {
		return false
	}
	e.begin(Patterns, room, 0)
	for i, cell := range s.open {
		switch {
		case s.black>>i&1 != 0:
			e.set(cell, Black)
		case s.white>>i&1 != 0:
			e.set(cell, White)
		}
	}
	return true
}

// agree reports whether a room's patterns are within the limits and agree on some cell.
func (e *Engine) agree(room int, limits patternLimits) bool {
	s := &e.search
	s.limits = limits
	s.open = e.appendMarked(s.open[:0], room, Open)
	s.found = s.found[:0]
	s.black = 1<<len(s.open) - 1
	s.white = 1<<len(s.open) - 1
	return e.extend(0, 0) && len(s.found) > 0
}

// extend tries both marks in the i-th open cell and those after it. It reports false once the
// search is not worth finishing.
func (e *Engine) extend(i int, pattern uint64) bool {
	s := &e.search
	if i == len(s.open) {
		s.found = append(s.found, pattern)
		s.black &= pattern
		s.white &^= pattern
		return len(s.found) <= s.limits.patterns && s.black|s.white != 0
	}
	before, cell := e.save(), s.open[i]
	try := func(mark Mark, pattern uint64) bool {
		s.limits.tries--
		e.set(cell, mark)
		if s.explain && (e.breach.fault == WhiteRun || e.breach.fault == CutOff) && e.fits(i+1) {
			obstacle, _ := e.Breach()
			s.obstacles = append(s.obstacles, obstacle)
		}
		ok := s.limits.tries >= 0 && (e.breach.fault != noFault || e.extend(i+1, pattern))
		e.restore(before)
		return ok
	}
	return (e.blackBeside(cell) >= 0 || try(Black, pattern|1<<i)) && try(White, pattern)
}

// fits reports whether the open cells from the i-th on could make up the room's count with no black
// cells touching. If not, no other rule is needed to explain a dead end. For a large room it
// reports true without searching.
func (e *Engine) fits(i int) bool {
	open := e.search.open
	var place func(cells []int, missing int) bool
	place = func(cells []int, missing int) bool {
		for n := 0; missing > 0 && n < len(cells); n++ {
			if cell := cells[n]; e.blackBeside(cell) < 0 {
				e.marks[cell] = Black
				ok := place(cells[n+1:], missing-1)
				e.marks[cell] = Open
				if ok {
					return true
				}
			}
		}
		return missing == 0
	}
	room := e.grid.RoomOf[open[0]]
	return len(open) > gradedPatterns.open || place(open[i:], e.grid.Rooms[room].Count-e.rooms[room][Black])
}

// lists gives the black cells of each pattern found.
func (s *patternSearch) lists() [][]int {
	lists := make([][]int, len(s.found))
	for n, pattern := range s.found {
		for i, cell := range s.open {
			if pattern>>i&1 != 0 {
				lists[n] = append(lists[n], cell)
			}
		}
	}
	return lists
}
