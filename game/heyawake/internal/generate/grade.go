package generate

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
)

// raiseDifficultySteps is how many changes raiseDifficulty tries.
const raiseDifficultySteps = 100

// removeSpareNumbers takes away the numbers that the level can do without. It tries the zeros first,
// because setters use few of them, and otherwise goes in random order.
func (s *generator) removeSpareNumbers(ctx context.Context) {
	d := s.draft
	keep := len(d.rooms) * numberedShare(s.level).least / 100
	order := s.rng.Perm(len(d.rooms))
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(min(d.blacksIn(d.rooms[a]), 1), min(d.blacksIn(d.rooms[b]), 1))
	})
	for _, i := range order {
		if d.numbered() <= keep || ctx.Err() != nil {
			return
		}
		if d.rooms[i].blank {
			continue
		}
		d.rooms[i].blank = true
		if !s.flawless(d) || !s.finishes(d) {
			d.rooms[i].blank = false
		}
	}
}

func (s *generator) flawless(d *draft) bool {
	flaws, _ := s.appearance(d)
	return flaws == 0
}

func (s *generator) finishes(d *draft) bool {
	s.solve(d)
	return s.engine.Solved()
}

// raiseDifficulty varies a finished draft, keeping it finished and flawless, until it meets its level.
// It reports whether it got there.
func (s *generator) raiseDifficulty(ctx context.Context) bool {
	short := s.shortfall(s.draft)
	_, cost := s.appearance(s.draft)
	done := short == 0 && s.engine.Solved() && s.usesEveryRule(s.draft)
	for step := 0; !done; step++ {
		if step == raiseDifficultySteps || ctx.Err() != nil {
			return false
		}
		// Solving is by far the slowest test, so it comes last.
		if !s.propose(cost+1) || !s.flawless(s.candidate) || !s.usesEveryRule(s.candidate) {
			continue
		}
		next := s.shortfall(s.candidate)
		if s.engine.Solved() && next <= short {
			s.draft, s.candidate = s.candidate, s.draft
			short = next
			done = short == 0
		}
	}
	return true
}

func (s *generator) usesEveryRule(d *draft) bool {
	return s.level == deduce.Easy || d.needsRunsAndConnectivity()
}

// shortfall solves a draft, and says how far it is from its level: the steps that it lacks, and the
// numbers that it has too many.
func (s *generator) shortfall(d *draft) int {
	return s.missingSteps(s.solve(d)) + excess(d.numbered(), numberedShare(s.level).most, len(d.rooms))
}

// missingSteps is how many more steps of its own level a solve should have taken. The engine takes a
// harder step only when no easier one is left, so one such step shows that the level below gets
// stuck; a fair puzzle needs several.
func (s *generator) missingSteps(tally deduce.Tally) int {
	switch s.level {
	case deduce.Easy:
		return max(0, 3-tally[deduce.Run])
	case deduce.Medium:
		return max(0, 3-tally[deduce.Cut]-tally[deduce.Patterns])
	case deduce.Hard:
		return max(0, 2-tally[deduce.Contradiction])
	default:
		return max(0, 2-tally[deduce.LongContradiction])
	}
}

// needsRunsAndConnectivity reports whether dropping either rule is seen to allow a second solution.
// It looks among the shadings that keep the numbers and differ by one black cell added, removed or
// moved. The solution is unique, so each of those breaks a rule; it wants one that breaks only the
// run rule, and one that breaks only connectivity.
func (d *draft) needsRunsAndConnectivity() bool {
	var runs, connectivity bool
	size, roomOf := d.shading.size, d.grid.RoomOf
	judge := func(s *shading) {
		if !connectivity {
			_, unshaded := s.unshadedRun(d.grid.Runs, 0)
			connectivity = unshaded == 0
		}
		runs = runs || s.connected()
	}
	// addTo judges each way to add a black cell to a room, other than at the given cell.
	addTo := func(s shading, room, except int) {
		for _, cell := range d.grid.Rooms[room].Cells {
			if row, col := cell/size, cell%size; cell != except && !s.black(row, col) && s.around(row, col, &sides) == 0 {
				s.flip(row, col)
				judge(&s)
				s.flip(row, col)
			}
		}
	}
	for cell, room := range roomOf {
		if s := d.shading; s.black(cell/size, cell%size) {
			s.flip(cell/size, cell%size)
			addTo(s, room, cell)
			if d.rooms[room].blank {
				judge(&s)
			}
		}
	}
	for room, r := range d.rooms {
		if r.blank {
			addTo(d.shading, room, -1)
		}
	}
	return runs && connectivity
}
