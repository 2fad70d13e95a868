package race

// scoring turns what racers did into times, wins and a champion. It is one part of a version of
// the rules.
type scoring interface {
	// placed reports whether a member has a time and a place.
	placed(s State, m *member) bool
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
	// keepsWins is whether a player who loses their seat has their wins again when they come back.
	keepsWins() bool
	// botsHaveUntil is how long a race goes on for its bots, once no connected person is solving.
	botsHaveUntil(s State) int64
	// absentSolversHaveUntil is the same for the solvers who are away. It is never while nobody waits for them.
	absentSolversHaveUntil(s State) int64
}

func (s State) scoring() scoring { return s.mode().scoring(s.rules()) }

func (s State) time(m *member) int64   { return s.scoring().time(s, m) }
func (s State) place(m *member) int    { return s.scoring().place(s, m) }
func (s State) tooFast(m *member) bool { return s.scoring().tooFast(s, m) }
func (s State) won(m *member) bool     { return s.scoring().won(s, m) }
func (s State) champion() string       { return s.scoring().champion(s) }

// cameFirst gives the race to first place or, if nobody solved it, to the one racer who outlasted all the
// others. Nobody wins alone. A racer who is gone counts as having quit when they went away.
func (s State) cameFirst(m *member, gone func(*member) bool) bool {
	racers := s.count((*member).started)
	if !m.started() || racers == 1 {
		return false
	}
	if s.count((*member).solved) > 0 {
		return m.solved() && s.place(m) == 1
	}
	outlasted := func(rival *member) bool {
		// Unless one of the two gave up, neither outlasted the other: being away at the time limit is no loss.
		oneGaveUp := rival.status == GaveUp || m.status == GaveUp
		return rival.started() && oneGaveUp && rival.quitAt(gone) < m.quitAt(gone)
	}
	return s.count(outlasted) == racers-1
}

// quitAt is when a member who did not solve a finished race gave up, or went away for good.
func (m *member) quitAt(gone func(*member) bool) int64 {
	at := int64(never)
	if m.status == GaveUp {
		at = m.doneAt
	}
	if gone(m) {
		return min(at, m.since)
	}
	return at
}
