package identity

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
)

// noteTimeout bounds what a request waits to have its device noted, which it can do without.
const noteTimeout = 500 * time.Millisecond

// Identify returns a token's player, and what a renewal of the token should say. It fails with ErrSignedOut
// or players.ErrUnknown. It costs one read, and a write if the device has not been seen for a while.
func (ids *Identities) Identify(ctx context.Context, b Bearer, userAgent string) (players.Account, Bearer, error) {
	account, r, err := ids.accountAndRoster(ctx, b.Player)
	if err != nil {
		return players.Account{}, Bearer{}, err
	}
	if !r.admits(b) {
		return players.Account{}, Bearer{}, ErrSignedOut
	}
	if !r.sawRecently(b.Device, ids.member.Now()) {
		ids.noteSeen(ctx, b, userAgent)
	}
	return account, Bearer{Player: b.Player, Device: b.Device, Generation: r.Generation}, nil
}

func (ids *Identities) accountAndRoster(ctx context.Context, player string) (players.Account, *roster, error) {
	keys := []string{personal.Account.Key(player), personal.Devices.Key(player)}
	stored, err := store.GetMany(ctx, ids.store, keys)
	if err != nil {
		return players.Account{}, nil, err
	}
	account, err := record.Decode[players.Account](keys[0], stored[0])
	if err != nil {
		return players.Account{}, nil, err
	}
	if account == nil {
		return players.Account{}, nil, players.ErrUnknown
	}
	r, err := record.Decode[roster](keys[1], stored[1])
	return *account, record.OrEmpty(r), err
}

// noteSeen ignores failures: a full store must not lock anyone out, and a later request tries again.
func (ids *Identities) noteSeen(ctx context.Context, b Bearer, userAgent string) {
	ctx, cancel := context.WithTimeout(ctx, noteTimeout)
	defer cancel()
	_ = ids.changeRosterAs(ctx, b, func(r *roster, now int64) error {
		r.see(b.Device, agentOf(userAgent), now)
		return nil
	})
	if b.LegacySignedAt == 0 {
		return
	}
	// When the first release signed the token, it also gave a player who has credentials an expiry.
	if c, _ := ids.credentialsOf(ctx, b.Player); !c.isEmpty() {
		_ = personal.Renew(ctx, ids.store, b.Player)
	}
}

// SignIn adds a device to a player, and returns what its token should say.
func (ids *Identities) SignIn(ctx context.Context, player, userAgent string) (Bearer, error) {
	return ids.signInIf(ctx, player, userAgent, func(*roster) bool { return true })
}

func (ids *Identities) signInIf(ctx context.Context, player, userAgent string, allowed func(*roster) bool) (Bearer, error) {
	b := Bearer{Player: player, Device: rand.Text()[:12]}
	err := ids.changeRoster(ctx, player, func(r *roster, now int64) error {
		if !allowed(r) {
			return ErrSignedOut
		}
		r.see(b.Device, agentOf(userAgent), now)
		b.Generation = r.Generation
		return nil
	})
	return b, err
}

// Devices lists a player's devices, the latest seen first.
func (ids *Identities) Devices(ctx context.Context, player string) ([]Device, error) {
	stored, err := personal.Get[roster](ctx, ids.store, personal.Devices, player)
	r := record.OrEmpty(stored)
	r.dropExpired(ids.member.Now())
	return r.Devices, err
}

// SignOut ends the tokens of one of the caller's devices, and closes its sockets.
func (ids *Identities) SignOut(ctx context.Context, caller Bearer, device string) error {
	err := ids.changeRosterAs(ctx, caller, func(r *roster, now int64) error { return r.signOut(device, now) })
	if err != nil {
		return err
	}
	return ids.announceSignOut(ctx, caller.Player)
}

// SignOutOthers is SignOut for every device but the caller's, whether or not it is listed.
func (ids *Identities) SignOutOthers(ctx context.Context, caller Bearer) error {
	err := ids.changeRosterAs(ctx, caller, func(r *roster, now int64) error {
		r.signOutAllBut(caller.Device, now)
		return nil
	})
	if err != nil {
		return err
	}
	return ids.announceSignOut(ctx, caller.Player)
}

// changeRosterAs checks the caller again inside the update, so that of two devices which sign each other out
// at once, one stays.
func (ids *Identities) changeRosterAs(ctx context.Context, caller Bearer, change func(r *roster, now int64) error) error {
	return ids.changeRoster(ctx, caller.Player, func(r *roster, now int64) error {
		if !r.admits(caller) {
			return ErrSignedOut
		}
		return change(r, now)
	})
}

func (ids *Identities) changeRoster(ctx context.Context, player string, change func(r *roster, now int64) error) error {
	now := ids.member.Now()
	_, err := personal.TryUpdate(ctx, ids.store, personal.Devices, player, func(stored *roster) (*roster, error) {
		r := record.OrEmpty(stored)
		r.dropExpired(now)
		return r, change(r, now)
	})
	return err
}
