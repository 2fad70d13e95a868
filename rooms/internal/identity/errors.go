package identity

import (
	"errors"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

// ErrSignedOut means that a token's device has been signed out.
var ErrSignedOut = errors.New("this device has been signed out")

// ErrWrongCode means that a recovery code is nobody's.
var ErrWrongCode = race.Refuse("no_recovery", reason.New("wrong_recovery_code",
	"no player has this recovery code; check that all 24 characters are right, and that no newer code has replaced it"))

var (
	errNoDevice = race.Refuse("no_device", reason.New("no_device", "the player has no such device"))

	errTooManySignOuts = race.Refuse("too_many_sign_outs", reason.Define("too_many_sign_outs",
		"{max:%d} devices have been signed out one by one, which is the limit; sign out all others instead").With(maxSignedOut))

	errNoPasskey = race.Refuse("no_passkey", reason.New("no_passkey", "no player has this passkey; it may have been removed"))

	errTooManyPasskeys = race.Refuse("too_many_passkeys", reason.Define("too_many_passkeys",
		"a player can have {max:%d} passkeys; remove one first").With(MaxPasskeys))

	errNoChallenge = race.Refuse("bad_passkey", reason.New("passkey_challenge_spent",
		"the passkey's challenge has been used or has expired; ask for new options"))

	errBadPasskey = race.Refuse("bad_passkey", reason.New("bad_passkey", "the passkey's answer could not be verified"))

	errNeedsHTTPS = race.Refuse("passkeys_unavailable", reason.New("passkeys_need_https",
		"passkeys need HTTPS, or the address localhost; use a recovery code"))

	errNeedsDomain = race.Refuse("passkeys_unavailable", reason.New("passkeys_need_domain",
		"passkeys need the site to have a domain name, not an IP address; use a recovery code"))
)
