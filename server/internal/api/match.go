package api

import (
	"context"
	"net/http"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

// QuickMatch replies once the caller has a rival. Hanging up leaves the queue.
func (a *API) QuickMatch(w http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	var body wire.MatchRequest
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	if err := a.Access.CheckOpen(); err != nil {
		return nil, err
	}
	caller := a.Access.Caller(r, player.ID)
	if err := a.Limits.Matches.Acquire(caller); err != nil {
		return nil, err
	}
	defer a.Limits.Matches.Release(caller)

	ctx, leaveQueue := context.WithCancel(r.Context())
	defer leaveQueue()
	detach := context.AfterFunc(a.Stopping, leaveQueue)
	defer detach()
	return a.limitNewRoom(r, player, func() (string, error) { return a.Rooms.Match(ctx, roomPlayer(player), body.Kind) })
}
