package deduce

import (
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/cover"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// lastOption finds a clue with one option, a 1 before any other.
func (s *State) lastOption() (step Step, ok bool) {
	found := -1
	for _, i := range s.open {
		if len(s.options[i]) == 1 && (found < 0 || s.grid.Clues[i].Number == 1) {
			found = i
		}
	}
	if found < 0 {
		return Step{}, false
	}
	return s.placing(found), true
}

// Placings lists every Easy step that applies, where Next gives one.
func (s *State) Placings() (steps []Step) {
	for _, clue := range s.open {
		if len(s.options[clue]) == 1 {
			steps = append(steps, s.placing(clue))
		}
	}
	return steps
}

// placing is the step for a clue with one option.
func (s *State) placing(found int) Step {
	clue, technique := s.grid.Clues[found], OnlyRectangle
	switch {
	case clue.Number == 1:
		technique = ForcedOne
	case clue.Row == 0 || clue.Col == 0 || clue.Row == s.grid.Height-1 || clue.Col == s.grid.Width-1:
		technique = Squeeze
	}
	return Step{Technique: technique, Clue: found, Evidence: clue.Cell(), Rect: s.options[found][0]}
}

// reachOf is the cells that a clue's options cover. Only the rows of its extent are valid.
func (s *State) reachOf(clue int) grid.Set {
	reach := grid.Set(s.reach[clue*s.grid.Height : (clue+1)*s.grid.Height])
	if s.stale[clue] {
		s.stale[clue] = false
		clear(reach[s.extent[clue].Top:s.extent[clue].Bottom])
		for _, option := range s.options[clue] {
			reach.Add(option)
		}
	}
	return reach
}

// onlyReach finds a cell that one clue alone can cover, though not with every option.
func (s *State) onlyReach() (step Step, ok bool) {
	clear(s.once)
	clear(s.twice)
	for _, clue := range s.open {
		reach := s.reachOf(clue)
		for row := s.extent[clue].Top; row < s.extent[clue].Bottom; row++ {
			s.twice[row] |= s.once[row] & reach[row]
			s.once[row] |= reach[row]
		}
	}
	reachedOnce := s.once
	for row := range reachedOnce {
		reachedOnce[row] &^= s.twice[row]
	}
	for _, clue := range s.open {
		reachedOnce.Remove(s.core[clue])
	}
	cell, ok := reachedOnce.First(s.grid.Bounds())
	if !ok {
		return Step{}, false
	}
	for _, clue := range s.open {
		if evidence := rectOf(cell); s.canEnter(clue, evidence) {
			return Step{Technique: OnlyReach, Clue: clue, Evidence: evidence}, true
		}
	}
	return Step{}, false
}

// canEnter reports whether some option of the clue overlaps the rectangle.
func (s *State) canEnter(clue int, rect grid.Rect) bool {
	if !s.extent[clue].Overlaps(rect) {
		return false
	}
	for _, option := range s.options[clue] {
		if option.Overlaps(rect) {
			return true
		}
	}
	return false
}

// reserved finds a clue that could enter cells which another clue is sure to cover.
func (s *State) reserved() (step Step, ok bool) {
	for _, owner := range s.open {
		core := s.core[owner]
		if core.Area() == 1 {
			continue // the owner's own cell, which no other clue's option holds
		}
		for _, clue := range s.open {
			if clue != owner && s.canEnter(clue, core) {
				return Step{Technique: Reserved, Clue: clue, Other: owner, Evidence: core}, true
			}
		}
	}
	return Step{}, false
}

// strandedCell finds an option that misses a cell and blocks every other clue's way to it.
//
// An option that leaves another clue with none needs no search of its own. Rectangles that overlap
// in pairs all share a cell, so it enters that clue's core, and reserved has found it.
func (s *State) strandedCell() (step Step, ok bool) {
	// The search goes on from where it last succeeded, since the clues before that had nothing to drop.
	start, _ := slices.BinarySearch(s.open, s.lastStranded)
	for i := range s.open {
		clue := s.open[(start+i)%len(s.open)]
		// Only the clue and its neighbours lose options, so only cells in their zone can be
		// stranded, and only clues that enter the zone can cover those.
		zone := s.extent[clue]
		for _, other := range s.open {
			if s.extent[other].Overlaps(s.extent[clue]) {
				zone = zone.Span(s.extent[other])
			}
		}
		s.near = s.near[:0]
		for _, other := range s.open {
			if other != clue && s.extent[other].Overlaps(zone) {
				s.near = append(s.near, other)
			}
		}
		for _, option := range s.options[clue] {
			if cell, ok := s.outOfReach(option, s.near).First(zone); ok {
				s.lastStranded = clue
				return Step{Technique: StrandedCell, Clue: clue, Evidence: rectOf(cell), Rect: option}, true
			}
		}
	}
	return Step{}, false
}

// outOfReach is the free cells that none of the clues could cover once the rectangle was placed.
func (s *State) outOfReach(placed grid.Rect, clues []int) grid.Set {
	left := s.once
	copy(left, s.free)
	left.Remove(placed)
	for _, clue := range clues {
		if extent := s.extent[clue]; !extent.Overlaps(placed) {
			reach := s.reachOf(clue)
			for row := extent.Top; row < extent.Bottom; row++ {
				left[row] &^= reach[row]
			}
			continue
		}
		for _, option := range s.options[clue] {
			if !option.Overlaps(placed) {
				left.Remove(option)
			}
		}
	}
	return left
}

// shortestTrial finds the option that the fewest forced rectangles lead to a dead end.
func (s *State) shortestTrial() (step Step, ok bool) {
	s.flat = s.AppendOpenOptions(s.flat[:0])
	s.matrix.Reset(s.grid, s.flat)
	// Like strandedCell, it goes on from where it last succeeded.
	start := max(0, slices.IndexFunc(s.flat, func(option cover.Option) bool { return option.Clue >= s.lastTried }))
	for n := range s.flat {
		i := (start + n) % len(s.flat)
		option := s.flat[i]
		trial, failed := s.matrix.Try(int32(i), len(s.open))
		if !failed || trial.Forced() > MaxForced || ok && trial.Forced() >= step.Forced {
			continue
		}
		step = Step{Technique: Trial, Clue: option.Clue, Evidence: trial.DeadEnd, Rect: option.Rect, Forced: trial.Forced()}
		ok = true
		s.lastTried = option.Clue
		if step.Forced == 1 {
			break // none is shorter, or a hard technique would have applied
		}
	}
	return step, ok
}
