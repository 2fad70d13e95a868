package cover

import (
	"slices"

	"github.com/gridrace/gridrace/game/internal/reuse"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// Link is one rectangle of a trial. After the links before it, no other option can cover Cell.
type Link struct {
	Option
	Cell grid.Rect
}

// Trial is why an option is in no solution. Its first link supposes the option, and has no Cell. The
// other links are forced in turn, and then nothing can cover the cell DeadEnd.
type Trial struct {
	Links   []Link
	DeadEnd grid.Rect
}

// Forced counts the forced rectangles. A trial with none is a contradiction, which is a hard technique.
func (t Trial) Forced() int { return len(t.Links) - 1 }

// SpoiledBy reports whether the trial proves nothing while this option is open.
func (t Trial) SpoiledBy(option Option) bool {
	for _, link := range t.Links {
		if option.Rect.Overlaps(link.Cell) && option != link.Option {
			return true
		}
		if option.Rect.Overlaps(link.Rect) {
			return false
		}
	}
	return option.Rect.Overlaps(t.DeadEnd)
}

// trialState is the working memory of Try.
type trialState struct {
	links    []Link
	blocked  []int32 // the options that the links overlap, to be put back
	singles  []int   // cells that came down to one option, in the order that they did
	deadEnds []int   // cells that came down to none
	covered  grid.Set
	direct   int // how many of singles the supposed option alone caused
}

// Try supposes an option, and places up to maxPlaced rectangles that it forces, breadth first. If that leaves
// a cell with no option, it returns the trial, with only the links that lead there. It leaves the Matrix as it was.
func (m *Matrix) Try(option int32, maxPlaced int) (trial Trial, failed bool) {
	trial, failed = m.follow(option, 0, maxPlaced)
	if !failed || trial.Forced() < 2 {
		return trial, failed
	}
	// Two links can reach a dead end together before a later one, which needs no other, has had its turn.
	for first := range m.trial.direct {
		if short, failed := m.follow(option, first, 1); failed {
			return short, true
		}
	}
	return trial, true
}

// follow is one run of Try, which starts at the given one of the cells that the option leaves with one option.
func (m *Matrix) follow(option int32, first, maxPlaced int) (trial Trial, failed bool) {
	t := &m.trial
	t.links = t.links[:0]
	t.blocked = t.blocked[:0]
	t.singles = t.singles[:0]
	t.deadEnds = t.deadEnds[:0]
	t.covered = reuse.Zeroed(t.covered, m.grid.Height)
	m.place(option, grid.Rect{})
	t.direct = len(t.singles)
	for next := first; next < len(t.singles) && len(t.deadEnds) == 0 && len(t.links) <= maxPlaced; next++ {
		cell := m.cell(t.singles[next])
		if !t.covered.Meets(cell) {
			m.force(cell)
		}
	}
	for _, blocked := range t.blocked {
		m.dropped[blocked] = false
		m.count(m.options[blocked].Rect)
	}
	least := 0
	for _, cell := range t.deadEnds {
		candidate, cost := m.trace(m.cell(cell))
		if !failed || cost < least {
			trial, least, failed = candidate, cost, true
		}
	}
	return trial, failed
}

// force places the one option that is left over a cell.
func (m *Matrix) force(cell grid.Rect) {
	over := m.Over(cell)
	option := over[slices.IndexFunc(over, func(option int32) bool { return !m.dropped[option] })]
	// A number with one way to fit is easier to see than a cell with one way to be covered.
	if own := m.grid.Clues[m.options[option].Clue].Cell(); m.Left(own) == 1 {
		cell = own
	}
	m.place(option, cell)
}

func (m *Matrix) place(option int32, because grid.Rect) {
	t, r := &m.trial, m.options[option].Rect
	t.links = append(t.links, Link{m.options[option], because})
	t.covered.Add(r)
	for row := r.Top; row < r.Bottom; row++ {
		from, to := m.span(r, row)
		for cell := from; cell < to; cell++ {
			if m.left[cell] == 1 {
				continue
			}
			m.Work += len(m.over[cell])
			for _, other := range m.over[cell] {
				if other != option && !m.dropped[other] {
					t.blocked = append(t.blocked, other)
					m.uncount(other)
				}
			}
		}
	}
}

// trace works back from a dead end to the links that it rests on. The cost estimates the steps needed to
// tell the trial: its links, and the options that must have been dropped before it.
func (m *Matrix) trace(deadEnd grid.Rect) (trial Trial, cost int) {
	links := m.trial.links
	needed := make([]bool, len(links))
	needed[0] = true
	// explain marks links, among those before a given one, that block every other option over its cell.
	explain := func(link Link, before int) {
		m.Work += len(m.Over(link.Cell)) * before
		for _, i := range m.Over(link.Cell) {
			option := m.options[i]
			if option == link.Option {
				continue
			}
			blocker := pickBlocker(links[:before], needed, option.Rect)
			if m.dropped[i] && (blocker < 0 || !needed[blocker]) {
				cost++
			} else {
				needed[blocker] = true
			}
		}
	}
	explain(Link{Cell: deadEnd}, len(links))
	for i := len(links) - 1; i > 0; i-- {
		if needed[i] {
			explain(links[i], i)
		}
	}
	trial.DeadEnd = deadEnd
	for i, link := range links {
		if needed[i] {
			trial.Links = append(trial.Links, link)
		}
	}
	return trial, cost + len(trial.Links)
}

// pickBlocker finds a link that overlaps a rectangle: one that is needed anyway, or else the first. It is -1 if none does.
func pickBlocker(links []Link, needed []bool, r grid.Rect) int {
	first := -1
	for i, link := range links {
		if !link.Rect.Overlaps(r) {
			continue
		}
		if needed[i] {
			return i
		}
		if first < 0 {
			first = i
		}
	}
	return first
}
