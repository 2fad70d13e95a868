// Package api has the HTTP handlers, in a file for each resource. docs/protocol.md describes them, and
// package routes gives each its path.
package api

import (
	"context"
	"net/http"

	"golang.org/x/sync/singleflight"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/internal/pages"
	"github.com/gridrace/gridrace/server/wire"
)

// API is safe for concurrent use.
type API struct {
	Access   *access.Control
	Limits   *limits.Limits
	Rooms    *rooms.Node
	Players  players.Players
	Store    store.Store
	Site     *pages.Site // has each language's words for a guest's name
	Privacy  wire.Privacy
	Stopping context.Context // ends when the node begins to stop

	probes singleflight.Group
}

var errNoRoute = failure.New(http.StatusNotFound, "not_found", reason.New("no_route", "the API has no such path"))

// NoRoute answers any other path under /api/.
func NoRoute(http.ResponseWriter, *http.Request) (any, error) { return nil, errNoRoute }

func roomPlayer(a players.Account) rooms.Player { return rooms.Player{ID: a.ID, Name: a.Name} }
