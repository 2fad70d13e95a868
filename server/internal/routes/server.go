package routes

import (
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/wire"
)

func serverRoutes(a *api.API) []Route {
	return []Route{
		{
			Pattern:  "GET /api/openapi.json",
			ID:       "getOpenAPI",
			Summary:  "Get this description",
			Endpoint: serveDocument(OpenAPI),
			Reply:    Document{},
		},
		{
			Pattern:  "GET " + SocketSchemaPath,
			ID:       "getSocketSchema",
			Summary:  "Get the JSON Schema of the sockets' messages",
			Endpoint: serveDocument(SocketSchema),
			Reply:    Document{},
		},
		{
			Pattern:  "GET /api/privacy",
			ID:       "getPrivacy",
			Summary:  "Get the operator's contact, and how long replays are kept",
			Endpoint: api.Open(a.DescribePrivacy),
			Reply:    wire.Privacy{},
		},
		{
			Pattern:  "GET /healthz",
			ID:       "checkHealth",
			Summary:  "Succeed while the process runs",
			Endpoint: api.Open(api.Healthy),
			Reply:    wire.Health{},
		},
		{
			Pattern:  "GET /readyz",
			ID:       "checkReadiness",
			Summary:  "Succeed while the store takes writes and the node is not stopping",
			Endpoint: api.Open(a.Ready),
			Reply:    wire.Health{},
		},
	}
}
