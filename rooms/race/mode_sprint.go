package race

import (
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// A sprint is three minutes on a sequence of puzzles, and whoever solves the most wins. In who is seated and
// who starts it, it is a private room or a heat. sequence.go takes a racer from puzzle to puzzle.
const (
	SprintRoom Mode = "sprint"
	SprintHeat Mode = "sprint_heat"
)

const sprintSeconds = 3 * 60

// sprinting takes the place of onePuzzle in the sprints.
type sprinting struct{}

// adapt overrides the settings that a sprint leaves no choice in. The size and difficulty become those of
// its first puzzle.
func (sprinting) adapt(settings Settings) (Settings, error) { //nolint:unparam // the interface mode has this signature
	settings.Sprint = true
	if kind, err := kinds.Find(settings.Kind); err == nil { // an unknown kind is refused with the other settings
		settings.Size = kind.Info().MinSize
	}
	settings.Difficulty = game.Easy
	settings.LimitSeconds = sprintSeconds
	settings.Untimed = false
	settings.HintSeconds = 0
	return settings, nil
}

func (sprinting) scoring(rules) scoring { return mostSolvedWins{} }

type sprintRoomMode struct {
	privateModeV2
	sprinting
}

func (mode sprintRoomMode) traits() traits {
	t := mode.privateModeV2.traits()
	t.name = string(SprintRoom)
	t.scored = true
	return t
}

func (sprintRoomMode) hints(State) HintRule { return HintsOff }

// spectatorsSeeBoards holds only for someone who sprints alone. Otherwise the leader's board is a puzzle that
// a rival has yet to reach, and that rival could be the spectator.
func (sprintRoomMode) spectatorsSeeBoards(s State) bool {
	return !s.settings.HideBoards && s.count(s.entered) == 1
}

type sprintHeatMode struct {
	heatMode
	sprinting
}

func (mode sprintHeatMode) traits() traits {
	t := mode.heatMode.traits()
	t.name = string(SprintHeat)
	t.scored = true
	return t
}

// spectatorsSeeBoards never holds, since no delay is long enough for a racer who is far behind in another heat.
func (sprintHeatMode) spectatorsSeeBoards(State) bool { return false }
