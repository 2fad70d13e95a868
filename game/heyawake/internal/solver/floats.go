package solver

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/game/internal/sat"
)

// floats counts, for the sake of limitWaste, the trees of a region that cannot reach the board's edge.
type floats struct {
	sat      *sat.Solver
	graphsOf [][]*linkGraph // by variable: the graphs to analyse when it gets a value
	stale    []*linkGraph   // the graphs that must be analysed again
	reasons  [][]sat.Lit    // by variable: why deduce implied it
}

// watch returns numbers whose sum is at least the region's floating trees, counted up to limit.
// Diagonal links never leave a colour of the checkerboard, so each colour is a graph of its own.
func (f *floats) watch(ctx context.Context, g grid, region Room, limit int) []sat.Unary {
	var colours [2][]int
	for _, cell := range region.Cells {
		colour := (cell/g.width + cell%g.width) % 2
		colours[colour] = append(colours[colour], cell)
	}
	var counts []sat.Unary
	interior := true
	for _, cells := range colours {
		slices.Sort(cells)
		lg := newLinkGraph(g, cells, f.sat.NewUnary(limit))
		for _, cell := range cells {
			f.subscribe(lg, cell)
			if lg.interior {
				f.sat.Add(white(cell), lg.floating[0])
			}
		}
		for _, l := range lg.floating {
			f.subscribe(lg, l.Var())
		}
		f.countBridges(ctx, g, cells, lg)
		counts = append(counts, lg.floating)
		interior = interior && lg.interior
	}
	if interior && region.Count > 0 {
		f.sat.Add(counts[0][0], counts[1][0])
	}
	return counts
}

func (f *floats) subscribe(lg *linkGraph, v int) {
	for len(f.graphsOf) <= v {
		f.graphsOf = append(f.graphsOf, nil)
		f.reasons = append(f.reasons, nil)
	}
	f.graphsOf[v] = append(f.graphsOf[v], lg)
}

func (f *floats) assign(l sat.Lit) {
	if l.Var() >= len(f.graphsOf) {
		return
	}
	for _, lg := range f.graphsOf[l.Var()] {
		if !lg.stale {
			lg.stale = true
			f.stale = append(f.stale, lg)
		}
	}
}

func (f *floats) settle() bool {
	for len(f.stale) > 0 {
		lg := f.stale[len(f.stale)-1]
		lg.stale = false
		f.stale = f.stale[:len(f.stale)-1]
		if !f.deduce(lg) {
			return false
		}
	}
	return true
}

// deduce raises a graph's count of floating trees to its number of islands. If the count may go no
// higher, every cut vertex must be black, because a white one would make one more island.
func (f *floats) deduce(lg *linkGraph) bool {
	lg.analyse(f.sat)
	n := min(len(lg.islands), len(lg.floating))
	if n > 0 && !f.sat.True(lg.floating[n-1]) {
		if !f.imply(lg.floating[n-1], lg.explainIslands(f.sat, n)) {
			return false
		}
	}
	if n == len(lg.floating) || len(lg.cutVertices) == 0 || !f.sat.True(lg.floating[n].Not()) {
		return true
	}
	lg.clause = append(lg.explainIslands(f.sat, n), lg.floating[n])
	shared := len(lg.clause)
	for _, b := range lg.cutVertices {
		if f.sat.Open(b.cell) {
			lg.clause = lg.explainBoundary(f.sat, b.behind, append(lg.clause[:shared], b.behind.black.Not()))
			f.imply(b.cell, lg.clause)
		}
	}
	return true
}

func (f *floats) imply(l sat.Lit, reason []sat.Lit) bool {
	f.reasons[l.Var()] = append(f.reasons[l.Var()][:0], reason...)
	return f.sat.Imply(l, tagFloat)
}

func (f *floats) explain(l sat.Lit, clause []sat.Lit) []sat.Lit {
	return append(clause, f.reasons[l.Var()]...)
}
