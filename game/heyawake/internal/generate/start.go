package generate

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// start makes a first draft that obeys the rules, and reports whether it found one.
func (s *generator) start(ctx context.Context) bool {
	if s.draft.grid.Rule == grid.Nikoli {
		return s.startFromRooms()
	}
	return s.startFromShading(ctx)
}

// startFromRooms draws rooms at random and fits a shading to them.
func (s *generator) startFromRooms() bool {
	d, size := s.draft, s.draft.shading.size
	d.restart(shading{size: size}, nil, s.rng)
	return d.shading.repair(d.grid.Runs, 4*size*size, s.rng)
}

// startFromShading finds a shading that some rooms can determine, and draws rooms round its boxes.
// The search favours shadings with many black cells, which would make a few answers common. To offset
// that, those with the fewest are tried first.
func (s *generator) startFromShading(ctx context.Context) bool {
	size := s.draft.shading.size
	found := s.beam.search(ctx, size, s.rng)
	s.rng.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	slices.SortStableFunc(found, func(a, b partialShading) int { return cmp.Compare(a.blacks, b.blacks) })
	for i := 0; i < len(found) && ctx.Err() == nil; i++ {
		shading, boxes := found[i].oriented(size, s.rng)
		if s.determinable(shading, boxes) {
			s.draft.restart(shading, boxes, s.rng)
			return true
		}
	}
	return false
}

// determinable reports whether the engine finds a shading from the most clues that it allows: a number in
// each of its boxes, and a numbered room for every other cell. Most shadings fail, because their black
// cells can move about inside a box.
func (s *generator) determinable(shaded shading, boxes []box) bool {
	d := s.draft
	free := d.empty(shaded, boxes)
	for row := range shaded.size {
		for col := range shaded.size {
			if cell := rectangle(row, col, 1, 1); free.holds(cell) {
				d.addRoom(cell, &free)
			}
		}
	}
	d.syncRooms()
	return s.countOpen(d) == 0
}
