package generate

import (
	"context"

	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
)

// raiseDifficultySteps is how many changes are tried before a finished draft is given up as too easy.
const raiseDifficultySteps = 300

// removeSpareNumbers takes away, in random order, the numbers that the level can do without.
func (s *generator) removeSpareNumbers() {
	d, numbered := s.draft, 0
	for _, r := range d.rooms {
		if !r.blank {
			numbered++
		}
	}
	keep := len(d.rooms) * numberedShare(s.level).least / 100
	for _, i := range s.rng.Perm(len(d.rooms)) {
		if d.rooms[i].blank || numbered <= keep {
			continue
		}
		d.rooms[i].blank = true
		if flaws, _ := d.appearance(s.level); flaws == 0 {
			s.solve(d, s.level)
			if s.engine.Solved() {
				numbered--
				continue
			}
		}
		d.rooms[i].blank = false
	}
}

// raiseDifficulty varies a finished draft, keeping it finished and flawless, until it meets its level.
// It reports whether it got there.
func (s *generator) raiseDifficulty(ctx context.Context) bool {
	short := s.shortfall(s.solve(s.draft, s.level))
	_, cost := s.draft.appearance(s.level)
	done := s.meetsLevel(short)
	for step := 0; !done; step++ {
		if step == raiseDifficultySteps || ctx.Err() != nil {
			return false
		}
		if !s.propose(cost + 1) {
			continue
		}
		if flaws, _ := s.candidate.appearance(s.level); flaws > 0 {
			continue
		}
		if next := s.shortfall(s.solve(s.candidate, s.level)); s.engine.Solved() && next <= short {
			s.draft, s.candidate = s.candidate, s.draft
			short = next
			done = s.meetsLevel(short)
		}
	}
	return true
}

func (s *generator) meetsLevel(shortfall int) bool {
	return shortfall == 0 && (s.level == deduce.Easy || s.draft.needsRunsAndConnectivity())
}

// shortfall is how many more steps of its own level a solve should have taken. The engine takes a
// harder step only when no easier one is left, so one such step shows that the level below gets
// stuck; a fair puzzle needs several.
func (s *generator) shortfall(tally deduce.Tally) int {
	switch s.level {
	case deduce.Easy:
		return max(0, 3-tally[deduce.Run])
	case deduce.Medium:
		return max(0, 3-tally[deduce.Cut]-tally[deduce.Patterns])
	default:
		return max(0, 2-tally[deduce.Contradiction])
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
		_, unshaded := s.unshadedRun(d.grid.Runs, 0)
		connectivity = connectivity || unshaded == 0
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
