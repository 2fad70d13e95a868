package search

import "github.com/gridrace/gridrace/game/internal/sat"

// exclusions is the theory that at most one variable of a group is true, which as clauses would take
// one for every pair. It holds each variable's group.
type exclusions struct {
	solver *sat.Solver
	groups [][]sat.Lit
}

// newExclusions starts an empty formula with memory for the given number of variables.
func newExclusions(capacity int) *exclusions {
	e := &exclusions{groups: make([][]sat.Lit, 0, capacity)}
	e.solver = sat.New(0, e)
	e.solver.Grow(capacity)
	e.solver.Add(e.newVar().Not()) // never
	return e
}

// never is a literal that is always false. It is the zero Lit.
const never sat.Lit = 0

// newVar makes a variable that is tried as true first, since that settles its whole group.
func (e *exclusions) newVar() sat.Lit {
	v := e.solver.NewVar()
	e.solver.Prefer(v)
	e.groups = append(e.groups, nil)
	return v
}

// atMostOne makes a group, and keeps the slice. A variable may be in one group only.
func (e *exclusions) atMostOne(vars []sat.Lit) {
	for _, v := range vars {
		e.groups[v.Var()] = vars
	}
}

func (e *exclusions) Assign(l sat.Lit) bool {
	if l.Negated() {
		return true
	}
	for _, other := range e.groups[l.Var()] {
		if other != l && !e.solver.ImplyFrom(other.Not(), l) {
			return false
		}
	}
	return true
}

func (*exclusions) Unassign(sat.Lit) {}

func (*exclusions) Settle() bool { return true }

// Explain is never asked, because ImplyFrom gives its reason at once.
func (*exclusions) Explain(_ sat.Lit, _ int, clause []sat.Lit) []sat.Lit { return clause }
