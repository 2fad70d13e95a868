package race

// Match is a quick match between invited players. It has no host and starts by itself. It is rated
// unless a bot stands in.
const Match Mode = "match"

const (
	matchSeats = 2
	// arrivalGrace is how long a player waits in the lobby for a rival, before a bot stands in.
	arrivalGrace = 10 * second
	// forfeitGrace is how long a rival waits in a rated race, before an absence is a loss.
	forfeitGrace = 60 * second
)

type matchMode struct{ onePuzzle }

func (matchMode) traits() traits {
	return traits{name: "match", seats: matchSeats, public: true, rated: true, forfeitAfter: forfeitGrace}
}

func (matchMode) admits(s State, player string) bool { return s.Invited(player) }

func (matchMode) checkConfigure() error { return errNotHost }

func (matchMode) checkRematch(State) error { return nil }

// startsItself holds once everyone is here and, for a rematch, has asked.
func (matchMode) startsItself(s State) bool {
	if !s.betweenRaces() {
		return false
	}
	ready := func(m *member) bool {
		willing := m.bot != nil || s.phase == Lobby || m.rematch
		return willing && !m.left && !m.away()
	}
	return s.count(ready) == matchSeats
}

func (mode matchMode) scheduleFor(s State, m *member) scheduled {
	switch {
	case s.phase == Lobby:
		return mode.scheduleInLobby(s, m)
	case !m.away():
		return unscheduled
	case m.solving() && s.counts():
		return s.afterWaitingFor(m, forfeitGrace, gaveUp{player: m.id, cause: byAbsence})
	}
	return s.loseSeat(m)
}

// scheduleInLobby drops a rival who has not come, and gives a player who is left alone a bot.
func (matchMode) scheduleInLobby(s State, m *member) scheduled {
	switch {
	case m.away():
		return s.afterWaitingFor(m, arrivalGrace, left{player: m.id, cause: byAbsence})
	case len(s.members) < matchSeats:
		return scheduled{at: s.at, event: s.newBot(strengthFor(m.rating))}
	}
	return unscheduled
}

// strengthFor picks the bot that stands in against a player: one strength more for each 200 points
// from 1150 on.
func strengthFor(rating int) int { return min(max(1, (rating-1150)/200+1), Strengths) }

func (matchMode) scheduleForRoom(State) scheduled { return unscheduled }

func (matchMode) counts(s State) bool {
	racingPerson := func(m *member) bool { return s.entered(m) && m.bot == nil }
	return s.count(racingPerson) == matchSeats
}

// resultCounts fails for everyone if anyone was too fast, since the others would lose points to a script.
func (matchMode) resultCounts(s State) bool { return s.counts() && s.count(s.tooFast) == 0 }

func (matchMode) hints(State) HintRule { return HintsOff }

func (matchMode) listed(State) bool { return true }

// spectatorsSeeBoards waits until a rated race is decided, since a racer could be the spectator.
func (matchMode) spectatorsSeeBoards(s State) bool {
	if s.counts() {
		return s.count(s.stillToSolve) <= 1
	}
	return !s.settings.HideBoards
}

// matchModeV2 limits the rated races of one pair, and settles the ratings as soon as the winner is known.
type matchModeV2 struct{ matchMode }

// counts fails with a program, which only a node of the first release would have let into the queue.
func (mode matchModeV2) counts(s State) bool {
	return s.quota != QuotaSpent && s.count((*member).program) == 0 && mode.matchMode.counts(s)
}

// checkRematch still lets a player ask a rival who is only away, and who may come back.
func (matchModeV2) checkRematch(s State) error {
	mayPlay := func(m *member) bool { return !m.left || m.leftBy == byAbsence }
	if s.count(mayPlay) < matchSeats { // one who left an unrated countdown is not even a member
		return errRivalLeft
	}
	return nil
}

// scheduleFor times a forfeit by the stopwatch, which the rival's reload does not restart.
func (mode matchModeV2) scheduleFor(s State, m *member) scheduled {
	if m.absentSolver() && s.counts() {
		return scheduled{at: s.endOfWait(m, forfeitGrace), event: gaveUp{player: m.id, cause: byAbsence}, endsWait: true}
	}
	return mode.matchMode.scheduleFor(s, m)
}

// scheduleForRoom waits after a solve until no credit for a slow connection could put the rival ahead.
func (matchModeV2) scheduleForRoom(s State) scheduled {
	if s.phase != Racing || s.interim != nil || !s.mode().resultCounts(s) {
		return unscheduled
	}
	next := unscheduled
	for i := range s.members {
		if m := &s.members[i]; m.solved() {
			next = earlier(next, scheduled{at: s.startAt + s.time(m) + maxCredit + 1, event: decided{}})
		}
	}
	return next
}
