// Package deduce solves Shikaku as a person does, one explained step at a time.
//
// Each clue keeps the rectangles still open to it. A step only ever drops options that are in no
// solution, so a puzzle that the steps finish has exactly one. Dropping an option never invalidates
// another step, so whether a level finishes a puzzle does not depend on the order of the steps.
package deduce

import (
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/cover"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// State is a puzzle part way through. The zero State is ready for Reset, which reuses its memory.
type State struct {
	grid    grid.Grid
	options [][]grid.Rect // by clue; a placed clue keeps its one rectangle
	extent  []grid.Rect   // by clue: holds all its options
	core    []grid.Rect   // by clue: the cells that all its options share
	open    []int         // the clues not yet placed, in order
	free    grid.Set      // the cells under no placed rectangle
	broken  bool          // some clue has no option

	pool               []grid.Rect // backs options
	near               []int       // scratch
	reach, once, twice grid.Set    // scratch
}

// Reset starts on a puzzle's empty board.
func (s *State) Reset(g grid.Grid) {
	s.grid, s.broken = g, false
	count := len(g.Clues)
	s.options = zeroed(s.options, count)
	s.open = zeroed(s.open, count)
	s.extent = zeroed(s.extent, count)
	s.core = zeroed(s.core, count)
	s.free = zeroed(s.free, g.Height)
	s.reach = zeroed(s.reach, g.Height)
	s.once = zeroed(s.once, g.Height)
	s.twice = zeroed(s.twice, g.Height)
	s.free.Add(g.Bounds())

	clueCells := s.once
	for _, clue := range g.Clues {
		clueCells.Add(clue.Cell())
	}
	s.pool = s.pool[:0]
	for i, clue := range g.Clues {
		start := len(s.pool)
		s.pool = g.AppendOptions(s.pool, clue, clueCells)
		s.open[i] = i
		s.setOptions(i, s.pool[start:])
	}
}

func zeroed[S ~[]E, E any](s S, n int) S {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

func (s *State) setOptions(clue int, options []grid.Rect) {
	s.options[clue] = options
	if len(options) == 0 {
		s.broken = true
		return
	}
	extent, core := options[0], options[0]
	for _, option := range options[1:] {
		extent = extent.Span(option)
		core = core.Intersect(option)
	}
	s.extent[clue] = extent
	s.core[clue] = core
}

// Grid is the puzzle.
func (s *State) Grid() grid.Grid { return s.grid }

// Options lists the rectangles still open to a clue. It is valid until the State next changes.
func (s *State) Options(clue int) []grid.Rect { return s.options[clue] }

// Open lists the clues not yet placed. It is valid until the State next changes.
func (s *State) Open() []int { return s.open }

// OpenOptions counts the options of the clues not yet placed.
func (s *State) OpenOptions() (total int) {
	for _, clue := range s.open {
		total += len(s.options[clue])
	}
	return total
}

// AppendOpenOptions appends the options of the clues not yet placed.
func (s *State) AppendOpenOptions(options []cover.Option) []cover.Option {
	for _, clue := range s.open {
		for _, rect := range s.options[clue] {
			options = append(options, cover.Option{Clue: clue, Rect: rect})
		}
	}
	return options
}

// Solved reports whether every clue is placed and every cell covered.
func (s *State) Solved() bool { return len(s.open) == 0 && s.free.Count(s.grid.Bounds()) == 0 }

// Place takes a rectangle as given, such as one a player drew. It reports false, and changes
// nothing, unless the rectangle is an option of an open clue.
func (s *State) Place(rect grid.Rect) bool {
	for _, clue := range s.open {
		if slices.Contains(s.options[clue], rect) {
			s.place(clue, rect)
			return true
		}
	}
	return false
}

func (s *State) place(clue int, rect grid.Rect) {
	s.setOptions(clue, append(s.options[clue][:0], rect))
	s.free.Remove(rect)
	open := s.open[:0]
	for _, other := range s.open {
		if other == clue {
			continue
		}
		open = append(open, other)
		if s.extent[other].Overlaps(rect) {
			s.setOptions(other, slices.DeleteFunc(s.options[other], rect.Overlaps))
		}
	}
	s.open = open
}

// Apply takes the step that Next returned.
func (s *State) Apply(step Step) {
	if step.Places() {
		s.place(step.Clue, step.Rect)
		return
	}
	s.setOptions(step.Clue, slices.DeleteFunc(s.options[step.Clue], step.Drops))
}

// Next finds the easiest step, up to a level. So a chain of forced rectangles is always followed
// to its end before anything harder is tried.
func (s *State) Next(limit Level) (step Step, ok bool) {
	if s.broken || len(s.open) == 0 {
		return Step{}, false
	}
	step, ok = s.lastOption()
	if ok || limit == Easy {
		return step, ok
	}
	step, ok = s.onlyReach()
	if ok || limit == Medium {
		return step, ok
	}
	step, ok = s.reserved()
	if ok {
		return step, ok
	}
	return s.strandedCell()
}

// Effort counts the steps taken at each level.
type Effort [Hard + 1]int

// Run takes steps up to a level until none is left. If the State is then Solved, the puzzle's
// grade is the highest level at which a step was taken.
func (s *State) Run(limit Level) (effort Effort) {
	for step, ok := s.Next(limit); ok; step, ok = s.Next(limit) {
		effort[step.Technique.Level()]++
		s.Apply(step)
	}
	return effort
}
