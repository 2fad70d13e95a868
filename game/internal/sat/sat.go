// Package sat is a small clause-learning satisfiability solver. Rules that would take too many
// clauses are left to a Theory, which is asked for its reasons only when a conflict needs them.
package sat

import "slices"

// Lit is a variable or its negation.
type Lit int32

// Pos is the literal that holds when variable v is true.
func Pos(v int) Lit { return Lit(2 * v) }

// Not is the opposite literal.
func (l Lit) Not() Lit { return l ^ 1 }

// Var is the literal's variable.
func (l Lit) Var() int { return int(l >> 1) }

// Negated reports whether the literal holds when its variable is false.
func (l Lit) Negated() bool { return l&1 == 1 }

// Theory enforces rules by calling Imply and ImplyFrom. When one of those returns false, the
// theory returns false at once.
type Theory interface {
	// Assign is told of each literal that has become true, in order.
	Assign(l Lit) bool
	// Unassign takes back the latest Assign not yet taken back, even one that returned false.
	Unassign(l Lit)
	// Settle is called when nothing else follows, for reasoning too slow to do on every Assign.
	Settle() bool
	// Explain appends to clause the negations of the earlier literals that made the theory imply l.
	Explain(l Lit, tag int, clause []Lit) []Lit
}

// reason is why a literal holds: a kind in the low two bits, and the kind's argument above them.
type reason int32

const (
	byDecision reason = iota
	byClause          // the clause's place in the arena
	byBinary          // the other literal of a clause of two
	byTheory          // the theory's tag
)

func because(kind reason, arg int) reason { return kind | reason(arg)<<2 }
func (r reason) kind() reason             { return r & 3 }
func (r reason) arg() int                 { return int(r >> 2) }

type variable struct {
	level  int32
	reason reason
	mark   mark
	target int8 // the value to try first in stable mode: the one on the longest trail without a conflict
	phase  bool // the value to try first: the one it last had
}

// Solver holds a formula and the state of the search for its models.
type Solver struct {
	theory Theory
	vars   []variable
	value  []int8 // by literal: 1 true, -1 false, 0 open
	trail  []Lit  // the true literals, oldest first
	head   int    // how much of the trail has been propagated
	levels []int  // where each decision stands in the trail
	unsat  bool

	clauses
	analysis
	order    order
	schedule schedule
	conflict []Lit // a clause whose literals are all false
}

// New makes a solver with variables 0 to n-1, each tried as true first.
func New(n int, theory Theory) *Solver {
	s := &Solver{
		theory:   theory,
		vars:     make([]variable, 0, n),
		value:    make([]int8, 0, 2*n),
		trail:    make([]Lit, 0, n),
		order:    newOrder(n),
		schedule: newSchedule(),
	}
	s.watches = make([][]watch, 0, 2*n)
	s.arena = make([]Lit, 0, 8*n)
	for range n {
		s.vars[s.NewVar().Var()].phase = true
	}
	return s
}

// Grow makes room for n more variables and their clauses.
func (s *Solver) Grow(n int) {
	s.vars = slices.Grow(s.vars, n)
	s.trail = slices.Grow(s.trail, n)
	s.arena = slices.Grow(s.arena, 8*n)
	s.value = slices.Grow(s.value, 2*n)
	s.watches = slices.Grow(s.watches, 2*n)
}

// NewVar adds a variable, tried as false first.
func (s *Solver) NewVar() Lit {
	v := len(s.vars)
	s.vars = append(s.vars, variable{})
	s.value = append(s.value, 0, 0)
	s.watches = append(s.watches, nil, nil)
	s.order.add()
	return Pos(v)
}

// True reports whether l holds at present.
func (s *Solver) True(l Lit) bool { return s.value[l] > 0 }

// Open reports whether l has no value at present.
func (s *Solver) Open(l Lit) bool { return s.value[l] == 0 }

// Imply makes l true for a reason that Theory.Explain will give when passed tag.
// It returns false if l is false.
func (s *Solver) Imply(l Lit, tag int) bool { return s.imply(l, because(byTheory, tag)) }

// ImplyFrom makes l true because cause is. It returns false if l is false.
func (s *Solver) ImplyFrom(l, cause Lit) bool { return s.imply(l, because(byBinary, int(cause.Not()))) }

func (s *Solver) imply(l Lit, why reason) bool {
	if s.value[l] == 0 {
		s.assign(l, why)
	} else if s.value[l] < 0 {
		s.conflict = append(append(s.conflict[:0], l), s.causes(l, why)...)
		return false
	}
	return true
}

func (s *Solver) assign(l Lit, why reason) {
	s.value[l], s.value[l.Not()] = 1, -1
	v := &s.vars[l.Var()]
	v.level = int32(len(s.levels))
	v.reason = why
	s.trail = append(s.trail, l)
}

// backtrack undoes every decision after the first level ones.
func (s *Solver) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	keep := s.levels[level]
	for i := len(s.trail) - 1; i >= keep; i-- {
		l := s.trail[i]
		if i < s.head {
			s.theory.Unassign(l)
		}
		s.value[l], s.value[l.Not()] = 0, 0
		s.vars[l.Var()].phase = !l.Negated()
		s.order.push(l.Var())
	}
	s.trail = s.trail[:keep]
	s.levels = s.levels[:level]
	s.head = min(s.head, keep)
}

// Prefer makes l the first value to be tried for its variable.
func (s *Solver) Prefer(l Lit) { s.vars[l.Var()].phase = !l.Negated() }
