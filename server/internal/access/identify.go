package access

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/guests"
)

// The names under which a token, or the player whom a page means, travels.
const (
	CookieName    = "gridrace"
	RenewalHeader = "Gridrace-Token"
	PlayerHeader  = "Gridrace-Player"
)

// tokenProtocol, followed by a token, is a subprotocol that a WebSocket can offer.
const tokenProtocol = "bearer."

// ErrBanned refuses a banned player anything but watching.
var ErrBanned = failure.New(http.StatusForbidden, "banned",
	reason.New("banned", "the operator has banned this player from racing; you can still watch"))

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
	bearer, due := c.Guests.Verify(token)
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
		return account, "", guests.ErrNoToken
	}
	account, bearer, err = c.Rooms.Identities().Identify(r.Context(), bearer, r.UserAgent())
	if errors.Is(err, players.ErrUnknown) || errors.Is(err, rooms.ErrSignedOut) {
		return account, "", guests.ErrNoToken
	}
	// If the store is full, the token is still good, and a later request renews it.
	if err == nil && due && c.Players.Renew(r.Context(), account.ID) == nil {
		renewed, err = c.Guests.Sign(bearer)
	}
	return account, renewed, err
}

// Bearer is what the request's token says, or zero without a valid one. It reads nothing from the store, so
// only Identify shows that the player exists and that the device is signed in.
func (c *Control) Bearer(r *http.Request) rooms.Bearer {
	token, _ := tokenOf(r)
	bearer, _ := c.Guests.Verify(token)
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
	if errors.Is(err, guests.ErrNoToken) {
		return players.Account{}, rooms.Bearer{}, nil
	}
	return account, bearer, err
}

// Rename reads the account afresh, since a player can be banned or deleted while their socket is open.
func (c *Control) Rename(ctx context.Context, id, typed string) (string, error) {
	account, err := c.Players.Get(ctx, id)
	switch {
	case errors.Is(err, players.ErrUnknown):
		return "", guests.ErrNoToken
	case err != nil:
		return "", err
	case account.Banned:
		return "", ErrBanned
	}
	if err := c.ScreenName(typed); err != nil {
		return "", err
	}
	return c.Rooms.Moderation().RenameSelf(ctx, id, typed)
}

func tokenOf(r *http.Request) (token string, isBearer bool) {
	if token, ok := BearerToken(r); ok {
		return token, true
	}
	if cookie, err := r.Cookie(CookieName); err == nil {
		return cookie.Value, false
	}
	return "", false
}

// BearerToken ignores other schemes, since a proxy in front may ask browsers for a password.
func BearerToken(r *http.Request) (token string, ok bool) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return socketToken(r)
	}
	return strings.TrimSpace(token), true
}

// socketToken finds a token among a WebSocket's subprotocols. They are the only header that a page can set on a
// socket, and a page of another site has no cookie to send.
func socketToken(r *http.Request) (token string, ok bool) {
	for _, header := range r.Header.Values("Sec-WebSocket-Protocol") {
		for protocol := range strings.SplitSeq(header, ",") {
			token, ok = strings.CutPrefix(strings.TrimSpace(protocol), tokenProtocol)
			if ok {
				return token, true
			}
		}
	}
	return "", false
}

// SetCookie gives a browser its token, or clears the cookie if the token is empty.
func SetCookie(w http.ResponseWriter, r *http.Request, token string) {
	cookie := &http.Cookie{
		Name:     CookieName,
		Value:    token,
		Path:     "/",
		MaxAge:   int(players.Lifetime.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Secure:   IsHTTPS(r), // not always: browsers drop a Secure cookie on plain HTTP over a LAN
	}
	if token == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}

// IsHTTPS believes the header from anyone: a caller who lies in it only spoils their own reply.
func IsHTTPS(r *http.Request) bool {
	return r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https"
}

// Origin is the site that a request was made to, such as "https://example.org". The name is always the request's
// host. A proxy can hide the scheme and the port, so those come from the browser's Origin header if it has one.
func Origin(r *http.Request) string {
	site := url.URL{Scheme: "http", Host: r.Host}
	if IsHTTPS(r) {
		site.Scheme = "https"
	}
	page, err := url.Parse(r.Header.Get("Origin"))
	if err == nil && strings.EqualFold(page.Hostname(), site.Hostname()) {
		site = url.URL{Scheme: page.Scheme, Host: page.Host}
	}
	return site.String()
}
