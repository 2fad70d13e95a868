package generate

import "github.com/gridrace/gridrace/game/heyawake/internal/grid"

// style is what suits a run rule and a size.
type style struct {
	// Each room, cell or strip beyond these limits is a flaw.
	fewestRooms, mostRooms int
	largestRoom            int // in cells
	singles                int // the most rooms of one cell, in percent
	strips                 int // the most rooms one cell wide, in percent

	maxFreeArea  int // the largest room that costs nothing
	flawCost     int
	temperature  float64 // a change that costs this much more is taken about one time in three
	triesPerCell int     // changes tried, for each cell, before a draft is given up
	patternCells int     // the most open cells of a room whose patterns are tried while annealing
	testsEarly   bool    // annealing ends as soon as the level itself is seen to finish the draft
	rounds       int     // of removing numbers and raising the difficulty, before a draft is given up as too easy

	// These are for the beam search, which only the three-whites rule uses.
	largestBox int // in cells
	beamWidth  int // how many partial shadings are kept
}

func newStyle(rule grid.Rule, size int) style {
	if rule == grid.Nikoli {
		return nikoliStyle(size)
	}
	return threeWhitesStyle(size)
}

// nikoliStyle follows published puzzles, whose rooms grow with the board. Left alone, annealing splits
// rooms, because small ones are easier to settle.
func nikoliStyle(size int) style {
	leastMeanArea := min(26+2*size, 58) // in tenths of a cell; beyond 5.8 cells, symmetric drafts are slow to finish
	s := style{
		fewestRooms:  8,
		mostRooms:    10 * size * size / leastMeanArea,
		largestRoom:  min(3*size-6, 30),
		singles:      15,
		strips:       40,
		maxFreeArea:  max(12, size+3),
		flawCost:     10,
		temperature:  2.5,
		triesPerCell: 60,
		patternCells: 4, // at 17×17, about half the time that 12 takes
		rounds:       10,
	}
	// On a large board the last open cells take long to anneal, and a fresh draft is more likely to be
	// hard enough than a changed one.
	if size > 12 {
		s.testsEarly = true
		s.rounds = 2
	}
	return s
}

// threeWhitesStyle allows more strips, because the gaps between that rule's boxes are mostly strips.
// Up to 10×10 it also allows few and large rooms. Small rooms admit so few shadings there that a player
// could learn them all.
func threeWhitesStyle(size int) style {
	s := style{
		fewestRooms:  12,
		mostRooms:    size * size,
		largestRoom:  3*size - 6,
		singles:      15,
		strips:       63,
		maxFreeArea:  9,
		flawCost:     3,
		temperature:  1,
		triesPerCell: 40,
		patternCells: 12,
		rounds:       10,
		largestBox:   24,
		beamWidth:    200,
	}
	if size <= 10 {
		s.fewestRooms = 8
		s.singles = 25
		s.largestRoom = 3 * size
		s.maxFreeArea = s.largestRoom
		s.largestBox = s.largestRoom
		s.beamWidth = 400
	}
	if size <= 9 {
		s.strips = 75
	}
	if size <= 8 {
		s.fewestRooms = 7
		s.singles = 30
	}
	return s
}
