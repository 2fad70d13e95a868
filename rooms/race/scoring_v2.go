package race

// playAloneWins is the scoring of version 2. Under it, nothing depends on whether someone happens to be
// connected at the finish or between races.
type playAloneWins struct{ fastestWins }

// won takes someone who is away at the finish to have quit only if they left, or if their absence has lasted
// as long as a forfeit. So of two who leave during the countdown, and both give up at the reveal, the first loses.
func (playAloneWins) won(s State, m *member) bool {
	gone := func(m *member) bool { return m.left || m.away() && s.endAt-m.since >= forfeitGrace }
	return s.cameFirst(m, gone)
}

// champion passes over a player whom the host has removed.
func (playAloneWins) champion(s State) string {
	return s.seriesWinner(func(m *member) bool { return m.leftBy != byHost })
}

func (playAloneWins) keepsWins() bool { return true }

// botsHaveUntil is for as long as a bot could still beat anyone's time.
func (playAloneWins) botsHaveUntil(s State) int64 {
	return s.lastChanceForBots(func(*member) bool { return true })
}

// absentSolversHaveUntil is when each of them has been waited for for racerGrace.
func (playAloneWins) absentSolversHaveUntil(s State) int64 {
	at := s.at
	for i := range s.members {
		if m := &s.members[i]; m.absentSolver() {
			at = max(at, s.endOfWait(m, racerGrace))
		}
	}
	return at
}
