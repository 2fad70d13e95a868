package rooms

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/replay"
)

// Replay is a finished race with a review of each run.
type Replay struct {
	*race.Result
	Names   []string // by run, as the players are called now
	Reviews []replay.Review
	Scores  [][]int // in a sprint, by run: the score after each move
}

// Replay returns a finished race for a viewer, who may be "".
func (n *Node) Replay(ctx context.Context, viewer, id string) (Replay, error) {
	found, err := n.replays.Get(ctx, viewer, id)
	return Replay(found), err
}

// RaceGhost makes a private room whose first race is on a replay's puzzle, against one of its runs.
func (n *Node) RaceGhost(ctx context.Context, host Player, id string, index int) (Summary, error) {
	command, err := n.replays.GhostRoom(ctx, host.entrant(), id, index)
	if err != nil {
		return Summary{}, err
	}
	return n.create(ctx, command)
}

// visibleReplay returns nil if a replay has expired, or if checkReplay keeps it from the viewer.
func (n *Node) visibleReplay(ctx context.Context, viewer, id string) (*race.Result, error) {
	result, err := n.replays.Unreviewed(ctx, viewer, id)
	_, refused := errors.AsType[*race.Refusal](err)
	if refused || errors.Is(err, ErrSpoiler) || errors.Is(err, ErrNoReplay) {
		return nil, nil
	}
	return result, err
}

// checkReplay fails if a race's replay would spoil a puzzle for the viewer, or for someone still solving it.
func (n *Node) checkReplay(ctx context.Context, viewer string, result *race.Result) error {
	if err := n.dailies.CheckResult(ctx, viewer, result); err != nil {
		return err
	}
	return n.heats.CheckResult(result)
}
