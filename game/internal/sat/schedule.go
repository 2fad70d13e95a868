package sat

const (
	maxLearnedLits = 2 << 20 // with maxReduceGap, bounds the memory that learning takes
	maxReduceGap   = 10000
	minModeLength  = 1000 // conflicts
)

// schedule says when to restart and when to delete learned clauses. It counts conflicts and never reads
// a clock, so a search always takes the same path.
//
// Two modes alternate. Focused mode restarts whenever the latest clauses have more glue than usual,
// which suits proving that there is no model. Stable mode restarts at fixed intervals and prefers the
// values of the longest trail that had no conflict, which suits finding a model.
type schedule struct {
	conflicts           int
	restartAt           int
	reduceAt, reduceGap int
	recentGlue, allGlue float64 // moving averages over the learned clauses
	stable              bool
	modeEnd             int
	longest             int // trail without a conflict since the last restart
}

func newSchedule() schedule { return schedule{reduceAt: 2000, reduceGap: 2000, modeEnd: minModeLength} }

func (s *schedule) record(glue int) {
	s.recentGlue += (float64(glue) - s.recentGlue) / float64(min(s.conflicts, 32))
	s.allGlue += (float64(glue) - s.allGlue) / float64(min(s.conflicts, 4096))
}

// restartDue reports whether to restart now, and if so schedules the next restart.
func (s *schedule) restartDue() bool {
	switch {
	case s.conflicts >= s.modeEnd:
		s.stable = !s.stable
		s.modeEnd = s.conflicts + max(minModeLength, s.conflicts/4)
	case s.conflicts < s.restartAt:
		return false
	case s.stable:
		s.restartAt = s.conflicts + 100
	case s.recentGlue > 1.1*s.allGlue:
		s.restartAt = s.conflicts + 30
	default:
		return false
	}
	s.longest = 0
	return true
}

// reduceDue reports whether to delete learned clauses now, and if so schedules the next time.
func (s *schedule) reduceDue(learnedLits int) bool {
	if s.conflicts < s.reduceAt && learnedLits < maxLearnedLits {
		return false
	}
	s.reduceGap = min(s.reduceGap+200, maxReduceGap)
	s.reduceAt = s.conflicts + s.reduceGap
	return true
}
