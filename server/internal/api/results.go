package api

import (
	"cmp"
	"math"
	"net/http"
	"slices"
	"strconv"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/wire"
)

var errBadAfter = failure.BadRequest(reason.New("bad_after", `"after" must be a race's number, or 0`))

// RoomResults lists a room's finished races, for anyone who could watch it.
func (a *API) RoomResults(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	after, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("after"), "0"))
	if err != nil || after < 0 {
		return nil, errBadAfter
	}
	caller := a.Access.Caller(r, viewer.ID)
	if err := a.Limits.Results.Take(caller); err != nil {
		return nil, err
	}
	var found rooms.Results
	err = a.Access.LookUpRoom(caller, r.PathValue("code"), func(code string) (err error) {
		found, err = a.Rooms.Results(r.Context(), code, viewer.ID, after)
		return err
	})
	if err != nil {
		return nil, err
	}
	return wire.RoomResults{
		Code:     found.Code,
		Mode:     convert.Mode(found.View.Mode),
		Phase:    wire.Phase(found.View.Phase),
		Race:     found.View.Number,
		Races:    convert.Each(found.Races, raceResult),
		Score:    runningScore(found.View),
		Champion: found.View.Champion,
	}, nil
}

func raceResult(finished rooms.FinishedRace) wire.RaceResult {
	result := wire.RaceResult{
		Race:      finished.Number,
		Replay:    finished.ID,
		At:        finished.StartedAt,
		ElapsedMs: finished.Elapsed,
		Settings:  convert.Settings(finished.Settings),
	}
	for i, run := range finished.Runs {
		racer := wire.RunResult{
			ID:        run.Player,
			Name:      finished.Names[i],
			Bot:       !run.Human(),
			Ghost:     run.Ghost,
			Status:    wire.Status(run.Status),
			Place:     run.Place,
			Ms:        run.Time,
			PenaltyMs: run.Penalty,
			Won:       run.Won,
		}
		if finished.Mode.Scored() {
			racer.Tally = &wire.Tally{Score: run.Score, Ms: run.Time}
		}
		result.Players = append(result.Players, racer)
	}
	slices.SortStableFunc(result.Players, func(a, b wire.RunResult) int {
		return cmp.Compare(cmp.Or(a.Place, math.MaxInt), cmp.Or(b.Place, math.MaxInt))
	})
	return result
}

func runningScore(room race.View) []wire.Wins {
	score := []wire.Wins{}
	for _, p := range slices.Concat(room.Players, room.Waiting) {
		if p.Wins > 0 {
			score = append(score, wire.Wins{ID: p.ID, Name: p.Name, Bot: convert.IsBot(p), Wins: p.Wins})
		}
	}
	slices.SortStableFunc(score, func(a, b wire.Wins) int { return cmp.Compare(b.Wins, a.Wins) })
	return score
}
