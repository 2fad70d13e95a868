package sat

import "context"

// Result is how a search ended.
type Result int

// The results of Search.
const (
	Unknown Result = iota // the context or the allowance of conflicts ran out
	Model                 // every variable has a value, which True reports
	NoModel
)

// Search looks for a model until ctx ends or all searches together have met limit conflicts.
// What it learns is kept for the next call; but once ctx has ended the solver is of no more use.
func (s *Solver) Search(ctx context.Context, limit int) Result {
	s.backtrack(0)
	for !s.unsat {
		if ctx.Err() != nil || s.schedule.conflicts >= limit {
			s.backtrack(0)
			return Unknown
		}
		switch {
		case !s.propagate():
			s.schedule.conflicts++
			s.keepTarget()
			s.unsat = !s.learn()
		case len(s.trail) == len(s.vars):
			return Model
		case s.schedule.reduceDue(s.learnedLits):
			s.backtrack(0)
			s.reduce(ctx)
		case s.schedule.restartDue():
			s.backtrack(0)
		default:
			s.decide()
		}
	}
	return NoModel
}

// propagate assigns all that follows from the trail, and returns false on a conflict.
func (s *Solver) propagate() bool {
	s.explained = s.explained[:0]
	for s.head < len(s.trail) {
		l := s.trail[s.head]
		s.head++
		if !s.theory.Assign(l) || !s.propagateClauses(l.Not()) {
			return false
		}
		if s.head == len(s.trail) && !s.theory.Settle() {
			return false
		}
	}
	return true
}

func (s *Solver) decide() {
	l := Pos(s.order.pop())
	for !s.Open(l) {
		l = Pos(s.order.pop())
	}
	phase := s.vars[l.Var()].phase
	if t := s.vars[l.Var()].target; s.schedule.stable && t != 0 {
		phase = t > 0
	}
	if !phase {
		l = l.Not()
	}
	s.levels = append(s.levels, len(s.trail))
	s.assign(l, byDecision)
}

// keepTarget notes, at a conflict, the values before the last decision if they are the most so far.
func (s *Solver) keepTarget() {
	if !s.schedule.stable || len(s.levels) == 0 {
		return
	}
	if consistent := s.trail[:s.levels[len(s.levels)-1]]; len(consistent) > s.schedule.longest {
		s.schedule.longest = len(consistent)
		for _, l := range consistent {
			s.vars[l.Var()].target = s.value[Pos(l.Var())]
		}
	}
}
