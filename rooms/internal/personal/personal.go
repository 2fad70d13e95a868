// Package personal is the records that belong to one player, and that live as long as the player does.
//
// A feature that keeps such a record lists its Kind here and writes it with Update. The record is then
// renewed with the player, kept for good once they have a way to sign in again, and deleted with them.
package personal

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/store"
)

// Lifetime is how long a player who has no Credentials is kept after they were last renewed.
const Lifetime = 180 * 24 * time.Hour

// Kind is one sort of record. It is the start of the record's name.
type Kind string

// The kinds.
const (
	Account   Kind = "player"
	Profile   Kind = "profile"
	Practised Kind = "practised"
	Endings   Kind = "endings"
	Groups    Kind = "groups"
	Times     Kind = "times"
	Stalls    Kind = "stalls"
	Devices   Kind = "devices"
	Prompted  Kind = "prompted"
	Sprints   Kind = "sprints"
	Voided    Kind = "voided"
	Moderated Kind = "moderated"
	// Credentials must exist only while the player has a passkey or a recovery code. Call Renew after making
	// or deleting it.
	Credentials Kind = "credentials"
)

// kinds is in the order of deletion. The account is late, so that a player can try again after a failure.
// Only Devices follows it, since without that record a token that was signed out would work again.
var kinds = []Kind{
	Profile,
	Practised,
	Endings,
	Groups,
	Times,
	Stalls,
	Prompted,
	Sprints,
	Voided,
	Moderated,
	Credentials,
	Account,
	Devices,
}

// Key names a player's record of the kind.
func (k Kind) Key(player string) string { return string(k) + ":" + player }

// Get returns nil if the player has no such record.
func Get[T any](ctx context.Context, s store.Store, kind Kind, player string) (*T, error) {
	return record.Get[T](ctx, s, kind.Key(player))
}

// GetMany is Get for each player.
func GetMany[T any](ctx context.Context, s store.Store, kind Kind, players []string) ([]*T, error) {
	keys := make([]string, len(players))
	for i, player := range players {
		keys[i] = kind.Key(player)
	}
	return record.GetMany[T](ctx, s, keys)
}

// All returns the records that a player has, by kind.
func All(ctx context.Context, s store.Store, player string) (map[string]json.RawMessage, error) {
	keys := make([]string, len(kinds))
	for i, kind := range kinds {
		keys[i] = kind.Key(player)
	}
	records, err := record.GetMany[json.RawMessage](ctx, s, keys)
	all := map[string]json.RawMessage{}
	for i, found := range records {
		if found != nil {
			all[string(kinds[i])] = *found
		}
	}
	return all, err
}

// Update is record.Update with the player's own lifetime.
func Update[T any](ctx context.Context, s store.Store, kind Kind, player string, change func(*T) *T) (*T, error) {
	return TryUpdate(ctx, s, kind, player, func(stored *T) (*T, error) { return change(stored), nil })
}

// TryUpdate is record.TryUpdate with the player's own lifetime. A record that it makes for a player who has been
// deleted is deleted again.
func TryUpdate[T any](ctx context.Context, s store.Store, kind Kind, player string, change func(*T) (*T, error)) (_ *T, err error) {
	var ttl time.Duration
	if kind != Credentials {
		ttl, err = lifetimeOf(ctx, s, player)
		if err != nil {
			return nil, err
		}
	}
	wasMissing := false
	updated, err := record.TryUpdate(ctx, s, kind.Key(player), ttl, func(stored *T) (*T, error) {
		wasMissing = wasMissing || stored == nil
		return change(stored)
	})
	if err == nil && wasMissing && updated != nil {
		err = deleteIfOrphaned(ctx, s, kind, player)
	}
	return updated, err
}

// deleteIfOrphaned follows the write that makes a record. Asking before the write would not do, since the player
// could be deleted in between. If the account is still there now, it is the deletion that finds the record.
func deleteIfOrphaned(ctx context.Context, s store.Store, kind Kind, player string) error {
	account, err := s.Get(ctx, Account.Key(player))
	if err != nil || account != nil {
		return err
	}
	return record.Delete(ctx, s, kind.Key(player))
}

// lifetimeOf is 0 for a player who never expires.
func lifetimeOf(ctx context.Context, s store.Store, player string) (time.Duration, error) {
	credentials, err := s.Get(ctx, Credentials.Key(player))
	if credentials != nil {
		return 0, nil
	}
	return Lifetime, err
}

// Renew starts the lifetime of all a player's records again.
func Renew(ctx context.Context, s store.Store, player string) error {
	ttl, err := lifetimeOf(ctx, s, player)
	if err != nil {
		return err
	}
	var errs []error
	for _, kind := range kinds {
		if kind != Credentials {
			errs = append(errs, record.Touch(ctx, s, kind.Key(player), ttl))
		}
	}
	return errors.Join(errs...)
}

// Forget deletes all of a player's records but the Profile, which must go together with its places on the leaderboards.
// A record can be made again until the account has gone, so call it twice.
func Forget(ctx context.Context, s store.Store, player string) error {
	for _, kind := range kinds {
		if kind == Profile {
			continue
		}
		if err := record.Delete(ctx, s, kind.Key(player)); err != nil {
			return err
		}
	}
	return nil
}
