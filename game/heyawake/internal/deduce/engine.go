package deduce

import (
	"slices"

	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// Engine is a solve in progress. It is not safe for concurrent use.
//
// Marks go on a trail in the order made. A cheap technique can only newly apply beside a new mark,
// so each keeps a cursor into the trail, and looks at each mark once. Cutting the trail back
// undoes a trial.
type Engine struct {
	grid       *grid.Grid
	places     []place
	marks      []Mark
	trailIndex []int // each marked cell's index in the trail
	trail      []int
	lines      [][Black + 1]uint64 // for each line, the positions of its White and its Black cells
	rooms      [][Black + 1]int    // for each room, how many cells have each mark
	walls      walls
	cursors
	log    []deduction
	breach breach
	search patternSearch
	trial  trial
	work   int                 // roughly, cells looked at
	halt   func(work int) bool // may be nil
}

// cursors say how far each technique has looked and found nothing.
type cursors struct {
	neighboursAt, countsAt, runsAt, wayOutAt int // in the trail
	roomCountsAt, stockAt                    int // in the rooms
	cutAt                                    int // in the cells, since the last black
}

// place is where a cell lies.
type place struct {
	row, col        int
	beside, corners []int // the cells that share an edge with it, and those that share only a corner
	rim             int   // how many separate stretches of the board's rim it touches
}

// New starts on the grid's empty board.
func New(g *grid.Grid) *Engine {
	cells := g.Width * g.Height
	e := &Engine{
		places:     make([]place, cells),
		marks:      make([]Mark, cells),
		trailIndex: make([]int, cells),
		lines:      make([][Black + 1]uint64, g.Height+g.Width),
		walls:      newWalls(cells),
		trial:      trial{harmless: make([][Black + 1]bool, cells)},
	}
	near := make([]int, 0, 8*cells)
	for cell := range e.places {
		start := len(near)
		near = slices.AppendSeq(near, g.Beside(cell))
		p := place{row: cell / g.Width, col: cell % g.Width, beside: near[start:]}
		start = len(near)
		for _, row := range [...]int{p.row - 1, p.row + 1} {
			for _, col := range [...]int{p.col - 1, p.col + 1} {
				if row >= 0 && row < g.Height && col >= 0 && col < g.Width {
					near = append(near, row*g.Width+col)
				}
			}
		}
		p.corners = near[start:]
		switch {
		case len(p.beside) == 2 && len(p.corners) == 0: // inside a board one cell wide
			p.rim = 2
		case len(p.beside) < 4:
			p.rim = 1
		}
		e.places[cell] = p
	}
	e.Reset(g)
	return e
}

// Reset starts again on the empty board of a grid of the same size, reusing the engine's memory.
func (e *Engine) Reset(g *grid.Grid) {
	e.grid = g
	e.trail = e.trail[:0]
	e.log = e.log[:0]
	e.rooms = e.rooms[:0]
	e.cursors = cursors{}
	e.breach = breach{}
	clear(e.marks)
	clear(e.lines)
	e.walls.reset()
	for _, room := range g.Rooms {
		e.rooms = append(e.rooms, [...]int{Open: len(room.Cells), White: 0, Black: 0})
	}
}

// Give marks an open cell Black or White, as a player has. A cell that is not open is left alone.
func (e *Engine) Give(cell int, mark Mark) {
	if mark != Open && e.marks[cell] == Open {
		e.set(cell, mark)
	}
}

// Limit makes the long searches call halt as they go, and give up once it returns true. halt is given
// the work done since New, in units of about one cell looked at. Unlike time, that is the same in every run.
func (e *Engine) Limit(halt func(work int) bool) { e.halt = halt }

// Work is the work done since New, in the units of Limit.
func (e *Engine) Work() int { return e.work }

func (e *Engine) halted() bool { return e.halt != nil && e.halt(e.work) }

// Mark is what is known of a cell.
func (e *Engine) Mark(cell int) Mark { return e.marks[cell] }

// Remaining is the number of open cells.
func (e *Engine) Remaining() int { return len(e.marks) - len(e.trail) }

// Solved reports whether every cell is settled and no rule is broken.
func (e *Engine) Solved() bool { return e.Remaining() == 0 && e.breach.fault == noFault }

// Next finds the easiest step that the level allows, and takes it. It reports false when there is
// none: the board is solved, beyond the level, or already breaks a rule.
func (e *Engine) Next(level Level) (Step, bool) {
	if !e.advance(level, true) {
		return Step{}, false
	}
	return e.lastStep(), true
}

// lastStep describes the step that was just taken.
func (e *Engine) lastStep() Step {
	d := e.log[len(e.log)-1]
	step := e.describe(d, e.trail[d.from:])
	switch d.technique {
	case Contradiction, LongContradiction:
		step.Refutation = e.trial.refutation
	case Patterns:
		step.Obstacles = e.search.obstacles
	}
	return step
}

// Tally is how many steps each technique took.
type Tally [techniques]int

// Finish takes the steps that Next would until there is none, without describing them. The tally
// covers every step since the empty board.
func (e *Engine) Finish(level Level) Tally {
	for more := true; more; {
		more = e.advance(level, false)
	}
	var tally Tally
	for _, d := range e.log {
		tally[d.technique]++
	}
	return tally
}

// Skim takes the steps of the Medium level, but looks for patterns only in rooms with at most so many open
// cells. What it finishes, Medium finishes too. Patterns in larger rooms are most of Medium's work.
func (e *Engine) Skim(open int) {
	limits := gradedPatterns
	limits.open = min(open, limits.open)
	for more := true; more && e.breach.fault == noFault; {
		more = e.advance(Easy, false) || e.cut() || e.patterns(limits, false)
	}
}

// advance takes the easiest step that the level allows. With explain, it also records what Next needs
// to describe the step.
func (e *Engine) advance(level Level, explain bool) bool {
	if e.breach.fault != noFault || e.Remaining() == 0 {
		return false
	}
	if e.neighbours() || e.counts() || e.runs() || e.stock() || e.wayOut() {
		return true
	}
	if level >= Medium && (e.cut() || e.patterns(gradedPatterns, explain)) {
		return true
	}
	if level < Hard {
		return false
	}
	// The searches below all start from these marks, so each can skip the trials that an earlier one
	// followed to their end.
	clear(e.trial.harmless)
	if e.contradiction(hardChains, explain) {
		return true
	}
	if level >= Expert && e.contradiction(expertChains, explain) {
		return true
	}
	return level >= Unbounded && (e.patterns(unboundedPatterns, explain) || e.contradiction(unboundedChains, explain))
}

// begin notes that the marks which follow are one step.
func (e *Engine) begin(technique Technique, at int, span uint64) {
	e.log = append(e.log, deduction{technique, at, span, len(e.trail)})
}

// markWork is what it costs to set a mark and take it back, in cells looked at.
const markWork = 10

// set marks an open cell, and notes the first rule to be broken.
func (e *Engine) set(cell int, mark Mark) {
	p, room := &e.places[cell], e.grid.RoomOf[cell]
	e.marks[cell] = mark
	e.trailIndex[cell] = len(e.trail)
	e.trail = append(e.trail, cell)
	e.updateTotals(p, room, mark, 1)
	e.work += markWork
	count, have := e.grid.Rooms[room].Count, &e.rooms[room]
	if have[Black]+have[Open] < count {
		e.fail(TooFew, room, 0)
	}
	if mark == White {
		if line, run := e.unshadedRun(p, 0); run != 0 {
			e.fail(WhiteRun, line, run)
		}
		return
	}
	if e.blackBeside(cell) >= 0 {
		e.fail(Touching, cell, 0)
	}
	if count != grid.Any && have[Black] > count {
		e.fail(TooMany, room, 0)
	}
	if e.closesWall(cell) {
		e.fail(CutOff, cell, 0)
	}
	e.joinWalls(cell)
	e.cutAt = 0
}

// updateTotals adds a mark to the totals of its lines and room, or with by = -1 takes it away.
func (e *Engine) updateTotals(p *place, room int, mark Mark, by int) {
	e.lines[p.row][mark] ^= 1 << p.col
	e.lines[e.grid.Height+p.col][mark] ^= 1 << p.row
	e.rooms[room][mark] += by
	e.rooms[room][Open] -= by
}

// fail records a broken rule, unless an earlier one is recorded.
func (e *Engine) fail(fault Fault, at int, span uint64) {
	if e.breach.fault == noFault {
		e.breach = breach{fault, at, span}
	}
}

// checkpoint is a state that restore can return to. No rule may be broken when it is saved.
type checkpoint struct {
	cursors
	trail, log, joins int
}

func (e *Engine) save() checkpoint {
	return checkpoint{e.cursors, len(e.trail), len(e.log), len(e.walls.joined)}
}

func (e *Engine) restore(c checkpoint) {
	for _, cell := range e.trail[c.trail:] {
		e.updateTotals(&e.places[cell], e.grid.RoomOf[cell], e.marks[cell], -1)
		e.marks[cell] = Open
	}
	e.walls.undo(c.joins)
	e.cursors = c.cursors
	e.trail = e.trail[:c.trail]
	e.log = e.log[:c.log]
	e.breach = breach{}
}
