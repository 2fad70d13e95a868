package routes

import (
	_ "embed"
	"net/http"

	"github.com/gridrace/gridrace/server/internal/api"
)

// SocketSchemaPath is where the sockets' JSON Schema is served.
const SocketSchemaPath = "/api/socket-schema.json"

// The descriptions, as package apidoc generated them.
var (
	//go:embed generated/openapi.json
	OpenAPI []byte
	//go:embed generated/socket-schema.json
	SocketSchema []byte
)

func serveDocument(document []byte) api.Endpoint {
	return api.Endpoint{Auth: api.NoToken, Serve: func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-cache")
		_, _ = w.Write(document) // it fails only if the client has gone
	}}
}
