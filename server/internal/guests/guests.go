// Package guests gives players an identity without a sign-up: a signed token that names their account.
package guests

import (
	"context"
	"errors"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	renewAfter = 24 * time.Hour
	audience   = "gridrace"
)

// ErrNoToken means that a token is missing, forged or expired, or that its player is gone.
var ErrNoToken = reason.New("no_token", "no valid token: get one from POST /api/players, and send it as a cookie or a bearer token")

// Guests is safe for concurrent use.
type Guests struct {
	players players.Players
	keys    [][]byte // the first signs
	now     func() time.Time
	parser  *jwt.Parser
}

// Open signs with the configured key or, if that is empty, with the one in the store. It accepts the
// old keys' tokens too; the old key "stored" is the store's.
func Open(ctx context.Context, s store.Store, configuredKey string, oldKeys []string, now func() time.Time) (*Guests, error) {
	old, err := acceptedKeys(ctx, s, oldKeys)
	if err != nil {
		return nil, err
	}
	key, err := signingKey(ctx, s, configuredKey)
	parser := jwt.NewParser(
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Alg()}),
		jwt.WithExpirationRequired(), jwt.WithAudience(audience), jwt.WithTimeFunc(now),
	)
	return &Guests{players.In(s), append([][]byte{key}, old...), now, parser}, err
}

// Sign makes a player's token.
func (g *Guests) Sign(id string) (string, error) {
	return jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.RegisteredClaims{
		Subject:   id,
		Audience:  jwt.ClaimStrings{audience},
		ExpiresAt: jwt.NewNumericDate(g.now().Add(players.Lifetime)),
	}).SignedString(g.keys[0])
}

// verify returns a token's claims, or nil if it is not valid.
func (g *Guests) verify(token string) (_ *jwt.RegisteredClaims, byOldKey bool) {
	for i, key := range g.keys {
		var claims jwt.RegisteredClaims
		_, err := g.parser.ParseWithClaims(token, &claims, func(*jwt.Token) (any, error) { return key, nil })
		if err == nil {
			return &claims, i > 0
		}
		if !errors.Is(err, jwt.ErrTokenSignatureInvalid) {
			break
		}
	}
	return nil, false
}

// Subject is the id that a valid token names, or "". The player may be gone.
func (g *Guests) Subject(token string) string {
	if claims, _ := g.verify(token); claims != nil {
		return claims.Subject
	}
	return ""
}

// Identify returns a token's player and, if the token is over a day old or an old key's, a new one.
func (g *Guests) Identify(ctx context.Context, token string) (account players.Account, renewed string, err error) {
	claims, byOldKey := g.verify(token)
	if claims == nil {
		return account, "", ErrNoToken
	}
	account, err = g.players.Get(ctx, claims.Subject)
	if errors.Is(err, players.ErrUnknown) {
		return account, "", ErrNoToken
	}
	due := byOldKey || claims.ExpiresAt.Sub(g.now()) < players.Lifetime-renewAfter
	// If the store is full, the token is still good, and a later request renews it.
	if err == nil && due && g.players.Renew(ctx, account.ID) == nil {
		renewed, err = g.Sign(account.ID)
	}
	return account, renewed, err
}
