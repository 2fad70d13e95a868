package generate

import (
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// maxSingles is the most rooms of one cell, in percent.
const maxSingles = 15

// style is what suits a run rule and a size.
type style struct {
	rooms        int // the fewest
	strips       int // the most rooms one cell wide, in percent
	maxFreeArea  int // the largest room that costs nothing
	flawCost     int
	triesPerCell int // changes tried, for each cell, before a draft is given up
	walkSteps    int // changes tried on a finished draft, however good, for variety
}

// style is looser for the three-whites rule, because the gaps between its boxes are mostly strips. Few
// changes keep such a draft legal, so it is given up sooner. Small boards have so few shadings under that
// rule that they need many rooms and a random walk, or puzzles would repeat.
func (d *draft) style() style {
	switch {
	case d.grid.Rule == grid.Nikoli:
		return style{rooms: 8, strips: 40, maxFreeArea: 12, flawCost: 5, triesPerCell: 30}
	case d.shading.size < 10:
		return style{rooms: 12, strips: 75, maxFreeArea: 9, flawCost: 10, triesPerCell: 6, walkSteps: 600}
	default:
		return style{rooms: 12, strips: 63, maxFreeArea: 9, flawCost: 10, triesPerCell: 6}
	}
}

// largestRoom is the most cells in a room: from 18 of 64 to 30 of 144.
func largestRoom(size int) int { return 3*size - 6 }

// appearance scores how a draft looks. A flaw, such as one strip too many, bars it from use. The cost
// counts the flaws and also what a setter would rather avoid.
func (d *draft) appearance(level deduce.Level) (flaws, cost int) {
	style := d.style()
	var singles, strips, numbered, zeros, excessArea int
	for _, r := range d.rooms {
		area := r.area()
		flaws += max(0, area-largestRoom(d.shading.size))
		excessArea += max(0, area-style.maxFreeArea)
		if area == 1 {
			singles++
		}
		if r.height() == 1 || r.width() == 1 {
			strips++
		}
		if !r.blank {
			numbered++
			if d.blacksIn(r) == 0 {
				zeros++
			}
		}
	}
	over := func(count, percent, of int) int { return max(0, count-of*percent/100) }
	rooms := len(d.rooms)
	flaws += max(0, style.rooms-rooms) + over(singles, maxSingles, rooms) + over(strips, style.strips, rooms) +
		over(numbered, numberedShare(level).most, rooms) + over(zeros, 25, numbered)
	return flaws, style.flawCost*flaws + singles + (strips+zeros)/2 + excessArea
}

// share is a range in percent.
type share struct{ least, most int }

// numberedShare is how many of the rooms have a number. removeSpareNumbers stops at the least. That
// leaves an easy puzzle more numbers than it needs, and so more than one place to start.
func numberedShare(level deduce.Level) share {
	if level == deduce.Easy {
		return share{60, 85}
	}
	return share{40, 70}
}
