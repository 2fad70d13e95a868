package race

// scoring turns what racers did into times, wins and a champion. It is one part of a version of
// the rules.
type scoring interface {
	// time is a solver's result.
	time(s State, m *member) int64
	// place ranks a solver, from 1.
	place(s State, m *member) int
	// tooFast reports whether a solve took less time than a person needs.
	tooFast(s State, m *member) bool
	// won reports whether a member won a finished race.
	won(s State, m *member) bool
	// champion is the player who has won the series, or "".
	champion(s State) string
}

func (s State) time(m *member) int64   { return s.rules().scoring.time(s, m) }
func (s State) place(m *member) int    { return s.rules().scoring.place(s, m) }
func (s State) tooFast(m *member) bool { return s.rules().scoring.tooFast(s, m) }
func (s State) won(m *member) bool     { return s.rules().scoring.won(s, m) }
func (s State) champion() string       { return s.rules().scoring.champion(s) }

func (s *State) clearScore() {
	for i := range s.members {
		s.members[i].wins = 0
	}
}

// fastestWins is the scoring of version 1.
type fastestWins struct{}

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

// won gives the race to first place or, if nobody solved it, to the one racer who outlasted all the
// others. Nobody wins alone.
func (fastestWins) won(s State, m *member) bool {
	racers := s.count((*member).started)
	if !m.started() || racers == 1 {
		return false
	}
	if s.count((*member).solved) > 0 {
		return m.solved() && s.place(m) == 1
	}
	outlasted := s.count(func(rival *member) bool { return rival.started() && m.outlasted(rival) })
	return outlasted == racers-1
}

// champion has won more than half of the series, and more than anyone else.
func (fastestWins) champion(s State) string {
	if s.settings.BestOf == 0 {
		return ""
	}
	for i := range s.members {
		m := &s.members[i]
		if m.wins <= s.settings.BestOf/2 {
			continue
		}
		if s.count(func(rival *member) bool { return rival.wins >= m.wins }) == 1 {
			return m.id
		}
	}
	return ""
}

// outlasted compares two racers who did not solve the puzzle. Unless one of them gave up, neither
// outlasted the other: being away at the time limit is not a loss.
func (m *member) outlasted(rival *member) bool {
	return rival.quitAt() < m.quitAt() && (rival.status == GaveUp || m.status == GaveUp)
}

// quitAt is when a member who did not solve a finished race gave up, or went away for good.
func (m *member) quitAt() int64 {
	at := int64(never)
	if m.status == GaveUp {
		at = m.doneAt
	}
	if m.away() {
		return min(at, m.since)
	}
	return at
}
