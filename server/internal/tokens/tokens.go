// Package tokens signs and verifies the tokens that give players an identity without a sign-up. A token names
// an account and a device.
package tokens

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	renewAfter = 24 * time.Hour
	audience   = "gridrace"
)

// ErrNoToken means that a token is missing, forged, expired or signed out, or that its player is gone.
var ErrNoToken = reason.New("no_token", "no valid token: get one from POST /api/players, and send it as a cookie or a bearer token")

// Signer is safe for concurrent use.
type Signer struct {
	keys   [][]byte // the first signs
	now    func() time.Time
	parser *jwt.Parser
}

// Open signs with the configured key or, if that is empty, with the one in the store. It accepts the
// old keys' tokens too; the old key "stored" is the store's.
func Open(ctx context.Context, s store.Store, configuredKey string, oldKeys []string, now func() time.Time) (*Signer, error) {
	old, err := acceptedKeys(ctx, s, oldKeys)
	if err != nil {
		return nil, err
	}
	key, err := signingKey(ctx, s, configuredKey)
	parser := jwt.NewParser(
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Alg()}),
		jwt.WithExpirationRequired(), jwt.WithAudience(audience), jwt.WithTimeFunc(now),
	)
	return &Signer{append([][]byte{key}, old...), now, parser}, err
}

// claims name the device as their ID. Those of the first release have neither an ID nor a generation.
type claims struct {
	jwt.RegisteredClaims
	Generation int `json:"gen,omitempty"`
}

// Sign makes a device's token.
func (s *Signer) Sign(b rooms.Bearer) (string, error) {
	return jwt.NewWithClaims(jwt.SigningMethodHS256, claims{
		RegisteredClaims: jwt.RegisteredClaims{
			Subject:   b.Player,
			ID:        b.Device,
			Audience:  jwt.ClaimStrings{audience},
			ExpiresAt: jwt.NewNumericDate(s.now().Add(players.Lifetime)),
		},
		Generation: b.Generation,
	}).SignedString(s.keys[0])
}

// Verify returns what a token says, or the zero Bearer if it is not valid. The player may be gone, or the device
// signed out. A token is due for renewal if it is over a day old, or an old key's.
func (s *Signer) Verify(token string) (_ rooms.Bearer, due bool) {
	for i, key := range s.keys {
		var c claims
		_, err := s.parser.ParseWithClaims(token, &c, func(*jwt.Token) (any, error) { return key, nil })
		if err == nil {
			return c.bearer(), i > 0 || s.now().Sub(c.signedAt()) > renewAfter
		}
		if !errors.Is(err, jwt.ErrTokenSignatureInvalid) {
			break
		}
	}
	return rooms.Bearer{}, false
}

func (c claims) signedAt() time.Time { return c.ExpiresAt.Add(-players.Lifetime) }

func (c claims) bearer() rooms.Bearer {
	if c.ID != "" {
		return rooms.Bearer{Player: c.Subject, Device: c.ID, Generation: c.Generation}
	}
	// Only its expiry tells one of a player's released tokens from another, so that names its device. The
	// token's renewal keeps the name, and signing the device out ends both.
	return rooms.Bearer{
		Player:         c.Subject,
		Device:         "legacy-" + strconv.FormatInt(c.ExpiresAt.Unix(), 10),
		LegacySignedAt: c.signedAt().UnixMilli(),
	}
}
