package access

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/tokens"
)

// ErrBanned refuses a banned player anything but watching.
var ErrBanned = failure.New(http.StatusForbidden, "banned",
	reason.New("banned", "the operator has banned this player from racing; you can still watch"))

var errNotModerator = failure.New(http.StatusForbidden, "not_moderator",
	reason.New("not_moderator", "this is for the moderators whom the operator has appointed"))

var errOtherPlayer = failure.New(http.StatusConflict, "other_player",
	reason.New("other_player", "this browser is now another player; reload the page to go on as them"))

// Identify finds the caller's account, and renews their token in the way that it came.
func (c *Control) Identify(w http.ResponseWriter, r *http.Request) (players.Account, error) {
	account, _, err := c.identifyDevice(w, r)
	return account, err
}

// identifyDevice also returns what the token says.
func (c *Control) identifyDevice(w http.ResponseWriter, r *http.Request) (players.Account, rooms.Bearer, error) {
	token, isBearer := tokenOf(r)
	bearer, due := c.Tokens.Verify(token)
	account, renewed, err := c.identify(r, bearer, due)
	switch {
	case renewed == "":
	case isBearer:
		w.Header().Set(RenewalHeader, renewed)
	default:
		SetCookie(w, r, renewed)
	}
	if err == nil && meantForAnother(r, account.ID) {
		return players.Account{}, rooms.Bearer{}, errOtherPlayer
	}
	return account, bearer, err
}

// identify returns a token's player and, if the token is due for renewal, a new one.
func (c *Control) identify(r *http.Request, bearer rooms.Bearer, due bool) (account players.Account, renewed string, err error) {
	if bearer.Player == "" {
		return account, "", tokens.ErrNoToken
	}
	account, bearer, err = c.Rooms.Identities().Identify(r.Context(), bearer, r.UserAgent())
	if errors.Is(err, players.ErrUnknown) || errors.Is(err, rooms.ErrSignedOut) {
		return account, "", tokens.ErrNoToken
	}
	// If the store is full, the token is still good, and a later request renews it.
	if err == nil && due && c.Players.Renew(r.Context(), account.ID) == nil {
		renewed, err = c.Tokens.Sign(bearer)
	}
	return account, renewed, err
}

// Bearer is what the request's token says, or zero without a valid one. It reads nothing from the store, so
// only Identify shows that the player exists and that the device is signed in.
func (c *Control) Bearer(r *http.Request) rooms.Bearer {
	token, _ := tokenOf(r)
	bearer, _ := c.Tokens.Verify(token)
	return bearer
}

// meantForAnother reports whether a page says that it is acting for someone other than the caller. Tabs share
// one cookie, which another tab may have replaced. A browser cannot set a socket's headers, so the query serves too.
func meantForAnother(r *http.Request, caller string) bool {
	meant := cmp.Or(r.Header.Get(PlayerHeader), r.URL.Query().Get("player"))
	return meant != "" && meant != caller
}

// CheckSignOut is for a request that replaces the caller's cookie. It refuses to sign out a player other than
// the one whom the page means, since a guest may have no way to sign in again.
func (c *Control) CheckSignOut(r *http.Request) error {
	caller := c.Bearer(r).Player
	if caller != "" && meantForAnother(r, caller) {
		return errOtherPlayer
	}
	return nil
}

// Player is Identify for a request that a banned player may not make.
func (c *Control) Player(w http.ResponseWriter, r *http.Request) (players.Account, error) {
	account, _, err := c.PlayerDevice(w, r)
	return account, err
}

// PlayerDevice is Player for a socket, which must close when its device is signed out.
func (c *Control) PlayerDevice(w http.ResponseWriter, r *http.Request) (players.Account, rooms.Bearer, error) {
	account, bearer, err := c.identifyDevice(w, r)
	if account.Banned {
		return account, bearer, ErrBanned
	}
	return account, bearer, err
}

// Viewer is Identify for a request that needs no token. Without one, the account is zero.
func (c *Control) Viewer(w http.ResponseWriter, r *http.Request) (players.Account, error) {
	account, _, err := c.ViewerDevice(w, r)
	return account, err
}

// ViewerDevice is Viewer for a socket. Without a valid token, the bearer is zero too.
func (c *Control) ViewerDevice(w http.ResponseWriter, r *http.Request) (players.Account, rooms.Bearer, error) {
	account, bearer, err := c.identifyDevice(w, r)
	if errors.Is(err, tokens.ErrNoToken) {
		return players.Account{}, rooms.Bearer{}, nil
	}
	return account, bearer, err
}

// Moderator is Player for a request that only a moderator may make.
func (c *Control) Moderator(w http.ResponseWriter, r *http.Request) (players.Account, error) {
	account, err := c.Player(w, r)
	if err != nil {
		return account, err
	}
	appointed, err := c.Rooms.Moderation().IsModerator(r.Context(), account.ID)
	if err == nil && !appointed {
		return account, errNotModerator
	}
	return account, err
}
