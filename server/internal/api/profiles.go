package api

import (
	"net/http"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/wire"
)

// Profile is a player's record of play.
func (a *API) Profile(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	a.Rooms.AwaitResults(r.Context(), r.PathValue("id"))
	account, err := a.Players.Get(r.Context(), r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	profile, err := a.Players.Profile(r.Context(), account.ID)
	if err != nil {
		return nil, err
	}
	endings, err := a.Players.Endings(r.Context(), account.ID)
	if err != nil {
		return nil, err
	}
	reply := wire.Profile{
		Player:  convert.Account(account),
		Ratings: ratingsOf(profile),
		Streaks: a.streaksOf(profile),
		Bests:   []wire.PastRace{},
		Races:   []wire.PastRace{},
	}
	// Whoever has a race's id can open its replay, so others get the ids of public races only.
	visible := func(past players.Race) bool { return past.Mode.Public() || viewer.ID == account.ID }
	for _, past := range profile.Races {
		if visible(past) {
			reply.Races = append(reply.Races, pastRace(past, endings[past.ID]))
		}
	}
	for _, best := range profile.Bests {
		if !visible(best) {
			best.ID = ""
		}
		reply.Bests = append(reply.Bests, pastRace(best, ""))
	}
	return reply, nil
}

func ratingsOf(profile *players.Profile) []wire.Rating {
	ratings := []wire.Rating{}
	for _, kind := range kinds.All() {
		rating := profile.Rating(kind.Info().Name)
		if rating.Races == 0 {
			continue
		}
		ratings = append(ratings, wire.Rating{
			Kind:        kind.Info().Name,
			Rating:      rating.Value(),
			Provisional: rating.Provisional(),
			Races:       rating.Races,
			History:     convert.Each(rating.History, func(p players.Point) wire.Point { return wire.Point(p) }),
		})
	}
	return ratings
}

func (a *API) streaksOf(profile *players.Profile) []wire.Streak {
	streaks := []wire.Streak{}
	for _, series := range daily.AllSeries() {
		solved := profile.Dailies[series.ID]
		if len(solved) == 0 {
			continue
		}
		number, _ := a.Rooms.Current(series.ID)
		current, best := daily.Streaks(solved, number)
		streaks = append(streaks, wire.Streak{ID: series.ID, Current: current, Best: best, Solved: len(solved)})
	}
	return streaks
}

func pastRace(r players.Race, ending players.Ending) wire.PastRace {
	past := wire.PastRace{
		Replay:     r.ID,
		At:         r.At,
		Mode:       convert.Mode(r.Mode),
		Kind:       r.Kind,
		Size:       r.Size,
		Difficulty: string(r.Difficulty),
		Daily:      convert.Daily(r.Daily),
		Racers:     r.Racers,
		Status:     wire.Status(r.Status),
		Ending:     wire.Ending(ending),
		Place:      r.Place,
		Ms:         r.Time,
		Counts:     r.Counts,
		Void:       r.Void,
	}
	if r.Rated != nil {
		past.Change = r.Rated.Change()
	}
	return past
}
