package routes

import (
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/wire"
)

func trainingRoutes(a *api.API) []Route {
	return []Route{
		{
			Pattern:  "GET /api/drills",
			ID:       "listTechniques",
			Summary:  "List the techniques that have a drill",
			Endpoint: api.Open(api.ListTechniques),
			Reply:    wire.Techniques{},
		},
		{
			Pattern:  "POST /api/drills/{kind}/{technique}",
			ID:       "createDrill",
			Summary:  "Get a new position that needs one technique",
			Endpoint: api.Open(a.Drill),
			Reply:    wire.Drill{},
		},
		{
			Pattern:  "GET /api/session/times",
			ID:       "getTimes",
			Summary:  "Get the caller's best and latest times",
			Endpoint: a.ForAccounts(a.Times),
			Reply:    wire.Times{},
		},
		{
			Pattern:  "GET /api/session/times/{replay}",
			ID:       "compareTime",
			Summary:  "Compare the caller's time in a race with their earlier ones",
			Endpoint: a.ForAccounts(a.CompareTime),
			Reply:    wire.Comparison{},
		},
		{
			Pattern:  "GET /api/session/techniques",
			ID:       "getTechniqueCosts",
			Summary:  "Get the time that the caller has lost for want of each technique",
			Endpoint: a.ForAccounts(a.Costs),
			Reply:    wire.Costs{},
		},
	}
}
