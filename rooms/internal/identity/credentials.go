package identity

import (
	"context"

	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
)

// credentials is a player's ways to sign in again. The record exists only while they have one.
type credentials struct {
	CodeHash   string          `json:"codeHash,omitempty"`
	CodeMadeAt int64           `json:"codeMadeAt,omitempty"`
	Passkeys   []storedPasskey `json:"passkeys,omitempty"` // the earliest first
}

// Credentials is what a player may be told of their ways to sign in again. It has no hash and no key.
type Credentials struct {
	CodeMadeAt int64 // 0 if they have no recovery code
	Passkeys   []Passkey
}

// Credentials describes a player's recovery code and passkeys.
func (ids *Identities) Credentials(ctx context.Context, player string) (Credentials, error) {
	c, err := ids.credentialsOf(ctx, player)
	told := Credentials{CodeMadeAt: c.CodeMadeAt}
	for _, p := range c.Passkeys {
		told.Passkeys = append(told.Passkeys, p.Passkey)
	}
	return told, err
}

func (ids *Identities) credentialsOf(ctx context.Context, player string) (*credentials, error) {
	c, err := personal.Get[credentials](ctx, ids.store, personal.Credentials, player)
	return record.OrEmpty(c), err
}

func (c *credentials) isEmpty() bool { return c.CodeHash == "" && len(c.Passkeys) == 0 }

// changeCredentials also gives the player the lifetime that goes with the result.
func (ids *Identities) changeCredentials(ctx context.Context, player string, change func(*credentials) error) error {
	_, err := personal.TryUpdate(ctx, ids.store, personal.Credentials, player, func(stored *credentials) (*credentials, error) {
		c := record.OrEmpty(stored)
		if err := change(c); err != nil || c.isEmpty() {
			return nil, err
		}
		return c, nil
	})
	if err != nil {
		return err
	}
	return personal.Renew(ctx, ids.store, player)
}
