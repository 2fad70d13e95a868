package race

import (
	"slices"

	"github.com/gridrace/gridrace/game/reason"
)

// Attempt is one player's one race on a daily. They are its host, and start it when they are ready.
const Attempt Mode = "daily"

var errFixed = Refuse("not_host", reason.New("daily_is_fixed", "a daily is one race, by one player, on fixed settings"))

// firstCountdown is the countdown under version 1 of the rules. It is apart from countdown so that
// changing that changes no stored result.
const firstCountdown = 3 * second

type attemptMode struct{ onePuzzle }

func (attemptMode) traits() traits {
	return traits{name: "daily", seats: Seats, public: true, ranked: true, singleRace: true}
}

func (attemptMode) admits(s State, player string) bool { return s.Invited(player) }

func (attemptMode) checkConfigure() error { return errFixed }

func (attemptMode) checkRematch(State) error { return errFixed }

func (attemptMode) startsItself(State) bool { return false }

// scheduleFor makes a player who left and came back the host again, so that they can still start.
func (attemptMode) scheduleFor(s State, m *member) scheduled {
	if m.away() {
		return s.loseSeat(m)
	}
	return s.becomeHost(m)
}

func (attemptMode) scheduleForRoom(State) scheduled { return unscheduled }

// counts holds if Start was pressed on the daily's own day or, in the lobby, still could be.
func (attemptMode) counts(s State) bool {
	pressedAt := s.at
	if s.phase != Lobby {
		pressedAt = s.startAt - firstCountdown
	}
	return pressedAt < s.origin.Daily.Ends
}

// resultCounts ignores a time that is too fast: the run's own TooFast keeps it off the leaderboard.
func (attemptMode) resultCounts(s State) bool { return s.counts() }

func (attemptMode) hints(s State) HintRule { return s.hintsFromSettings() }

func (attemptMode) listed(State) bool { return false }

func (attemptMode) spectatorsSeeBoards(s State) bool { return !s.settings.HideBoards }

// attemptModeV2 marks midnight in the lobby, so that a start screen left open stops promising a ranking. It
// never ranks a program.
type attemptModeV2 struct{ attemptMode }

func (mode attemptModeV2) counts(s State) bool {
	byProgram := slices.ContainsFunc(s.origin.Invited, func(e Entrant) bool { return IsProgram(e.ID) })
	return !byProgram && mode.attemptMode.counts(s)
}

func (attemptModeV2) scheduleForRoom(s State) scheduled {
	if s.phase == Lobby && s.counts() {
		return scheduled{at: s.origin.Daily.Ends, event: dayEnded{}}
	}
	return unscheduled
}
