package routes

import (
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/wire"
)

var (
	dailyNumber = Parameter{"number", "integer", "Which day's or week's puzzle, from 1. The default is the current one."}
	withinGroup = Parameter{"group", "string", "The id of one of the caller's groups, to rank its members alone."}
)

func competitionRoutes(a *api.API) []Route {
	return []Route{
		{
			Pattern:  "POST /api/match",
			ID:       "findMatch",
			Summary:  "Wait for a rival or a bot, and get the match's room",
			Endpoint: a.ForPlayers(a.QuickMatch),
			Body:     wire.MatchRequest{},
			Reply:    wire.Code{},
		},
		{
			Pattern:  "GET /api/ratings/{kind}",
			ID:       "getRatings",
			Summary:  "Get a kind's top ratings, and the caller's",
			Endpoint: a.ForAnyone(a.Ratings),
			Reply:    wire.Ratings{},
		},
		{
			Pattern:  "GET /api/daily",
			ID:       "listDailies",
			Summary:  "List today's puzzles and the week's, and how the caller stands with each",
			Endpoint: a.ForAnyone(a.ListDailies),
			Reply:    wire.Dailies{},
		},
		{
			Pattern:  "POST /api/daily/{id}",
			ID:       "attemptDaily",
			Summary:  "Get the room of the caller's attempt at a daily",
			Endpoint: a.ForPlayers(a.AttemptDaily),
			Query:    []Parameter{dailyNumber},
			Reply:    wire.Code{},
		},
		{
			Pattern:  "GET /api/daily/{id}/leaderboard",
			ID:       "getDailyLeaderboard",
			Summary:  "Get a daily's best times, and the caller's",
			Endpoint: a.ForAnyone(a.DailyLeaderboard),
			Query:    []Parameter{dailyNumber, withinGroup},
			Reply:    wire.Leaderboard{},
		},
		{
			Pattern:  "GET /api/replays/{id}",
			ID:       "getReplay",
			Summary:  "Get a finished race, with each run's moves and review",
			Endpoint: a.ForAnyone(a.Replay),
			Reply:    wire.Replay{},
		},
		{
			Pattern:      "POST /api/replays/{id}/ghost",
			ID:           "raceGhost",
			Summary:      "Make a room in which to race one of a replay's runs",
			Endpoint:     a.ForPlayers(a.RaceGhost),
			Body:         wire.GhostRequest{},
			OptionalBody: true,
			Reply:        wire.Code{},
		},
	}
}
