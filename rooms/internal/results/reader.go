package results

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/roomcode"
	"github.com/gridrace/gridrace/rooms/race"
)

// Room is a room as a spectator sees it now, and its latest finished races.
type Room struct {
	Code  string
	View  race.View
	Races []FinishedRace // the oldest first
}

// FinishedRace is a race's result with no puzzle and no moves.
type FinishedRace struct {
	race.Result
	Names []string // by run, as the players are called now
}

// Reader gives a viewer the results that they may see. It is safe for concurrent use.
type Reader struct {
	Results *Results
	Now     func() int64

	// CheckRoom fails if a viewer may not look into a room.
	CheckRoom func(ctx context.Context, viewer string, room race.State) error
	// Spoils reports whether a race is on a daily that the viewer could still attempt.
	Spoils func(ctx context.Context, viewer string, result *race.Result) (bool, error)
	// Names is what each run's player is called now, by race and by run.
	Names func(context.Context, []race.Result) ([][]string, error)
}

// Read lists a room's races whose numbers are above after. The viewer may be "".
func (r Reader) Read(ctx context.Context, typedCode, viewer string, after int) (Room, error) {
	state, err := r.Results.Rooms.State(typedCode)
	if err != nil {
		return Room{}, err
	}
	if err := r.CheckRoom(ctx, viewer, state); err != nil {
		return Room{}, err
	}
	code, _ := roomcode.Canonical(typedCode)
	races, err := r.Results.Of(ctx, code, state)
	if err != nil {
		return Room{}, err
	}
	races = slices.DeleteFunc(races, func(result race.Result) bool { return result.Number <= after })
	races, err = r.withoutSpoiler(ctx, viewer, state, races)
	if err != nil {
		return Room{}, err
	}
	names, err := r.Names(ctx, races)
	if err != nil {
		return Room{}, err
	}
	room := Room{Code: code, View: state.View("", r.Now())}
	for i, result := range races {
		room.Races = append(room.Races, FinishedRace{Result: result, Names: names[i]})
	}
	return room, nil
}

// withoutSpoiler leaves out a race against a daily's ghost, if the viewer could not have watched it. Only a
// room's first race can be one, and the room is open to all after a rematch.
func (r Reader) withoutSpoiler(ctx context.Context, viewer string, room race.State, races []race.Result) ([]race.Result, error) {
	if len(races) == 0 || room.Invited(viewer) {
		return races, nil
	}
	spoils, err := r.Spoils(ctx, viewer, &races[0])
	if spoils {
		return races[1:], nil
	}
	return races, err
}
