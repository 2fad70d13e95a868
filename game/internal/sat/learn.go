package sat

// mark is what the analysis of a conflict knows of a variable.
type mark uint8

const (
	unseen  mark = iota
	covered      // in the learned clause, or implied by its literals
	needed       // not implied by them
)

// analysis is the scratch space for learning a clause.
type analysis struct {
	learned   []Lit
	marked    []int
	explained []Lit // a stack of reasons, valid until it is next cut back
	levelSeen []int // by level: the last conflict whose clause had a literal there
}

// causes returns the false literals that, by the given reason, leave l no choice.
func (s *Solver) causes(l Lit, why reason) []Lit {
	start := len(s.explained)
	switch why.kind() {
	case byClause:
		s.arena[why.arg()+usedAt] = Lit(s.schedule.conflicts)
		return s.lits(why.arg())[1:]
	case byBinary:
		s.explained = append(s.explained, Lit(why.arg()))
	default:
		s.explained = s.theory.Explain(l, why.arg(), s.explained)
	}
	return s.explained[start:]
}

// learn turns the conflict into a clause, jumps back to where that clause forces a literal, and
// assigns it. Replacing a literal by its causes keeps a clause both valid and false; doing so,
// newest first, until one literal of the latest level is left (the first UIP) gives such a clause.
// It returns false if the conflict rests on no decision.
func (s *Solver) learn() bool {
	var level int32
	for _, l := range s.conflict {
		level = max(level, s.vars[l.Var()].level)
	}
	if level == 0 {
		return false
	}
	s.learned = append(s.learned[:0], 0)
	pending, next := 0, len(s.trail)
	causes := s.conflict
	for {
		for _, l := range causes {
			v := &s.vars[l.Var()]
			if v.mark != unseen || v.level == 0 {
				continue
			}
			s.setMark(l, covered)
			s.order.bump(l.Var(), 1)
			if v.level == level {
				pending++
			} else {
				s.learned = append(s.learned, l)
			}
		}
		next--
		for s.vars[s.trail[next].Var()].mark == unseen {
			next--
		}
		l := s.trail[next]
		pending--
		if pending == 0 {
			s.learned[0] = l.Not()
			break
		}
		s.explained = s.explained[:0]
		causes = s.causes(l, s.vars[l.Var()].reason)
	}
	s.assert(s.minimise())
	return true
}

func (s *Solver) setMark(l Lit, m mark) {
	s.vars[l.Var()].mark = m
	s.marked = append(s.marked, l.Var())
}

// minimise drops the learned literals that the others imply, and returns the clause's glue.
func (s *Solver) minimise() (glue int) {
	for len(s.levelSeen) <= len(s.levels) {
		s.levelSeen = append(s.levelSeen, 0)
	}
	for _, l := range s.learned {
		if seen := &s.levelSeen[s.vars[l.Var()].level]; *seen != s.schedule.conflicts {
			*seen = s.schedule.conflicts
			glue++
		}
	}
	kept := s.learned[:1]
	for _, l := range s.learned[1:] {
		s.explained = s.explained[:0]
		if !s.redundant(l, 0) {
			kept = append(kept, l)
		}
	}
	s.learned = kept
	for _, v := range s.marked {
		s.vars[v].mark = unseen
	}
	s.marked = s.marked[:0]
	return glue
}

// redundant reports whether every chain of causes of the false literal l ends in the learned clause.
func (s *Solver) redundant(l Lit, depth int) bool {
	const maxDepth = 30
	v := s.vars[l.Var()]
	if v.reason == byDecision || depth > maxDepth || s.levelSeen[v.level] != s.schedule.conflicts {
		return false
	}
	for _, cause := range s.causes(l.Not(), v.reason) {
		c := s.vars[cause.Var()]
		if c.level == 0 || c.mark == covered {
			continue
		}
		if c.mark == needed || !s.redundant(cause, depth+1) {
			s.setMark(cause, needed)
			return false
		}
		s.setMark(cause, covered)
	}
	return true
}

// assert stores the learned clause and assigns its first literal at the level of its second newest.
func (s *Solver) assert(glue int) {
	s.schedule.record(glue)
	s.order.decay()
	lits := s.learned
	if len(lits) == 1 {
		s.backtrack(0)
		s.assign(lits[0], byDecision)
		return
	}
	for i := 2; i < len(lits); i++ {
		if s.vars[lits[i].Var()].level > s.vars[lits[1].Var()].level {
			lits[1], lits[i] = lits[i], lits[1]
		}
	}
	s.backtrack(int(s.vars[lits[1].Var()].level))
	s.assign(lits[0], s.store(lits, glue, s.schedule.conflicts))
}
