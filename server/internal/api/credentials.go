package api

import (
	"errors"
	"net/http"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

// NewRecoveryCode replaces the caller's recovery code, and shows the new one for the only time.
func (a *API) NewRecoveryCode(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	if err := a.countAccessChange(r, player.ID); err != nil {
		return nil, err
	}
	code, err := a.Rooms.Identities().NewRecoveryCode(r.Context(), player.ID)
	return wire.Recovery{Code: code}, err
}

// RemoveRecoveryCode revokes the caller's recovery code.
func (a *API) RemoveRecoveryCode(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	return struct{}{}, a.Rooms.Identities().RemoveRecoveryCode(r.Context(), player.ID)
}

// Recover signs a device in by a recovery code. Only wrong codes count against the limit, but past it a right
// one is refused too, or the refusal would tell a guesser which is which.
func (a *API) Recover(w http.ResponseWriter, r *http.Request) (any, error) {
	var body wire.Recovery
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	if err := a.Access.CheckSignOut(r); err != nil {
		return nil, err
	}
	caller := a.Access.TokenCaller(r)
	if err := a.Limits.Recoveries.Check(caller); err != nil {
		return nil, err
	}
	account, err := a.Rooms.Identities().OwnerOfCode(r.Context(), body.Code)
	if errors.Is(err, rooms.ErrWrongRecoveryCode) {
		if refusal := a.Limits.Recoveries.Take(caller); refusal != nil {
			return nil, refusal
		}
	}
	if err != nil {
		return nil, err
	}
	// Guesses that are sent together all pass the first check, so check again.
	if err := a.Limits.Recoveries.Check(caller); err != nil {
		return nil, err
	}
	return a.signIn(w, r, account)
}

// BeginAddingPasskey returns the options with which a browser makes a passkey for the caller.
func (a *API) BeginAddingPasskey(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	if err := a.countAccessChange(r, player.ID); err != nil {
		return nil, err
	}
	options, err := a.Rooms.Identities().BeginAddingPasskey(r.Context(), player, access.Origin(r))
	return wire.PasskeyOptions{PublicKey: convert.JSON(options)}, err
}

// AddPasskey takes the passkey that those options made.
func (a *API) AddPasskey(w http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	var body wire.PasskeyAnswer
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	return struct{}{}, a.Rooms.Identities().AddPasskey(r.Context(), player, body.Credential, r.UserAgent())
}

// RemovePasskey revokes one of the caller's passkeys.
func (a *API) RemovePasskey(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	return struct{}{}, a.Rooms.Identities().RemovePasskey(r.Context(), player.ID, r.PathValue("id"))
}

// BeginPasskeySignIn returns the options with which a browser proves any player's passkey.
func (a *API) BeginPasskeySignIn(_ http.ResponseWriter, r *http.Request) (any, error) {
	// Only the address is counted. The token may be signed out, and must not use up its player's share.
	if err := a.countAccessChange(r, ""); err != nil {
		return nil, err
	}
	options, err := a.Rooms.Identities().BeginPasskeySignIn(r.Context(), access.Origin(r))
	return wire.PasskeyOptions{PublicKey: convert.JSON(options)}, err
}

// PasskeySignIn signs a browser in by its answer to those options. Like Session, it returns no token.
func (a *API) PasskeySignIn(w http.ResponseWriter, r *http.Request) (any, error) {
	var body wire.PasskeyAnswer
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	if err := a.Access.CheckSignOut(r); err != nil {
		return nil, err
	}
	account, err := a.Rooms.Identities().OwnerOfPasskey(r.Context(), body.Credential)
	if err != nil {
		return nil, err
	}
	session, err := a.signIn(w, r, account)
	return wire.Session{Player: session.Player}, err
}
