// Package routes is the table of the API's routes, in a file for each resource. The server's mux and the OpenAPI
// description are both made from it, so every route that is served is described.
//
// After changing a route, run: go test ./server/wire -update
package routes

import (
	"strings"

	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/internal/hub"
)

// Resource is a group of routes. Its name is their tag in the description.
type Resource struct {
	Name   string
	Routes []Route
}

// Route is one method at one path.
type Route struct {
	Pattern  string // the method and the path, as for http.ServeMux
	ID       string // generated clients name a function after it, so it never changes
	Summary  string
	Endpoint api.Endpoint
	Query    []Parameter

	Body         any  // a value of the request's type; nil if it has no body
	OptionalBody bool // the request may come without one
	Reply        any  // a value of the reply's type, or CSV, Document or Socket
}

// CSV stands for a reply that is a CSV file.
type CSV struct{}

// Document stands for a reply that is a JSON object in another standard's format.
type Document struct{}

// Socket stands for an upgrade to a WebSocket.
type Socket struct {
	Name string // "Room" carries the socket schema's RoomCommand and RoomMessage
}

// All lists every route.
func All(a *api.API, sockets *hub.Hub) []Resource {
	return []Resource{
		{"players", playerRoutes(a)},
		{"access", accessRoutes(a)},
		{"rooms", roomRoutes(a, sockets)},
		{"competition", competitionRoutes(a)},
		{"training", trainingRoutes(a)},
		{"events", eventRoutes(a, sockets)},
		{"groups", groupRoutes(a)},
		{"moderation", moderationRoutes(a)},
		{"server", serverRoutes(a)},
	}
}

// MethodAndPath splits the route's pattern.
func (r Route) MethodAndPath() (method, path string) {
	method, path, _ = strings.Cut(r.Pattern, " ")
	return method, path
}
