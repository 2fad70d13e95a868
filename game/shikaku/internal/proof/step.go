package proof

import (
	"github.com/gridrace/gridrace/game/shikaku/internal/cover"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// Technique is one way of ruling options out.
type Technique int

// The techniques, easiest first.
const (
	// OnlyReach drops the options of Clue that miss Area, a cell that no other clue can cover.
	OnlyReach Technique = iota
	// Reserved drops other clues' options that enter Area, which is inside every option of Clue.
	Reserved
	// Failed drops the option that Trial supposes.
	Failed
)

// Step is one inference, with the fields that its Technique names.
type Step struct {
	Technique Technique
	Clue      int
	Area      grid.Rect
	Trial     cover.Trial
}

// drops reports whether the step rules an option out.
func (s *Step) drops(option cover.Option) bool {
	switch s.Technique {
	case OnlyReach:
		return option.Clue == s.Clue && !option.Rect.Overlaps(s.Area)
	case Reserved:
		return option.Clue != s.Clue && option.Rect.Overlaps(s.Area)
	}
	return option == s.Trial.Links[0].Option
}

// spoiledBy reports whether the step proves nothing while an option is open.
func (s *Step) spoiledBy(option cover.Option) bool {
	switch s.Technique {
	case OnlyReach:
		return option.Clue != s.Clue && option.Rect.Overlaps(s.Area)
	case Reserved:
		return option.Clue == s.Clue && option.Rect.Span(s.Area) != option.Rect
	}
	return s.Trial.SpoiledBy(option)
}

// length is how many sentences tell the step: a trial has one for each link, and one for its dead end.
func (s *Step) length() int {
	if s.Technique == Failed && s.Trial.Forced() > 0 {
		return len(s.Trial.Links) + 1
	}
	return 1
}

// Length is how many sentences tell the steps.
func Length(steps []Step) (total int) {
	for i := range steps {
		total += steps[i].length()
	}
	return total
}
