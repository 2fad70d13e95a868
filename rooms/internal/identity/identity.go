// Package identity is how a player stays the same player: their devices, and the recovery code and passkeys
// that sign them in on another. It knows nothing of HTTP or of how a token is signed.
package identity

import (
	"context"
	"crypto/sha256"
	"encoding/hex"

	"github.com/gridrace/gridrace/rooms/internal/bell"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
)

// Identities is safe for concurrent use.
type Identities struct {
	member  *cluster.Member
	store   store.Store
	players players.Players
	watches watches
}

// New returns the identities in a node's store. Watch works only while Run runs.
func New(member *cluster.Member) *Identities {
	return &Identities{
		member:  member,
		store:   member.Store,
		players: players.In(member.Store),
		watches: watches{byPlayer: map[string][]*watch{}, wake: bell.New()},
	}
}

// Forget deletes what is kept of a player outside their personal records.
func (ids *Identities) Forget(ctx context.Context, player string) error {
	return ids.RemoveRecoveryCode(ctx, player)
}

// digest stands for a secret in the store, so that reading the store or a backup gives nobody a way in. A fast
// hash is enough, because every secret here is random and far too long to search for.
func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
