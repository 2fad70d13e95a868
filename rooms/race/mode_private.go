package race

import "slices"

// Private is a room that anyone with its code may join. Its host runs it, and nothing in it counts.
const Private Mode = ""

type privateMode struct{ onePuzzle }

func (privateMode) traits() traits { return traits{name: "private", seats: Seats, queues: true} }

func (privateMode) admits(s State, player string) bool { return !slices.Contains(s.barred, player) }

func (privateMode) checkConfigure() error { return nil }

func (privateMode) checkRematch(State) error { return nil }

func (privateMode) startsItself(State) bool { return false }

func (privateMode) scheduleFor(s State, m *member) scheduled {
	if m.away() {
		return s.loseSeat(m)
	}
	return s.becomeHost(m)
}

func (privateMode) scheduleForRoom(State) scheduled { return unscheduled }

func (privateMode) counts(State) bool { return false }

func (privateMode) resultCounts(State) bool { return false }

func (privateMode) hints(s State) HintRule { return s.hintsFromSettings() }

// listed keeps a race against a daily's ghost off the list, since watching it would spoil the daily.
func (privateMode) listed(s State) bool { return s.settings.Listed && s.Daily() == nil }

func (privateMode) spectatorsSeeBoards(s State) bool { return !s.settings.HideBoards }

// privateModeV2 gives the host's role back to the room's owner as soon as they return. A program
// never stands in for an absent host: it might never start a race, and nobody else could.
type privateModeV2 struct{ privateMode }

func (mode privateModeV2) scheduleFor(s State, m *member) scheduled {
	if m.id == s.owner && m.id != s.host && !m.away() {
		return scheduled{at: s.at, event: hosted{player: m.id}}
	}
	if m.program() && !m.away() {
		return unscheduled
	}
	return mode.privateMode.scheduleFor(s, m)
}
