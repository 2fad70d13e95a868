package api

import (
	"errors"
	"net/http"
	"strings"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/internal/tokens"
	"github.com/gridrace/gridrace/server/wire"
)

var errNoTransfer = failure.New(http.StatusNotFound, "no_transfer",
	reason.New("no_transfer", "this link has been used or has expired; make a new one on your other device"))

var errNotABot = failure.BadRequest(reason.New("not_a_bot",
	`only a new player can be declared a bot: send {"bot":true} to POST /api/players`))

// CreatePlayer makes a player, and returns their token.
func (a *API) CreatePlayer(w http.ResponseWriter, r *http.Request) (any, error) {
	var body wire.NewPlayer
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	if err := a.Access.CheckSignOut(r); err != nil {
		return nil, err
	}
	if err := a.Access.ScreenName(body.Name); err != nil {
		return nil, err
	}
	return a.newPlayer(w, r, body)
}

func (a *API) newPlayer(w http.ResponseWriter, r *http.Request, wanted wire.NewPlayer) (wire.Session, error) {
	if err := a.Limits.Players.Take(a.Access.Caller(r, "")); err != nil {
		return wire.Session{}, err
	}
	if strings.TrimSpace(wanted.Name) == "" {
		wanted.Name = a.Site.GuestName(r)
	}
	create := a.Players.Create
	if wanted.Bot {
		create = a.Players.CreateProgram
	}
	account, err := create(r.Context(), wanted.Name)
	if err != nil {
		return wire.Session{}, err
	}
	return a.signIn(w, r, account)
}

// signIn makes the caller a new device of a player.
func (a *API) signIn(w http.ResponseWriter, r *http.Request, account players.Account) (wire.Session, error) {
	bearer, err := a.Rooms.Identities().SignIn(r.Context(), account.ID, r.UserAgent())
	if err != nil {
		return wire.Session{}, err
	}
	return a.giveToken(w, r, account, bearer)
}

func (a *API) giveToken(w http.ResponseWriter, r *http.Request, account players.Account, bearer rooms.Bearer) (wire.Session, error) {
	token, err := a.Access.Tokens.Sign(bearer)
	if err != nil {
		return wire.Session{}, err
	}
	access.SetCookie(w, r, token)
	return wire.Session{Token: token, Player: convert.Account(account)}, nil
}

// Session tells callers who they are, and makes a player for a browser that has none. It never returns
// a token: page scripts call it, and the cookie is HttpOnly to keep the token from them.
func (a *API) Session(w http.ResponseWriter, r *http.Request) (any, error) {
	var body wire.SessionRequest
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	account, err := a.Access.Identify(w, r)
	_, isBearer := access.BearerToken(r)
	if errors.Is(err, tokens.ErrNoToken) && !isBearer {
		made, err := a.newPlayer(w, r, wire.NewPlayer{Bot: body.Bot})
		return wire.Session{Player: made.Player}, err
	}
	if err == nil && body.Bot && !account.Program() {
		return nil, errNotABot
	}
	return wire.Session{Player: convert.Account(account)}, err
}

// Rename changes the caller's name.
func (a *API) Rename(w http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	var body wire.Name
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	name, err := a.Access.Rename(r.Context(), player.ID, body.Name)
	return wire.Session{Player: convert.Identity(player.ID, name)}, err
}

// DeletePlayer deletes the caller.
func (a *API) DeletePlayer(w http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	if err := a.Rooms.DeletePlayer(r.Context(), player.ID); err != nil {
		return nil, err
	}
	access.SetCookie(w, r, "")
	return struct{}{}, nil
}

// OfferTransfer returns a secret that signs the caller in on another device.
func (a *API) OfferTransfer(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	if err := a.Limits.Transfers.Take(a.Access.Caller(r, player.ID)); err != nil {
		return nil, err
	}
	secret, err := a.Rooms.Identities().OfferTransfer(r.Context(), a.Access.Bearer(r))
	return wire.Transfer{Secret: secret, ExpiresInMs: players.TransferLifetime.Milliseconds()}, err
}

// ClaimTransfer uses up such a secret. Only wrong secrets count against the limit.
func (a *API) ClaimTransfer(w http.ResponseWriter, r *http.Request) (any, error) {
	var body wire.Transfer
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	if err := a.Access.CheckSignOut(r); err != nil {
		return nil, err
	}
	caller := a.Access.TokenCaller(r)
	if err := a.Limits.Claims.Check(caller); err != nil {
		return nil, err
	}
	account, bearer, err := a.Rooms.Identities().ClaimTransfer(r.Context(), body.Secret, r.UserAgent())
	if errors.Is(err, players.ErrUnknown) {
		if err := a.Limits.Claims.Take(caller); err != nil {
			return nil, err
		}
		return nil, errNoTransfer
	}
	if err != nil {
		return nil, err
	}
	session, err := a.giveToken(w, r, account, bearer)
	return wire.Session{Player: session.Player}, err
}
