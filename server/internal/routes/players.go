package routes

import (
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

func playerRoutes(a *api.API) []Route {
	return []Route{
		{
			Pattern:      "POST /api/players",
			ID:           "createPlayer",
			Summary:      "Make a player, and get their token",
			Endpoint:     api.Open(a.CreatePlayer),
			Body:         wire.NewPlayer{},
			OptionalBody: true,
			Reply:        wire.Session{},
		},
		{
			Pattern:  "GET /api/players/{id}",
			ID:       "getProfile",
			Summary:  "Get a player's ratings, streaks, best times and past races",
			Endpoint: a.ForAnyone(a.Profile),
			Reply:    wire.Profile{},
		},
		{
			Pattern:  "GET /api/players/{id}/sprints",
			ID:       "getSprintBests",
			Summary:  "Get a player's best sprint of each kind",
			Endpoint: a.ForAnyone(a.SprintBests),
			Reply:    wire.SprintBests{},
		},
		{
			Pattern:      "POST /api/session",
			ID:           "openSession",
			Summary:      "Say who the caller is, or give a browser that has no cookie a new player",
			Endpoint:     api.Endpoint{Auth: api.OptionalToken, Serve: httpjson.Handle(a.Session)},
			Body:         wire.SessionRequest{},
			OptionalBody: true,
			Reply:        wire.Session{},
		},
		{
			Pattern:  "PATCH /api/session",
			ID:       "renamePlayer",
			Summary:  "Rename the caller",
			Endpoint: a.ForPlayers(a.Rename),
			Body:     wire.Name{},
			Reply:    wire.Session{},
		},
		{
			Pattern:  "DELETE /api/session",
			ID:       "deletePlayer",
			Summary:  "Delete the caller",
			Endpoint: a.ForAccounts(a.DeletePlayer),
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "GET /api/session/prompts",
			ID:       "getPrompts",
			Summary:  "Say what a client should ask its player",
			Endpoint: a.ForAccounts(a.Prompts),
			Reply:    wire.Prompts{},
		},
		{
			Pattern:  "POST /api/session/prompts",
			ID:       "answerPrompts",
			Summary:  "Remember what came of the prompts",
			Endpoint: a.ForAccounts(a.AnswerPrompts),
			Body:     wire.PromptAnswers{},
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "GET /api/session/data",
			ID:       "downloadData",
			Summary:  "Download all that is kept about the caller",
			Endpoint: a.ForAccounts(a.DownloadData),
			Reply:    wire.PlayerData{},
		},
		{
			Pattern:  "GET /api/session/races",
			ID:       "listUnfinishedRaces",
			Summary:  "List the races in which the caller can still solve",
			Endpoint: a.ForAnyone(a.ListUnfinished),
			Reply:    wire.Unfinished{},
		},
	}
}
