package race

// playAloneWins is the scoring of version 2. Under it, nothing depends on whether someone happens to be
// connected at the finish or between races.
type playAloneWins struct{ fastestWins }

// won takes someone who is away at the finish to have quit only if that has lasted as long as a forfeit.
func (playAloneWins) won(s State, m *member) bool {
	return s.cameFirst(m, func(m *member) bool { return m.away() && s.endAt-m.since >= forfeitGrace })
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
