package heyawake

import (
	"iter"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

func (b *board) Violations() iter.Seq[game.Violation] {
	return func(yield func(game.Violation) bool) {
		for rule, cells := range b.wrongBlacks {
			if !yield(b.violation(rule, cells)) {
				return
			}
		}
		for run := range b.runs {
			if run.allDots && !yield(b.violation("run", b.cellsOf(run))) {
				return
			}
		}
	}
}

func (b *board) Unmet() iter.Seq[game.Violation] {
	return func(yield func(game.Violation) bool) {
		for _, room := range b.puzzle.grid.Rooms {
			if b.count(room.Cells, black) < room.Count && !yield(b.violation("too-few", room.Cells)) {
				return
			}
		}
		for run := range b.runs {
			if !run.hasBlack && !run.allDots && !yield(b.violation("run", b.cellsOf(run))) {
				return
			}
		}
	}
}

func (b *board) Solved() bool {
	for run := range b.runs {
		if !run.hasBlack {
			return false
		}
	}
	met, total := b.goals()
	return met == total && b.faults() == 0
}

func (b *board) Progress() float64 {
	met, total := b.goals()
	switch score := met - b.faults(); {
	case score == total:
		return 1
	case score <= 0:
		return 0
	default:
		return float64(score) / float64(total)
	}
}

// goals counts what the empty board leaves unmet, which is every run and every room with a number
// above 0, and how many of those are met now.
func (b *board) goals() (met, total int) {
	for run := range b.runs {
		total++
		if run.hasBlack {
			met++
		}
	}
	for _, room := range b.puzzle.grid.Rooms {
		if room.Count > 0 {
			total++
			if b.count(room.Cells, black) == room.Count {
				met++
			}
		}
	}
	return met, total
}

// faults counts what wrongBlacks yields. It runs for every move of a log, and so does not list the
// cells: on a 50×50 board the lists came to 60 KB of garbage a move.
func (b *board) faults() int {
	touching, whiteRegions := b.countRegions()
	tooMany := 0
	for _, room := range b.puzzle.grid.Rooms {
		if b.hasTooMany(room) {
			tooMany++
		}
	}
	cutOff := max(0, whiteRegions-1)
	return touching + tooMany + cutOff
}

// countRegions counts the groups of black cells that touch, and the regions of the other cells.
func (b *board) countRegions() (touching, whiteRegions int) {
	shaded := b.shaded()
	for region := range grid.EachRegion(b.puzzle.grid.Width, shaded) {
		if !shaded[region[0]] {
			whiteRegions++
		} else if len(region) > 1 {
			touching++
		}
	}
	return touching, whiteRegions
}

// shaded says of each cell whether it is black.
func (b *board) shaded() []bool {
	shaded := make([]bool, len(b.marks))
	for cell, m := range b.marks {
		shaded[cell] = m == black
	}
	return shaded
}

func (b *board) hasTooMany(room grid.Room) bool {
	return room.Count != grid.Any && b.count(room.Cells, black) > room.Count
}

// wrongBlacks yields the rule and the cells of each violation that black cells cause.
func (b *board) wrongBlacks(yield func(string, []int) bool) {
	if b.faults() == 0 { // as after most moves, and then no region needs listing
		return
	}
	shaded := b.shaded()
	regions := grid.Regions(b.puzzle.grid.Width, shaded)
	var largestWhite []int
	for _, region := range regions {
		if shaded[region[0]] {
			if len(region) > 1 && !yield("touching", region) {
				return
			}
		} else if len(region) > len(largestWhite) {
			largestWhite = region
		}
	}
	for _, room := range b.puzzle.grid.Rooms {
		if b.hasTooMany(room) {
			blacks := slices.DeleteFunc(slices.Clone(room.Cells), func(cell int) bool { return !shaded[cell] })
			if !yield("too-many", blacks) {
				return
			}
		}
	}
	for _, region := range regions {
		if !shaded[region[0]] && region[0] != largestWhite[0] && !yield("cut-off", region) {
			return
		}
	}
}

func (b *board) violation(rule string, cells []int) game.Violation {
	return game.Violation{Rule: rule, Cells: b.puzzle.locate(cells)}
}
