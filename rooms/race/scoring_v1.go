package race

// fastestWins is the scoring of version 1.
type fastestWins struct{}

func (fastestWins) placed(_ State, m *member) bool { return m.solved() }

// time is the time on the clock, less the round trip, plus penalties.
func (fastestWins) time(s State, m *member) int64 {
	return max(0, m.doneAt-s.startAt-m.credit) + m.penalty
}

// place counts those who were faster, so equal times share a place. A player who took hints can
// still be passed after finishing.
func (fastestWins) place(s State, m *member) int {
	own := s.time(m)
	return 1 + s.count(func(rival *member) bool { return rival.solved() && s.time(rival) < own })
}

func (fastestWins) tooFast(s State, m *member) bool {
	if !m.solved() || m.bot != nil {
		return false
	}
	width, height := s.puzzle.Size()
	return m.doneAt-s.startAt < s.origin.CellFloor*int64(width*height)
}

// won takes anyone who is away at the finish to have quit when they went.
func (fastestWins) won(s State, m *member) bool { return s.cameFirst(m, (*member).away) }

// champion has won more than half of the series, and more than anyone else.
func (fastestWins) champion(s State) string {
	return s.seriesWinner(func(*member) bool { return true })
}

func (fastestWins) keepsWins() bool { return false }

// botsHaveUntil considers only people who are connected, and nobody while a solver is away.
func (fastestWins) botsHaveUntil(s State) int64 {
	if s.count((*member).absentSolver) > 0 {
		return 0
	}
	return s.lastChanceForBots(func(m *member) bool { return !m.away() })
}

// absentSolversHaveUntil is when one connection has waited racerGrace for all of them.
func (fastestWins) absentSolversHaveUntil(s State) int64 {
	allAwaySince := s.startAt
	waitingSince := int64(never)
	for i := range s.members {
		switch m := &s.members[i]; {
		case m.bot != nil:
		case m.solving():
			allAwaySince = max(allAwaySince, m.since)
		case !m.away():
			waitingSince = min(waitingSince, max(m.since, m.doneAt))
		}
	}
	if waitingSince == never {
		return never
	}
	return max(allAwaySince, waitingSince) + racerGrace
}
