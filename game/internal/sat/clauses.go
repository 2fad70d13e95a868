package sat

import (
	"cmp"
	"context"
	"slices"
)

// clauses stores each clause of three or more literals in one arena, after a header. A clause is
// watched by its first two literals, and needs a look only when one of those turns false.
// Clauses of two live in the watch lists alone.
type clauses struct {
	arena       []Lit
	watches     [][]watch // by literal
	spare       []watch   // new watch lists are cut from this, to save allocations
	learnedLits int
}

// The header of a clause.
const (
	sizeAt = iota
	glueAt // how many decision levels a learned clause spanned; 0 in a given one
	usedAt // the last conflict that it took part in
	header
)

const binary = -1 // stands for the place in the arena of a clause of two, which has none

type watch struct {
	blocker Lit // a literal of the clause: while it is true there is nothing to do
	at      int32
}

func (c *clauses) lits(at int) []Lit {
	return c.arena[at+header : at+header+int(c.arena[at+sizeAt])]
}

func (c *clauses) watch(l Lit, w watch) {
	const first = 4
	if c.watches[l] == nil {
		if len(c.spare) == 0 {
			c.spare = make([]watch, 64*first)
		}
		c.watches[l] = c.spare[:0:first]
		c.spare = c.spare[first:]
	}
	c.watches[l] = append(c.watches[l], w)
}

// store adds a clause of two or more literals, and returns it as a reason for the first of them.
func (c *clauses) store(lits []Lit, glue, used int) reason {
	at, why := binary, because(byBinary, int(lits[1]))
	if len(lits) > 2 {
		at = len(c.arena)
		why = because(byClause, at)
		c.arena = append(append(c.arena, Lit(len(lits)), Lit(glue), Lit(used)), lits...)
		if glue > 0 {
			c.learnedLits += len(lits)
		}
	}
	c.watch(lits[0], watch{lits[1], int32(at)})
	c.watch(lits[1], watch{lits[0], int32(at)})
	return why
}

// Add adds the clause that one of lits is true, and discards the model. With no literals, it makes the
// formula unsatisfiable.
func (s *Solver) Add(lits ...Lit) {
	s.backtrack(0)
	s.learned = s.learned[:0]
	satisfied := false
	for _, l := range lits {
		if v := &s.vars[l.Var()]; v.mark != unseen {
			satisfied = satisfied || slices.Contains(s.learned, l.Not())
		} else if s.Open(l) {
			v.mark = covered
			s.learned = append(s.learned, l)
		} else {
			satisfied = satisfied || s.True(l)
		}
	}
	for _, l := range s.learned {
		s.vars[l.Var()].mark = unseen
	}
	switch {
	case satisfied:
	case len(s.learned) == 0:
		s.unsat = true
	case len(s.learned) == 1:
		s.assign(s.learned[0], byDecision)
	default:
		s.store(s.learned, 0, 0)
	}
}

// propagateClauses visits the clauses that watch a literal which has turned false.
func (s *Solver) propagateClauses(falsified Lit) bool {
	list, value, kept := s.watches[falsified], s.value, 0
visit:
	for i, w := range list {
		if value[w.blocker] > 0 {
			list[kept] = w
			kept++
			continue
		}
		why := because(byBinary, int(falsified))
		if w.at != binary {
			lits := s.lits(int(w.at))
			w.blocker = lits[0] ^ lits[1] ^ falsified
			if value[w.blocker] <= 0 {
				lits[0], lits[1] = w.blocker, falsified
				for k := 2; k < len(lits); k++ {
					if l := lits[k]; value[l] >= 0 {
						lits[1], lits[k] = l, falsified
						s.watch(l, w)
						continue visit
					}
				}
			}
			why = because(byClause, int(w.at))
		}
		list[kept] = w
		kept++
		if !s.imply(w.blocker, why) {
			s.watches[falsified] = append(list[:kept], list[i+1:]...)
			return false
		}
	}
	if kept < len(list) {
		s.watches[falsified] = list[:kept]
	}
	return true
}

// reduce drops the less useful half of the learned clauses, and all clauses that are satisfied at level 0.
// No decision may be in force, so that no clause is still needed as a reason.
// If ctx ends it stops half done.
func (s *Solver) reduce(ctx context.Context) {
	const (
		keptGlue = 2 // a clause with at most this glue counts as just used
		dropped  = -1
	)
	var learned []int
	for at := 0; at < len(s.arena); at += header + len(s.lits(at)) {
		if s.arena[at+glueAt] > 0 {
			learned = append(learned, at)
		}
	}
	worth := func(at int) int {
		glue := int(s.arena[at+glueAt])
		if glue <= keptGlue {
			return s.schedule.conflicts
		}
		return int(s.arena[at+usedAt]) - 200*glue
	}
	slices.SortFunc(learned, func(a, b int) int { return cmp.Or(worth(a)-worth(b), a-b) })
	for _, at := range learned[:len(learned)/2] {
		s.arena[at+glueAt] = dropped
	}

	for l, list := range s.watches {
		if ctx.Err() != nil {
			return
		}
		s.watches[l] = slices.DeleteFunc(list, func(w watch) bool { return w.at != binary })
	}
	old := s.clauses
	s.learnedLits = 0
	s.arena = s.arena[:0] // compacts in place: writing never overtakes reading
	for at := 0; at < len(old.arena) && ctx.Err() == nil; {
		lits := old.lits(at)
		glue := old.arena[at+glueAt]
		used := old.arena[at+usedAt]
		at += header + len(lits)
		if glue != dropped && !slices.ContainsFunc(lits, s.True) {
			s.learned = append(s.learned[:0], lits...)
			s.store(s.learned, int(glue), int(used))
		}
	}
}
