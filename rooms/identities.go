package rooms

import "github.com/gridrace/gridrace/rooms/internal/identity"

type (
	// Identities keeps players' devices, recovery codes and passkeys.
	Identities = identity.Identities
	// Bearer is what a token says of whoever holds it.
	Bearer = identity.Bearer
	// PromptAnswers is what came of asking a player for a name, or of offering them a way to sign in again.
	PromptAnswers = identity.Answers
)

// MaxPasskeys is how many one player can have.
const MaxPasskeys = identity.MaxPasskeys

var (
	// ErrSignedOut means that a token's device has been signed out.
	ErrSignedOut = identity.ErrSignedOut
	// ErrWrongRecoveryCode means that a recovery code is nobody's.
	ErrWrongRecoveryCode = identity.ErrWrongCode
)

// Identities returns the node's share of the identities.
func (n *Node) Identities() *Identities { return n.identities }
