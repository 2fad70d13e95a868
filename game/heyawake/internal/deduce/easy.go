package deduce

import (
	"math/bits"

	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// Each technique takes at most one step, and reports whether it took one.

// neighbours marks White the cells beside a black cell.
func (e *Engine) neighbours() bool {
	for ; e.neighboursAt < len(e.trail); e.neighboursAt++ {
		cell := e.trail[e.neighboursAt]
		if e.marks[cell] == Black && e.fill(Neighbours, cell, e.places[cell].beside, White) {
			return true
		}
	}
	return false
}

// fill marks those of the cells that are open, as one step, and reports whether there were any.
func (e *Engine) fill(technique Technique, at int, cells []int, mark Mark) bool {
	found := false
	for _, cell := range cells {
		if e.marks[cell] != Open {
			continue
		}
		if !found {
			e.begin(technique, at, 0)
			found = true
		}
		e.set(cell, mark)
	}
	return found
}

// blackBeside is a black cell that shares an edge with the cell, or -1.
func (e *Engine) blackBeside(cell int) int {
	for _, other := range e.places[cell].beside {
		if e.marks[other] == Black {
			return other
		}
	}
	return -1
}

// counts fills a room that has its count or needs all its open cells. It tries the rooms of new marks
// first, and then each room once, because a number can settle a room that has no mark yet.
func (e *Engine) counts() bool {
	for ; e.countsAt < len(e.trail); e.countsAt++ {
		if e.count(e.grid.RoomOf[e.trail[e.countsAt]]) {
			return true
		}
	}
	for ; e.roomCountsAt < len(e.rooms); e.roomCountsAt++ {
		if e.count(e.roomCountsAt) {
			return true
		}
	}
	return false
}

func (e *Engine) count(index int) bool {
	room, have := &e.grid.Rooms[index], &e.rooms[index]
	switch {
	case have[Open] == 0:
		return false
	case have[Black] == room.Count:
		return e.fill(CountMet, index, room.Cells, White)
	case have[Black]+have[Open] == room.Count:
		return e.fill(CountNeeds, index, room.Cells, Black)
	}
	return false
}

// runs marks Black the last open cell of a run whose other cells are white.
func (e *Engine) runs() bool {
	for ; e.runsAt < len(e.trail); e.runsAt++ {
		cell := e.trail[e.runsAt]
		if e.marks[cell] != White {
			continue
		}
		if line, run := e.unshadedRun(&e.places[cell], 1); run != 0 {
			e.begin(Run, line, run)
			for last := range e.grid.Span(line, run&^e.lines[line][White]) {
				e.set(last, Black)
			}
			return true
		}
	}
	return false
}

// endRunAt marks a cell Black if it is the last open cell of a run.
func (e *Engine) endRunAt(cell int) bool {
	line, run := e.unshadedRun(&e.places[cell], 1)
	if run == 0 || e.marks[cell] != Open {
		return false
	}
	e.begin(Run, line, run)
	e.set(cell, Black)
	return true
}

// unshadedRun finds a run through a place that has no black cell and exactly open open cells. The run is
// a mask of positions along the line, or 0 if there is none.
func (e *Engine) unshadedRun(p *place, open int) (line int, run uint64) {
	run = e.unshadedRunIn(p.row, 1<<p.col, open)
	if run != 0 {
		return p.row, run
	}
	line = e.grid.Height + p.col
	return line, e.unshadedRunIn(line, 1<<p.row, open)
}

func (e *Engine) unshadedRunIn(line int, through uint64, open int) uint64 {
	white, black := e.lines[line][White], e.lines[line][Black]
	if open == 0 && white&(through<<1|through>>1) == 0 {
		return 0
	}
	for _, run := range e.grid.Runs[line] {
		if run&-run > through {
			break // this run and the rest start further on
		}
		if run&through != 0 && run&black == 0 && bits.OnesCount64(run&^white) == open {
			return run
		}
	}
	return 0
}

// stock fills a room whose shape, place and count allow only one well-known pattern.
func (e *Engine) stock() bool {
	for ; e.stockAt < len(e.rooms); e.stockAt++ {
		if e.stockRoom(e.stockAt) {
			return true
		}
	}
	return false
}

func (e *Engine) stockRoom(index int) bool {
	room := e.grid.Rooms[index]
	if room.Count < 2 || e.rooms[index][Open] == 0 {
		return false
	}
	colour, ok := e.stockColour(room)
	if !ok {
		return false
	}
	e.begin(Stock, index, 0)
	for _, cell := range room.Cells {
		if p := &e.places[cell]; (p.row+p.col)%2 == colour {
			e.Give(cell, Black)
		} else {
			e.Give(cell, White)
		}
	}
	return true
}

// stockColour recognises a stock room. Each is so full that its black cells are all the cells of
// one checkerboard colour. With an odd area only one colour has enough cells. In a corner or along
// an edge, one of the two colours would shut a white cell in against the rim.
func (e *Engine) stockColour(room grid.Room) (colour int, ok bool) {
	area := len(room.Cells)
	first, last := &e.places[room.Cells[0]], &e.places[room.Cells[area-1]]
	height, width := last.row-first.row+1, last.col-first.col+1
	if room.Count != (area+1)/2 || height*width != area {
		return 0, false
	}
	for _, cell := range room.Cells {
		if col := e.places[cell].col; col < first.col || col > last.col {
			return 0, false
		}
	}
	top, bottom := first.row == 0, last.row == e.grid.Height-1
	left, right := first.col == 0, last.col == e.grid.Width-1
	same, other := (first.row+first.col)%2, (first.row+first.col+1)%2
	switch shape := [2]int{height, width}; {
	case min(height, width) == 1, shape == [2]int{3, 3}:
		return same, area%2 == 1
	case shape == [2]int{2, 2} && (top && left || bottom && right),
		shape == [2]int{2, 3} && bottom, shape == [2]int{3, 2} && right:
		return same, true
	case shape == [2]int{2, 2} && (top && right || bottom && left),
		shape == [2]int{2, 3} && top, shape == [2]int{3, 2} && left:
		return other, true
	}
	return 0, false
}
