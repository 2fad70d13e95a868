package replays

import (
	"context"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

var errNoSuchRun = race.Refuse("bad_request",
	reason.New("no_such_run", "a ghost is a person's run that solved the puzzle, and this replay has no such run with that index"))

// GhostRoom returns the command that makes a private room whose first race is on a replay's puzzle,
// against one of its runs.
func (rs *Replays) GhostRoom(ctx context.Context, host race.Entrant, id string, index int) (race.Create, error) {
	result, puzzle, err := rs.load(ctx, host.ID, id)
	if err != nil {
		return race.Create{}, err
	}
	if result.Mode.Scored() || index < 0 || index >= len(result.Runs) {
		return race.Create{}, errNoSuchRun
	}
	run := result.Runs[index]
	if run.Status != race.Solved || run.BotName != "" || race.IsProgram(run.Player) {
		return race.Create{}, errNoSuchRun
	}
	names, err := rs.Names(ctx, []race.Result{*result})
	if err != nil {
		return race.Create{}, err
	}
	settings := result.Settings
	settings.BestOf = 0
	settings.Listed = false
	return race.Create{
		Player:    host.ID,
		Name:      host.Name,
		Settings:  settings,
		Puzzle:    puzzle,
		Origin:    race.Origin{Imported: result.Imported, Daily: result.Daily},
		Ghost:     &race.Bot{Ghost: run.Player, Script: run.Moves, Extra: run.Time - run.Ended, Penalty: run.Penalty, Hints: run.Hints},
		GhostName: names[0][index],
	}, nil
}
