package routes

import (
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/internal/hub"
	"github.com/gridrace/gridrace/server/wire"
)

var (
	watch         = Parameter{"watch", "boolean", "Take no seat. Only a watcher needs no token."}
	listen        = Parameter{"listen", "boolean", "With watch: count as no spectator, and get no progress."}
	commentaryKey = Parameter{"commentary", "string", "With watch: the key of the commentator's link."}
	formerNode    = Parameter{"from", "string", "For a spectator who reconnects: the node that their last state named."}
	meantPlayer   = Parameter{"player", "string", "The id of the player whom a page acts for. Any other caller is refused."}
)

func roomRoutes(a *api.API, sockets *hub.Hub) []Route {
	return []Route{
		{
			Pattern:  "GET /api/kinds",
			ID:       "listKinds",
			Summary:  "List the kinds of puzzle, and their sizes",
			Endpoint: api.Open(api.ListKinds),
			Reply:    wire.Kinds{},
		},
		{
			Pattern:  "POST /api/rooms",
			ID:       "createRoom",
			Summary:  "Make a room, with the caller as its host",
			Endpoint: a.ForPlayers(a.CreateRoom),
			Body:     wire.NewRoom{},
			Reply:    wire.Room{},
		},
		{
			Pattern:  "GET /api/rooms/{code}",
			ID:       "getRoom",
			Summary:  "Get a room, or the error that its socket would meet",
			Endpoint: a.ForAnyone(a.FindRoom),
			Query:    []Parameter{watch},
			Reply:    wire.Room{},
		},
		{
			Pattern:  "GET /api/rooms/{code}/results",
			ID:       "getRoomResults",
			Summary:  "Get a room's finished races and its running score",
			Endpoint: a.ForAnyone(a.RoomResults),
			Query:    []Parameter{{Name: "after", Type: "integer", Summary: "Leave out the races up to this number."}},
			Reply:    wire.RoomResults{},
		},
		{
			Pattern:  "GET /api/rooms/{code}/ws",
			ID:       "connectToRoom",
			Summary:  "Open a room's WebSocket, to take a seat or to watch",
			Endpoint: api.Endpoint{Auth: api.OptionalToken, Serve: sockets.Connect},
			Query:    []Parameter{watch, listen, commentaryKey, formerNode, meantPlayer},
			Reply:    Socket{"Room"},
		},
		{
			Pattern:  "GET /api/live",
			ID:       "listLiveRaces",
			Summary:  "List the public races in progress, and the latest replays",
			Endpoint: api.Open(a.ListLive),
			Reply:    wire.Live{},
		},
		{
			Pattern:  "POST /api/puzzles/read",
			ID:       "readPuzzles",
			Summary:  "Say what each line of a pasted list of puzzles is",
			Endpoint: a.ForPlayers(a.ReadPuzzles),
			Body:     wire.PuzzleText{},
			Reply:    wire.PuzzleList{},
		},
	}
}
