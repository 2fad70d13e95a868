package api

import (
	"net/http"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/httpjson"
)

// Auth is what an endpoint asks of its caller.
type Auth int

// The levels of Auth, from the least demanding.
const (
	NoToken        Auth = iota // anyone
	OptionalToken              // anyone, but the reply depends on who they are
	AccountToken               // a player, who may be banned
	PlayerToken                // a player who is not banned
	ModeratorToken             // a moderator
)

// Endpoint is a handler, and what it asks of its caller.
type Endpoint struct {
	Auth  Auth
	Serve http.HandlerFunc
}

// CallerHandler is a handler that is told who is calling.
type CallerHandler func(http.ResponseWriter, *http.Request, players.Account) (any, error)

// Open adapts a handler that is not told who is calling.
func Open(handler httpjson.Handler) Endpoint {
	return Endpoint{NoToken, httpjson.Handle(handler)}
}

// ForAnyone adapts a handler whose caller may be the zero account.
func (a *API) ForAnyone(handler CallerHandler) Endpoint {
	return Endpoint{OptionalToken, withCaller(a.Access.Viewer, handler)}
}

// ForAccounts adapts a handler that needs a player, who may be banned.
func (a *API) ForAccounts(handler CallerHandler) Endpoint {
	return Endpoint{AccountToken, withCaller(a.Access.Identify, handler)}
}

// ForPlayers adapts a handler that needs a player who is not banned.
func (a *API) ForPlayers(handler CallerHandler) Endpoint {
	return Endpoint{PlayerToken, withCaller(a.Access.Player, handler)}
}

// ForModerators adapts a handler that needs a moderator.
func (a *API) ForModerators(handler CallerHandler) Endpoint {
	return Endpoint{ModeratorToken, withCaller(a.Access.Moderator, handler)}
}

func withCaller(identify func(http.ResponseWriter, *http.Request) (players.Account, error), handler CallerHandler) http.HandlerFunc {
	return httpjson.Handle(func(w http.ResponseWriter, r *http.Request) (any, error) {
		caller, err := identify(w, r)
		if err != nil {
			return nil, err
		}
		return handler(w, r, caller)
	})
}
