package rooms

import (
	"context"
	"errors"
	"slices"

	"github.com/gridrace/gridrace/rooms/race"
)

// Results is a room as a spectator sees it now, and its latest finished races.
type Results struct {
	Code  string
	View  race.View
	Races []FinishedRace // the oldest first
}

// FinishedRace is a race's result with no puzzle and no moves.
type FinishedRace struct {
	race.Result
	Names []string // by run, as the players are called now
}

// Results lists a room's races whose numbers are above after. It refuses a viewer, who may be "", whom Open would.
func (n *Node) Results(ctx context.Context, typedCode, viewer string, after int) (Results, error) {
	state, err := n.live.State(typedCode)
	if err != nil {
		return Results{}, err
	}
	if err := n.checkRoom(ctx, viewer, state); err != nil {
		return Results{}, err
	}
	code, _ := Canonical(typedCode)
	races, err := n.results.Of(ctx, code, state)
	if err != nil {
		return Results{}, err
	}
	races = slices.DeleteFunc(races, func(r race.Result) bool { return r.Number <= after })
	races, err = n.withoutSpoiler(ctx, viewer, state, races)
	if err != nil {
		return Results{}, err
	}
	names, err := n.replays.Names(ctx, races)
	if err != nil {
		return Results{}, err
	}
	results := Results{Code: code, View: state.View("", n.member.Now())}
	for i, result := range races {
		results.Races = append(results.Races, FinishedRace{Result: result, Names: names[i]})
	}
	return results, nil
}

// withoutSpoiler leaves out a race against a daily's ghost, if the viewer could not have watched it. Only a
// room's first race can be one, and the room is open to all after a rematch.
func (n *Node) withoutSpoiler(ctx context.Context, viewer string, room race.State, races []race.Result) ([]race.Result, error) {
	if len(races) == 0 || room.Invited(viewer) {
		return races, nil
	}
	err := n.dailies.CheckResult(ctx, viewer, &races[0])
	if errors.Is(err, ErrSpoiler) {
		return races[1:], nil
	}
	return races, err
}
