package deduce

import (
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// Level is a set of techniques. Each includes those below it.
type Level int

// The levels, easiest first.
const (
	Easy Level = iota
	Medium
	Hard
	Expert
)

// Technique is one way of reasoning.
type Technique int

// The techniques, easiest first. Each comment says what the Evidence of its step is.
const (
	// ForcedOne places a 1 on its own cell, which is the evidence.
	ForcedOne Technique = iota
	// OnlyRectangle places a clue's last option. The evidence is the clue's cell.
	OnlyRectangle
	// Squeeze is OnlyRectangle for a clue on an edge or in a corner of the board.
	Squeeze
	// OnlyReach drops the options that miss a cell no other clue can cover: the evidence.
	OnlyReach
	// Reserved drops the options that enter the evidence: cells in every option of Other.
	Reserved
	// StrandedCell drops an option after which no clue could cover the evidence, one cell.
	StrandedCell
	// Trial drops an option after which some forced rectangles leave the evidence, one cell, out of reach.
	Trial
)

// MaxForced is the most forced rectangles that a Trial follows, so that a person can hold it in mind.
const MaxForced = 6

// Level is the lowest level that has the technique.
func (t Technique) Level() Level {
	switch {
	case t <= Squeeze:
		return Easy
	case t == OnlyReach:
		return Medium
	case t == Trial:
		return Expert
	}
	return Hard
}

// Step is one deduction about one clue. An Easy step places a rectangle; a harder one drops
// options, so a run of those ends in an Easy step.
type Step struct {
	Technique Technique
	Clue      int       // index of the clue that is placed or loses options
	Other     int       // index of the clue in the way, for Reserved
	Evidence  grid.Rect // the cells that the step rests on
	Rect      grid.Rect // what an Easy step places, or a contradiction or trial drops
	Forced    int       // how many forced rectangles a trial follows
}

// Places reports whether the step places Rect.
func (s Step) Places() bool { return s.Technique.Level() == Easy }

// Drops reports whether the step rules out this option of its clue.
func (s Step) Drops(option grid.Rect) bool {
	switch s.Technique {
	case OnlyReach:
		return !option.Overlaps(s.Evidence)
	case Reserved:
		return option.Overlaps(s.Evidence)
	case StrandedCell, Trial:
		return option == s.Rect
	}
	return option != s.Rect
}

func rectOf(cell game.Cell) grid.Rect { return grid.At(cell[0], cell[1], 1, 1) }
