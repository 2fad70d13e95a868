package api

import (
	"net/http"

	"github.com/gridrace/gridrace/rooms/moderation"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

// Report takes a player's complaint about a name or a result.
func (a *API) Report(w http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	var body wire.Report
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	if err := a.Limits.Reports.Take(a.Access.Caller(r, by.ID)); err != nil {
		return nil, err
	}
	a.Rooms.AwaitResults(r.Context(), body.Player)
	report := moderation.Report{By: by.ID, Player: body.Player, Race: body.Replay, Reason: body.Complaint}
	return struct{}{}, a.Rooms.Moderation().Report(r.Context(), report)
}

// OwnModeration tells callers whether they are a moderator, and what moderators have done to them.
func (a *API) OwnModeration(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	appointed, err := a.Rooms.Moderation().IsModerator(r.Context(), player.ID)
	if err != nil {
		return nil, err
	}
	locked, err := a.Rooms.Moderation().IsNameLocked(r.Context(), player.ID)
	return wire.OwnModeration{Moderator: appointed && !player.Banned, NameLocked: locked, Banned: player.Banned}, err
}

// DescribePrivacy gives the privacy page the operator's settings.
func (a *API) DescribePrivacy(http.ResponseWriter, *http.Request) (any, error) { return a.Privacy, nil }
