package routes

import (
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/wire"
)

var pageStart = Parameter{"from", "integer", "How many entries to skip."}

func moderationRoutes(a *api.API) []Route {
	return []Route{
		{
			Pattern:  "POST /api/reports",
			ID:       "reportPlayer",
			Summary:  "Report a player's name, or their result in a race",
			Endpoint: a.ForPlayers(a.Report),
			Body:     wire.Report{},
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "GET /api/session/moderation",
			ID:       "getOwnModeration",
			Summary:  "Say how moderation bears on the caller",
			Endpoint: a.ForAccounts(a.OwnModeration),
			Reply:    wire.OwnModeration{},
		},
		{
			Pattern:  "GET /api/moderation/cases",
			ID:       "listCases",
			Summary:  "List a page of the moderators' queue",
			Endpoint: a.ForModerators(a.ListCases),
			Query:    []Parameter{pageStart},
			Reply:    wire.Cases{},
		},
		{
			Pattern:  "GET /api/moderation/actions",
			ID:       "listActions",
			Summary:  "List a page of the moderators' log",
			Endpoint: a.ForModerators(a.ListActions),
			Query:    []Parameter{pageStart},
			Reply:    wire.ActionLog{},
		},
		{
			Pattern:  "POST /api/moderation/actions",
			ID:       "takeAction",
			Summary:  "Act on a player, a result or a case",
			Endpoint: a.ForModerators(a.Act),
			Body:     wire.Order{},
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "POST /api/moderation/actions/{id}/undo",
			ID:       "undoAction",
			Summary:  "Undo an action",
			Endpoint: a.ForModerators(a.Undo),
			Reply:    wire.Empty{},
		},
	}
}
