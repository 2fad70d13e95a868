package race

import (
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/reason"
)

// The solver's tools are trials and edge marks. Only rules that allow them may have their moves in a log,
// because a node of the first release could not fold it.
var (
	errToolsNotReady = Refuse("bad_move",
		reason.New("tools_not_ready", "trials and edge marks can be used in races that start once every server has been upgraded"))
	errGhostNotReady = Refuse("bad_request",
		reason.New("ghost_not_ready", "this run used trials or edge marks, and can be raced once every server has been upgraded"))
)

// usesTools reports whether any of a script's moves on a puzzle is one of the solver's tools.
func (script Script) usesTools(puzzle game.Puzzle) bool {
	play := game.NewPlay(puzzle)
	return slices.ContainsFunc(script, func(timed TimedMove) bool {
		move, err := play.DecodeMove(timed.Move)
		return err == nil && game.IsTool(move)
	})
}
