package identity

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/players"
)

// makerKey names the record of the device that made a transfer link. The link's own record is the first
// release's, and has no room for that.
func makerKey(secret string) string { return "transfer-maker:" + digest(secret) }

// OfferTransfer returns a secret that signs one more device in, unless the caller's is signed out first.
func (ids *Identities) OfferTransfer(ctx context.Context, caller Bearer) (secret string, err error) {
	secret, err = ids.players.OfferTransfer(ctx, caller.Player)
	if err != nil {
		return "", err
	}
	return secret, record.Put(ctx, ids.store, makerKey(secret), players.TransferLifetime, caller)
}

// ClaimTransfer uses up a secret, and signs a device in. A secret that is no good gives players.ErrUnknown.
func (ids *Identities) ClaimTransfer(ctx context.Context, secret, userAgent string) (players.Account, Bearer, error) {
	account, err := ids.players.Claim(ctx, secret)
	if err != nil {
		return account, Bearer{}, err
	}
	maker, err := record.Take[Bearer](ctx, ids.store, makerKey(secret))
	if err != nil {
		return account, Bearer{}, err
	}
	if maker == nil { // the first release made the link, at this time or later
		maker = &Bearer{LegacySignedAt: ids.member.Now() - players.TransferLifetime.Milliseconds()}
	}
	b, err := ids.signInIf(ctx, account.ID, userAgent, func(r *roster) bool { return r.admits(*maker) })
	if errors.Is(err, ErrSignedOut) {
		err = players.ErrUnknown
	}
	return account, b, err
}
