package race

import (
	"slices"

	"github.com/gridrace/gridrace/game/reason"
)

// Heat is one room of an event's round. It has no host: the event seats it, starts it and ends it.
//
// All the heats of a round have one puzzle, so they end together. One that ended sooner would show the
// solution, on its boards and in its replay, while the others were still solving.
const Heat Mode = "heat"

var errRunByEvent = Refuse("not_host", reason.New("run_by_event", "this room is one race of an event, whose organiser starts the next"))

type heatMode struct{ onePuzzle }

func (heatMode) traits() traits {
	return traits{name: "heat", seats: Seats, stewarded: true, singleRace: true, lasting: true}
}

func (heatMode) admits(s State, player string) bool {
	return s.Invited(player) && !slices.Contains(s.barred, player)
}

func (heatMode) checkConfigure() error { return errRunByEvent }

func (heatMode) checkRematch(State) error { return errRunByEvent }

func (heatMode) startsItself(State) bool { return false }

// scheduleFor keeps every seat, however long its player is away.
func (heatMode) scheduleFor(State, *member) scheduled { return unscheduled }

func (heatMode) scheduleForRoom(State) scheduled { return unscheduled }

func (heatMode) counts(State) bool { return false }

func (heatMode) resultCounts(State) bool { return false }

// hints are never free, since someone alone in a heat may still have rivals in another.
func (heatMode) hints(s State) HintRule {
	if s.settings.HintSeconds == 0 {
		return HintsOff
	}
	return HintsPenalty
}

func (heatMode) listed(State) bool { return false }

// spectatorsSeeBoards needs a delay, since a racer of any heat could be the spectator.
func (heatMode) spectatorsSeeBoards(s State) bool {
	return s.settings.BoardDelaySeconds > 0 && !s.settings.HideBoards
}
