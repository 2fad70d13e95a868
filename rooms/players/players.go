// Package players keeps what lasts of a player: a name, ratings, best times, dailies and past races.
//
// A player's profile is the truth, and the leaderboards are made to agree with it. Every change is
// one idempotent update of one profile, so it can be repeated until all of its steps are through.
package players

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"maps"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/entries"
	"github.com/gridrace/gridrace/rooms/internal/names"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// Lifetime is how long a player is kept after they were last renewed, unless they have a way to sign in again.
const Lifetime = personal.Lifetime

// TransferLifetime is how long a transfer's secret is good for.
const TransferLifetime = 10 * time.Minute

// ErrUnknown means that no player has the id, or no longer.
var ErrUnknown = reason.New("no_player", "there is no such player")

// Players is safe for concurrent use.
type Players struct{ store store.Store }

// In returns the players of a store.
func In(s store.Store) Players { return Players{s} }

// Account is who a player is.
type Account struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Banned bool   `json:"banned,omitempty"`
}

// Program reports whether the player has declared that they are a bot.
func (a Account) Program() bool { return race.IsProgram(a.ID) }

// Ranks reports whether the player may be on a leaderboard or a group's table.
func (a Account) Ranks() bool { return !a.Banned && !a.Program() }

// Create makes a new player, with a friendly name if the one given is blank.
func (p Players) Create(ctx context.Context, typed string) (Account, error) {
	return p.create(ctx, newID(), typed)
}

// CreateProgram is Create for a player who declares that they are a bot. That cannot be taken back.
func (p Players) CreateProgram(ctx context.Context, typed string) (Account, error) {
	return p.create(ctx, race.ProgramPrefix+newID(), typed)
}

func newID() string { return rand.Text()[:16] }

func (p Players) create(ctx context.Context, id, typed string) (Account, error) {
	if strings.TrimSpace(typed) == "" {
		typed = names.Friendly(mathrand.IntN)
	}
	name, err := names.Clean(typed)
	if err != nil {
		return Account{}, err
	}
	a := Account{ID: id, Name: name}
	return known(record.Claim(ctx, p.store, personal.Account.Key(a.ID), Lifetime, a))
}

// Get finds a player.
func (p Players) Get(ctx context.Context, id string) (Account, error) {
	return known(personal.Get[Account](ctx, p.store, personal.Account, id))
}

// GetMany is Get for each id. It gives nil for a player who does not exist.
func (p Players) GetMany(ctx context.Context, ids []string) ([]*Account, error) {
	return personal.GetMany[Account](ctx, p.store, personal.Account, ids)
}

// known turns a missing account into ErrUnknown.
func known(a *Account, err error) (Account, error) {
	if err != nil {
		return Account{}, err
	}
	if a == nil {
		return Account{}, ErrUnknown
	}
	return *a, nil
}

// Renew starts a player's lifetime again.
func (p Players) Renew(ctx context.Context, id string) error {
	return personal.Renew(ctx, p.store, id)
}

// Rename changes a player's name, on leaderboards and replays too, and returns it as it will show.
func (p Players) Rename(ctx context.Context, id, typed string) (string, error) {
	name, err := names.Clean(typed)
	if err != nil {
		return "", err
	}
	if err := p.change(ctx, id, func(a *Account) { a.Name = name }); err != nil {
		return "", err
	}
	return name, entries.Rename(ctx, p.store, id, name)
}

// Ban takes a player off the leaderboards and marks their account, or undoes both.
func (p Players) Ban(ctx context.Context, id string, banned bool) error {
	if err := p.change(ctx, id, func(a *Account) { a.Banned = banned }); err != nil {
		return err
	}
	profile, err := p.Profile(ctx, id)
	if err != nil {
		return err
	}
	return p.publish(ctx, id, slices.Collect(maps.Keys(profile.scores())))
}

func (p Players) change(ctx context.Context, id string, change func(*Account)) error {
	_, err := known(personal.Update(ctx, p.store, personal.Account, id, func(a *Account) *Account {
		if a != nil {
			change(a)
		}
		return a
	}))
	return err
}

// transferKey is a hash, so that reading the store gives nobody a usable secret.
func transferKey(secret string) string {
	return fmt.Sprintf("transfer:%x", sha256.Sum256([]byte(secret)))
}

// OfferTransfer returns a secret that Claim turns into the player, once.
func (p Players) OfferTransfer(ctx context.Context, id string) (secret string, err error) {
	secret = rand.Text()
	_, err = record.Claim(ctx, p.store, transferKey(secret), TransferLifetime, id)
	return secret, err
}

// Claim uses up a transfer's secret.
func (p Players) Claim(ctx context.Context, secret string) (Account, error) {
	id, err := record.Take[string](ctx, p.store, transferKey(secret))
	if err != nil || id == nil {
		return known(nil, err)
	}
	return p.Get(ctx, *id)
}
