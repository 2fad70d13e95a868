package identity

import (
	"context"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"github.com/gridrace/gridrace/rooms/internal/record"
)

const ceremonyLifetime = 5 * time.Minute

// ceremony is the making or the use of a passkey, between its two requests. It is in the store, so that any
// node can take the second.
type ceremony struct {
	Session   webauthn.SessionData `json:"session"`
	Origin    string               `json:"origin"`
	Player    string               `json:"player,omitempty"` // who is adding a passkey; "" for signing in
	ExpiresAt int64                `json:"expiresAt"`
}

func ceremonyKey(challenge string) string { return "challenge:" + digest(challenge) }

// relyingParty is the site at an origin, such as "https://example.org". It refuses one at which no browser
// would allow a passkey.
func relyingParty(origin string) (*webauthn.WebAuthn, error) {
	site, err := url.Parse(origin)
	if err != nil || net.ParseIP(site.Hostname()) != nil {
		return nil, errNeedsDomain
	}
	host := strings.ToLower(site.Hostname())
	isLocal := host == "localhost" || strings.HasSuffix(host, ".localhost")
	if site.Scheme != "https" && !isLocal {
		return nil, errNeedsHTTPS
	}
	timeout := webauthn.TimeoutConfig{Timeout: ceremonyLifetime, TimeoutUVD: ceremonyLifetime}
	party, err := webauthn.New(&webauthn.Config{
		RPID:          host,
		RPDisplayName: "Gridrace",
		RPOrigins:     []string{origin},
		Timeouts:      webauthn.TimeoutsConfig{Login: timeout, Registration: timeout},
		AuthenticatorSelection: protocol.AuthenticatorSelection{
			// A discoverable credential knows its player, so signing in needs no name.
			ResidentKey:        protocol.ResidentKeyRequirementRequired,
			RequireResidentKey: new(true),
			UserVerification:   protocol.VerificationPreferred,
		},
		// Password managers add outputs that nobody asked for, and none is used here.
		ExtensionsUnsolicitedOutputPolicy: protocol.UnsolicitedOutputPolicyIgnore,
	})
	if err != nil {
		return nil, errNeedsDomain
	}
	return party, nil
}

func (ids *Identities) beginCeremony(ctx context.Context, session *webauthn.SessionData, origin, player string) error {
	return record.Put(ctx, ids.store, ceremonyKey(session.Challenge), ceremonyLifetime, ceremony{
		Session:   *session,
		Origin:    origin,
		Player:    player,
		ExpiresAt: ids.member.Now() + ceremonyLifetime.Milliseconds(),
	})
}

// endCeremony uses up a challenge, whether or not its answer turns out to be right.
func (ids *Identities) endCeremony(ctx context.Context, challenge, player string) (*webauthn.WebAuthn, webauthn.SessionData, error) {
	c, err := record.Take[ceremony](ctx, ids.store, ceremonyKey(challenge))
	if err != nil {
		return nil, webauthn.SessionData{}, err
	}
	if c == nil || c.Player != player || ids.member.Now() > c.ExpiresAt {
		return nil, webauthn.SessionData{}, errNoChallenge
	}
	party, err := relyingParty(c.Origin)
	return party, c.Session, err
}
