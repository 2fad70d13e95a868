package solver

import "github.com/gridrace/gridrace/game/internal/sat"

// Variable i says that cell i is black.
func black(cell int) sat.Lit { return sat.Pos(cell) }
func white(cell int) sat.Lit { return sat.Pos(cell).Not() }

// The tags under which the rules imply literals.
const (
	tagCount = iota
	tagTable
	tagChain
	tagFloat
)

// rules is Heyawake as a sat.Theory.
type rules struct {
	grid
	sat    *sat.Solver
	tables tables
	counts counts
	chains chains
	floats floats
}

func newRules(p Problem) *rules {
	r := &rules{grid: grid{p.Width, p.Height}}
	r.sat = sat.New(r.cells(), r)
	var rest []Room
	r.tables, rest = newTables(r.sat, r.grid, p.Rooms)
	r.counts = newCounts(r.sat, r.grid, rest)
	r.chains = newChains(r.sat, r.grid)
	r.floats.sat = r.sat
	var clause []sat.Lit
	for _, run := range p.Runs {
		clause = clause[:0]
		for _, cell := range run {
			clause = append(clause, black(cell))
		}
		r.sat.Add(clause...)
	}
	for _, room := range p.Rooms { // start where a person would, in the densest rooms
		for _, cell := range room.Cells {
			r.sat.Bump(cell, 10*float64(room.Count)/float64(len(room.Cells)))
		}
	}
	return r
}

// takeSolution returns the black cells of the model, and rules that shading out.
func (r *rules) takeSolution() []bool {
	shading := make([]bool, r.cells())
	differ := make([]sat.Lit, r.cells())
	for cell := range shading {
		shading[cell] = r.sat.True(black(cell))
		differ[cell] = black(cell)
		if shading[cell] {
			differ[cell] = white(cell)
		}
	}
	r.sat.Add(differ...)
	return shading
}

func (r *rules) Assign(l sat.Lit) bool {
	r.floats.assign(l)
	cell := l.Var()
	if cell >= r.cells() {
		return true
	}
	if !r.counts.assign(l) || !r.tables.assign(l) {
		return false
	}
	return l.Negated() || r.whitenBeside(cell) && r.chains.add(cell)
}

func (r *rules) whitenBeside(cell int) bool {
	l, col := black(cell), cell%r.width
	return (col == 0 || r.sat.ImplyFrom(white(cell-1), l)) &&
		(col == r.width-1 || r.sat.ImplyFrom(white(cell+1), l)) &&
		(cell < r.width || r.sat.ImplyFrom(white(cell-r.width), l)) &&
		(cell+r.width >= r.cells() || r.sat.ImplyFrom(white(cell+r.width), l))
}

func (r *rules) Unassign(l sat.Lit) {
	if l.Var() >= r.cells() {
		return
	}
	r.counts.unassign(l)
	r.tables.unassign(l)
	if !l.Negated() {
		r.chains.remove(l.Var())
	}
}

func (r *rules) Settle() bool { return r.floats.settle() }

func (r *rules) Explain(l sat.Lit, tag int, clause []sat.Lit) []sat.Lit {
	switch tag {
	case tagCount:
		return r.counts.explain(l, clause)
	case tagTable:
		return r.tables.explain(l, clause)
	case tagChain:
		return r.chains.explain(l.Var(), clause)
	default:
		return r.floats.explain(l, clause)
	}
}
