package api

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strconv"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/wire"
)

var errBadNumber = failure.BadRequest(reason.New("bad_daily_number", `"number" must be a whole number from 1`))

// ListDailies lists today's puzzles and the week's, and how the viewer stands with each.
func (a *API) ListDailies(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	var leaderboards []string
	for _, series := range daily.AllSeries() {
		number, _ := a.Rooms.Current(series.ID)
		leaderboards = append(leaderboards, daily.Board(series.ID, number))
	}
	a.Rooms.AwaitResults(r.Context(), viewer.ID, leaderboards...)
	profile, err := a.Players.Profile(r.Context(), viewer.ID)
	if err != nil {
		return nil, err
	}
	practised, err := a.Players.Practised(r.Context(), viewer.ID, profile)
	if err != nil {
		return nil, err
	}
	describe := func(all ...kinds.Daily) (*wire.Dailies, error) { // which share a calendar
		number, left := a.Rooms.Current(all[0].ID)
		list := &wire.Dailies{Number: number, NextInMs: left.Milliseconds()}
		for _, series := range all {
			described, err := a.describeDaily(r.Context(), series, number, viewer.ID, profile.Dailies[series.ID])
			if err != nil {
				return nil, err
			}
			described.Practised = practised[series.ID]
			described.Void = profile.Voided(described.Replay)
			list.Dailies = append(list.Dailies, described)
		}
		return list, nil
	}
	list, err := describe(kinds.Dailies()...)
	if err != nil {
		return nil, err
	}
	list.Weekly, err = describe(kinds.Weekly())
	return list, err
}

// describeDaily takes the viewer's times in the series, by number.
func (a *API) describeDaily(ctx context.Context, series kinds.Daily, today int, viewer string, times map[int]int64) (wire.Daily, error) {
	solvers, err := a.Store.Count(ctx, daily.Board(series.ID, today), store.MaxScore)
	if err != nil {
		return wire.Daily{}, err
	}
	code, attempt, err := a.Rooms.AttemptOf(ctx, viewer, series.ID, today)
	if err != nil {
		return wire.Daily{}, err
	}
	d := wire.Daily{
		ID:         series.ID,
		Kind:       series.Kind,
		Size:       series.Size,
		Difficulty: string(series.Difficulty),
		Solvers:    solvers,
		Status:     wire.Status(race.Ready),
		Code:       code,
		Solved:     append([]int{}, slices.Sorted(maps.Keys(times))...), // never nil, which JSON writes as null
	}
	d.Streak, d.BestStreak = daily.Streaks(times, today)
	if len(attempt.Players) > 0 {
		own := attempt.Players[0]
		d.Status = wire.Status(own.Status)
		d.Replay = attempt.Replay
		d.Ms = own.Time
		d.TooFast = own.TooFast
	}
	return d, nil
}

// AttemptDaily returns the room of the caller's attempt.
func (a *API) AttemptDaily(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	number, err := dailyNumber(r)
	if err != nil {
		return nil, err
	}
	attempt := func() (string, error) {
		return a.Rooms.Attempt(r.Context(), roomPlayer(player), r.PathValue("id"), number)
	}
	if current, _ := a.Rooms.Current(r.PathValue("id")); number == 0 || number == current {
		code, err := attempt() // this is one room a day, and no limit should keep a player from it
		return wire.Code{Code: code}, err
	}
	code, err := a.Rooms.AttemptUnderWay(r.Context(), player.ID, r.PathValue("id"), number)
	if err != nil || code != "" { // going back to an attempt makes no room
		return wire.Code{Code: code}, err
	}
	return a.limitNewRoom(r, player, attempt)
}

// dailyNumber returns 0, which stands for today's, if the query has none.
func dailyNumber(r *http.Request) (int, error) {
	text := r.URL.Query().Get("number")
	if text == "" {
		return 0, nil
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 {
		return 0, errBadNumber
	}
	return number, nil
}
