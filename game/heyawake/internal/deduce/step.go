// Package deduce solves Heyawake as a person does, one step at a time and easiest step first.
// Grading, generating and hints all rest on it. It never guesses: every step holds in every
// solution that agrees with the marks so far, so a puzzle that it finishes has exactly one.
package deduce

import "slices"

// Mark is what is known of a cell.
type Mark uint8

// The marks.
const (
	Open Mark = iota
	White
	Black
)

// Technique is one way to settle cells.
type Technique uint8

// The techniques, easiest first.
const (
	Neighbours        Technique = iota // the cells beside a black cell are white
	CountMet                           // a room has its count, so the rest of it is white
	CountNeeds                         // a room needs all its open cells
	Run                                // the last open cell of a run is black
	Stock                              // a room's shape, place and count allow one well-known pattern
	WayOut                             // a white cell has one neighbour left that is not black, so that one is white
	Cut                                // shading a cell would cut the white cells in two
	Patterns                           // a room's few remaining patterns agree on some cells
	Contradiction                      // the other colour breaks a rule after at most MaxChain steps
	LongContradiction                  // the same after a longer chain
	techniques
)

// Level is a set of techniques. Each level includes those below it.
type Level uint8

// The levels. Unbounded is no grade: it loosens the limits that keep Patterns and Contradiction easy
// to follow, for puzzles from elsewhere and for positions that have no short step.
const (
	Easy      Level = iota // up to WayOut
	Medium                 // Cut and Patterns
	Hard                   // Contradiction, with a chain of at most MaxChain steps
	Expert                 // LongContradiction, with a chain of at most MaxExpertChain steps
	Unbounded              // larger rooms and longer chains
)

// Step is one deduction. Lists of cells are in row order.
type Step struct {
	Technique    Technique
	Black, White []int // the open cells that it settles
	// Because is the cells it rests on: the black cell for Neighbours; the room's black cells for
	// CountMet and its white cells for CountNeeds; the run's white cells for Run; the white cell and
	// the black ones round it for WayOut; for Cut, the black cells that would close into a wall.
	// It is empty where the evidence is a whole room or a refutation.
	Because    []int
	Room       int         // for CountMet, CountNeeds, Stock and Patterns; otherwise NoRoom
	Run        []int       // for Run
	Patterns   [][]int     // for Patterns: each way to place the room's missing black cells
	Obstacles  []Breach    // for Patterns: the runs and walls that rule other ways out
	Refutation *Refutation // for Contradiction and LongContradiction
}

// NoRoom is the Room of a step or breach that is not about one.
const NoRoom = -1

// Refutation shows that a cell cannot have a mark.
type Refutation struct {
	Cell    int
	Assumed Mark
	Chain   []Step // what would follow, cut down to the steps and cells that the breach needs
	Breach  Breach
}

// Breach is a broken rule.
type Breach struct {
	Fault Fault
	Cells []int // the marks that break it
	Room  int   // for TooMany and TooFew; otherwise NoRoom
}

// Fault is a way to break a rule.
type Fault uint8

// The faults, and the cells that a Breach gives for each.
const (
	noFault  Fault = iota
	Touching       // two black cells side by side
	TooMany        // the room's black cells
	TooFew         // the room's white cells
	WhiteRun       // the run
	CutOff         // the wall of black cells
)

// deduction is a step as the engine notes it, with no lists to allocate.
type deduction struct {
	technique Technique
	at        int    // a cell, a room or a line, as the technique needs
	span      uint64 // for Run
	from      int    // its cells start here in the trail
}

// breach is a Breach as the engine notes it.
type breach struct {
	fault Fault
	at    int
	span  uint64
}

// describe turns a deduction that settled the given cells into a Step.
func (e *Engine) describe(d deduction, settled []int) Step {
	step := Step{Technique: d.technique, Room: NoRoom, Because: e.premises(nil, d)}
	slices.Sort(step.Because)
	for _, cell := range slices.Sorted(slices.Values(settled)) {
		if e.marks[cell] == Black {
			step.Black = append(step.Black, cell)
		} else {
			step.White = append(step.White, cell)
		}
	}
	switch d.technique {
	case CountMet, CountNeeds, Stock:
		step.Room = d.at
	case Run:
		step.Run = slices.Collect(e.grid.Span(d.at, d.span))
	case Patterns:
		step.Room = d.at
		step.Patterns = e.search.lists()
	}
	return step
}

// premises appends the cells that a deduction rests on.
func (e *Engine) premises(cells []int, d deduction) []int {
	switch d.technique {
	case Neighbours:
		return append(cells, d.at)
	case CountMet:
		return e.appendMarked(cells, d.at, Black)
	case CountNeeds:
		return e.appendMarked(cells, d.at, White)
	case Run:
		for cell := range e.grid.Span(d.at, d.span) {
			if e.marks[cell] == White {
				cells = append(cells, cell)
			}
		}
	case WayOut:
		cells = append(cells, d.at)
		for _, cell := range e.places[d.at].beside {
			if e.marks[cell] == Black {
				cells = append(cells, cell)
			}
		}
	case Cut:
		return e.appendWall(cells, d.at, d.from)
	}
	return cells
}

// Breach is the first rule that the marks broke, if they broke any.
func (e *Engine) Breach() (Breach, bool) {
	if e.breach.fault == noFault {
		return Breach{}, false
	}
	b := Breach{e.breach.fault, e.breachCells(nil), NoRoom}
	slices.Sort(b.Cells)
	if b.Fault == TooMany || b.Fault == TooFew {
		b.Room = e.breach.at
	}
	return b, true
}

// breachCells appends the cells that cause the breach.
func (e *Engine) breachCells(cells []int) []int {
	switch b := e.breach; b.fault {
	case Touching:
		return append(cells, b.at, e.blackBeside(b.at))
	case TooMany:
		return e.appendMarked(cells, b.at, Black)
	case TooFew:
		return e.appendMarked(cells, b.at, White)
	case WhiteRun:
		return slices.AppendSeq(cells, e.grid.Span(b.at, b.span))
	default:
		return e.appendWall(append(cells, b.at), b.at, e.trailIndex[b.at])
	}
}

func (e *Engine) appendMarked(cells []int, room int, mark Mark) []int {
	for _, cell := range e.grid.Rooms[room].Cells {
		if e.marks[cell] == mark {
			cells = append(cells, cell)
		}
	}
	return cells
}
