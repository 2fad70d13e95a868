package identity

import (
	"context"
	"errors"
	"slices"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"github.com/gridrace/gridrace/rooms/players"
)

// MaxPasskeys is how many one player can have.
const MaxPasskeys = 10

// maxKeyBytes is ample for a public key of any algorithm on offer. The client chooses what it sends.
const maxKeyBytes = 4096

// Passkey is how a passkey is shown to its player.
type Passkey struct {
	ID      string `json:"id"`
	Agent   Agent  `json:"agent"` // where it was made
	AddedAt int64  `json:"addedAt"`
	UsedAt  int64  `json:"usedAt,omitempty"`
}

type storedPasskey struct {
	Passkey
	Credential webauthn.Credential `json:"credential"`
}

// passkeyID is short enough for a path. A credential's own id can have a kilobyte.
func passkeyID(credentialID []byte) string { return digest(string(credentialID))[:16] }

func (c *credentials) findPasskey(id string) int {
	return slices.IndexFunc(c.Passkeys, func(p storedPasskey) bool { return p.ID == id })
}

// user is a player as go-webauthn wants one. Their handle is their id, so a passkey needs no index.
type user struct {
	account players.Account
	*credentials
}

func (u user) WebAuthnID() []byte          { return []byte(u.account.ID) }
func (u user) WebAuthnName() string        { return u.account.Name }
func (u user) WebAuthnDisplayName() string { return u.account.Name }

func (u user) WebAuthnCredentials() (all []webauthn.Credential) {
	for _, p := range u.Passkeys {
		all = append(all, p.Credential)
	}
	return all
}

// BeginAddingPasskey returns the options for navigator.credentials.create, on a page at the origin.
func (ids *Identities) BeginAddingPasskey(ctx context.Context, account players.Account, origin string) (options any, err error) {
	party, err := relyingParty(origin)
	if err != nil {
		return nil, err
	}
	c, err := ids.credentialsOf(ctx, account.ID)
	if err != nil {
		return nil, err
	}
	if len(c.Passkeys) >= MaxPasskeys {
		return nil, errTooManyPasskeys
	}
	u := user{account, c}
	existing := webauthn.Credentials(u.WebAuthnCredentials()).CredentialDescriptors()
	creation, session, err := party.BeginRegistration(u, webauthn.WithExclusions(existing))
	if err != nil {
		return nil, err
	}
	return creation.Response, ids.beginCeremony(ctx, session, origin, account.ID)
}

// AddPasskey takes the JSON of the credential that those options made.
func (ids *Identities) AddPasskey(ctx context.Context, account players.Account, answer []byte, userAgent string) error {
	parsed, err := protocol.ParseCredentialCreationResponseBytes(answer)
	if err != nil {
		return errBadPasskey
	}
	party, session, err := ids.endCeremony(ctx, parsed.Response.CollectedClientData.Challenge, account.ID)
	if err != nil {
		return err
	}
	made, err := party.CreateCredential(user{account, new(credentials)}, session, parsed)
	if err != nil || len(made.PublicKey) > maxKeyBytes {
		return errBadPasskey
	}
	added := storedPasskey{
		Passkey: Passkey{ID: passkeyID(made.ID), Agent: agentOf(userAgent), AddedAt: ids.member.Now()},
		// Only what signing in needs is kept: not the attestation, nor the authenticator's make.
		Credential: webauthn.Credential{
			ID:            made.ID,
			PublicKey:     made.PublicKey,
			Flags:         made.Flags,
			Authenticator: webauthn.Authenticator{SignCount: made.Authenticator.SignCount},
		},
	}
	return ids.changeCredentials(ctx, account.ID, func(c *credentials) error {
		if c.findPasskey(added.ID) >= 0 {
			return nil
		}
		if len(c.Passkeys) >= MaxPasskeys {
			return errTooManyPasskeys
		}
		c.Passkeys = append(c.Passkeys, added)
		return nil
	})
}

// RemovePasskey does nothing if the player has no such passkey.
func (ids *Identities) RemovePasskey(ctx context.Context, player, id string) error {
	return ids.changeCredentials(ctx, player, func(c *credentials) error {
		c.Passkeys = slices.DeleteFunc(c.Passkeys, func(p storedPasskey) bool { return p.ID == id })
		return nil
	})
}

// BeginPasskeySignIn returns the options for navigator.credentials.get, on a page at the origin.
func (ids *Identities) BeginPasskeySignIn(ctx context.Context, origin string) (options any, err error) {
	party, err := relyingParty(origin)
	if err != nil {
		return nil, err
	}
	assertion, session, err := party.BeginDiscoverableLogin()
	if err != nil {
		return nil, err
	}
	return assertion.Response, ids.beginCeremony(ctx, session, origin, "")
}

// OwnerOfPasskey takes the JSON of the answer to those options, and returns the player whom it proves.
func (ids *Identities) OwnerOfPasskey(ctx context.Context, answer []byte) (players.Account, error) {
	parsed, err := protocol.ParseCredentialRequestResponseBytes(answer)
	if err != nil {
		return players.Account{}, errBadPasskey
	}
	party, session, err := ids.endCeremony(ctx, parsed.Response.CollectedClientData.Challenge, "")
	if err != nil {
		return players.Account{}, err
	}
	id := passkeyID(parsed.RawID)
	owner, err := ids.holderOf(ctx, string(parsed.Response.UserHandle), id)
	if err != nil {
		return players.Account{}, err
	}
	found := func(_, _ []byte) (webauthn.User, error) { return owner, nil }
	used, err := party.ValidateDiscoverableLogin(found, session, parsed)
	if err != nil || used.Authenticator.CloneWarning {
		return players.Account{}, errBadPasskey
	}
	return owner.account, ids.changeCredentials(ctx, owner.account.ID, func(c *credentials) error {
		i := c.findPasskey(id)
		if i < 0 {
			return errNoPasskey
		}
		c.Passkeys[i].Credential = *used
		c.Passkeys[i].UsedAt = ids.member.Now()
		return nil
	})
}

// holderOf returns a player who exists and has the passkey.
func (ids *Identities) holderOf(ctx context.Context, player, passkey string) (user, error) {
	c, err := ids.credentialsOf(ctx, player)
	if err != nil {
		return user{}, err
	}
	if c.findPasskey(passkey) < 0 {
		return user{}, errNoPasskey
	}
	account, err := ids.players.Get(ctx, player)
	if errors.Is(err, players.ErrUnknown) {
		err = errNoPasskey
	}
	return user{account, c}, err
}
