// Package deduce solves Shikaku as a person does, one explained step at a time.
//
// Each clue keeps the rectangles still open to it. A step only ever drops options that are in no
// solution, so a puzzle that the steps finish has exactly one. Dropping an option never invalidates
// another step, so whether a level finishes a puzzle does not depend on the order of the steps.
package deduce

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/game/internal/reuse"
	"github.com/gridrace/gridrace/game/shikaku/internal/cover"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// State is a puzzle part way through. The zero State is ready for Reset, which reuses its memory.
type State struct {
	grid    grid.Grid
	options [][]grid.Rect // by clue; a placed clue keeps its one rectangle
	extent  []grid.Rect   // by clue: holds all its options
	core    []grid.Rect   // by clue: the cells that all its options share
	reach   []uint64      // by clue, then row: the cells that its options cover, if it is not stale
	stale   []bool        // by clue
	open    []int         // the clues not yet placed, in order
	free    grid.Set      // the cells under no placed rectangle
	broken  bool          // some clue has no option

	lastStranded, lastTried int // the clues of the last StrandedCell and Trial steps

	pool        []grid.Rect    // backs options
	near        []int          // scratch
	once, twice grid.Set       // scratch
	matrix      cover.Matrix   // scratch
	flat        []cover.Option // scratch
}

// Reset starts on a puzzle's empty board.
func (s *State) Reset(g grid.Grid) { s.ResetWithin(g, g.Bounds()) }

// ResetWithin starts on a part of a board, as if all the rest were solved.
// The grid must have only the clues of that part.
func (s *State) ResetWithin(g grid.Grid, part grid.Rect) {
	s.grid, s.broken = g, false
	s.lastStranded, s.lastTried = 0, 0
	count := len(g.Clues)
	s.options = reuse.Zeroed(s.options, count)
	s.open = reuse.Zeroed(s.open, count)
	s.extent = reuse.Zeroed(s.extent, count)
	s.core = reuse.Zeroed(s.core, count)
	s.free = reuse.Zeroed(s.free, g.Height)
	s.reach = slices.Grow(s.reach[:0], count*g.Height)[:count*g.Height]
	s.stale = reuse.Zeroed(s.stale, count)
	s.once = reuse.Zeroed(s.once, g.Height)
	s.twice = reuse.Zeroed(s.twice, g.Height)
	s.free.Add(part)

	blocked := s.once
	blocked.Add(g.Bounds())
	blocked.Remove(part)
	for _, clue := range g.Clues {
		blocked.Add(clue.Cell())
	}
	s.pool = s.pool[:0]
	for i, clue := range g.Clues {
		start := len(s.pool)
		s.pool = g.AppendOptions(s.pool, clue, blocked)
		s.open[i] = i
		s.setOptions(i, s.pool[start:])
	}
}

func (s *State) setOptions(clue int, options []grid.Rect) {
	s.options[clue] = options
	s.stale[clue] = true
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
			s.dropOverlapping(other, rect)
		}
	}
	s.open = open
}

func (s *State) dropOverlapping(clue int, rect grid.Rect) {
	kept := s.options[clue][:0]
	for _, option := range s.options[clue] {
		if !option.Overlaps(rect) {
			kept = append(kept, option)
		}
	}
	if len(kept) < len(s.options[clue]) {
		s.setOptions(clue, kept)
	}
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
	step, ok = s.strandedCell()
	if ok || limit == Hard {
		return step, ok
	}
	return s.shortestTrial()
}

// Effort is the work that a puzzle took.
type Effort struct {
	Steps        [Expert + 1]int // by level
	LongestTrial int             // in forced rectangles
}

// Run takes steps up to a level until none is left. If the State is then Solved, the puzzle's
// grade is the highest level at which a step was taken.
func (s *State) Run(limit Level) Effort { return s.RunContext(context.Background(), limit) }

// RunContext is Run, but stops early if ctx ends. It looks at each of the slow steps, which are the hard ones and trials.
func (s *State) RunContext(ctx context.Context, limit Level) (effort Effort) {
	for step, ok := s.Next(limit); ok; step, ok = s.Next(limit) {
		if step.Technique >= StrandedCell && ctx.Err() != nil {
			break
		}
		effort.Steps[step.Technique.Level()]++
		effort.LongestTrial = max(effort.LongestTrial, step.Forced)
		s.Apply(step)
	}
	return effort
}
