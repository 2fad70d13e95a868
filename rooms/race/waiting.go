package race

// From version 2 of the rules, each absent solver has a stopwatch, member.waitedFor, which runs while someone
// is waiting for them. So a waiter who reloads only pauses a wait, where in version 1 they restart it.

func (m *member) absentSolver() bool { return m.solving() && m.away() }

// someoneWaits reports whether the absent solvers are keeping a connected person waiting. That is any
// person in a race that counts, and otherwise only one who has nothing left to solve.
func (s State) someoneWaits() bool {
	counts := s.counts()
	return s.count(func(m *member) bool { return m.session != "" && (counts || !m.solving()) }) > 0
}

// countWaiting brings the stopwatches up to the time of the next event.
func (s *State) countWaiting(at int64) {
	if s.count((*member).absentSolver) == 0 || !s.someoneWaits() {
		return
	}
	for i := range s.members {
		if m := &s.members[i]; m.absentSolver() {
			m.waitedFor += max(0, at-max(s.at, m.since))
		}
	}
}

// restartWaits is for after an outage, in which the absent could not have come back.
func (s *State) restartWaits() {
	for i := range s.members {
		s.members[i].waitedFor = 0
	}
}

// endOfWait is when an absent solver's stopwatch will reach a grace, or never while it is paused.
func (s State) endOfWait(absent *member, grace int64) int64 {
	if !s.someoneWaits() {
		return never
	}
	return max(s.at, absent.since) + grace - absent.waitedFor
}
