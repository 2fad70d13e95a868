package server

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-webauthn/webauthn/protocol/webauthncbor"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

const passkeyHost = "games.example"

// atPasskeyHost is a proxy that ends TLS for passkeyHost. Requests still go to the test's own server.
type atPasskeyHost struct{}

func (atPasskeyHost) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Host = passkeyHost
	r.Header.Set("X-Forwarded-Proto", "https")
	return http.DefaultTransport.RoundTrip(r)
}

// passkey stands in for a browser and its authenticator. The browser tests use Chromium's own.
type passkey struct {
	id     []byte
	key    ed25519.PrivateKey
	player string
	origin string
}

func newPasskey(player string) passkey {
	_, key, _ := ed25519.GenerateKey(nil)
	return passkey{id: []byte(rand.Text()), key: key, player: player, origin: "https://" + passkeyHost}
}

func (p passkey) clientData(ceremony, challenge string) []byte {
	return encoded(map[string]string{"type": ceremony, "challenge": challenge, "origin": p.origin})
}

// authenticatorData has a counter of 0, as synced passkeys do.
func authenticatorData(flags byte) []byte {
	site := sha256.Sum256([]byte(passkeyHost))
	return append(site[:], flags, 0, 0, 0, 0)
}

func (p passkey) answer(fields map[string][]byte) wire.PasskeyAnswer {
	response := map[string]string{}
	for name, value := range fields {
		response[name] = base64.RawURLEncoding.EncodeToString(value)
	}
	id := base64.RawURLEncoding.EncodeToString(p.id)
	return wire.PasskeyAnswer{Credential: encoded(map[string]any{"id": id, "rawId": id, "type": "public-key", "response": response})}
}

const (
	userPresent   = 0x01
	hasCredential = 0x40
)

func (p passkey) create(challenge string) wire.PasskeyAnswer {
	coseKey := must(webauthncbor.Marshal(map[int]any{1: 1, 3: -8, -1: 6, -2: []byte(p.key.Public().(ed25519.PublicKey))}))
	data := slices.Concat(authenticatorData(userPresent|hasCredential), make([]byte, 16), []byte{0, byte(len(p.id))}, p.id, coseKey)
	return p.answer(map[string][]byte{
		"clientDataJSON":    p.clientData("webauthn.create", challenge),
		"attestationObject": must(webauthncbor.Marshal(map[string]any{"fmt": "none", "attStmt": map[string]any{}, "authData": data})),
	})
}

func (p passkey) get(challenge string) wire.PasskeyAnswer {
	clientData, data := p.clientData("webauthn.get", challenge), authenticatorData(userPresent)
	hash := sha256.Sum256(clientData)
	return p.answer(map[string][]byte{
		"clientDataJSON":    clientData,
		"authenticatorData": data,
		"signature":         ed25519.Sign(p.key, slices.Concat(data, hash[:])),
		"userHandle":        []byte(p.player),
	})
}

const (
	addPath    = "/api/session/passkeys"
	signInPath = "/api/session/sign-in"
)

func (u *user) challenge(path string) string {
	u.t.Helper()
	var options struct{ PublicKey struct{ Challenge string } }
	proxied := *u
	proxied.client = &http.Client{Transport: atPasskeyHost{}}
	proxied.ok("POST", path+"/options", nil, &options)
	return options.PublicKey.Challenge
}

func (u *user) addPasskey() passkey {
	u.t.Helper()
	p := newPasskey(u.ID)
	u.ok("POST", addPath, p.create(u.challenge(addPath)), new(any))
	return p
}

func (u *user) signInWith(p passkey) {
	u.t.Helper()
	var session wire.Session
	header := u.ok("POST", signInPath, p.get(u.challenge(signInPath)), &session)
	if session.Player.ID != p.player || session.Token != "" || header.Get("Set-Cookie") == "" {
		u.t.Errorf("signed in as %+v, with %v", session, header)
	}
}

func TestAPasskeySignsInOnAnyNodeUntilItIsRemoved(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		n := startNode(t, open(), Options{})
		ann := newUser(t, n.url, "Ann")
		key := ann.addPasskey()
		wantPermanent(t, n.store, ann.ID, true)

		here, there := stranger(t, n.url), stranger(t, startNode(t, open(), n.options).url)
		answer := key.get(here.challenge(signInPath))
		there.ok("POST", signInPath, answer, new(any))
		here.fails("POST", signInPath, answer, 400, "bad_passkey", "has been used")
		late := key.get(here.challenge(signInPath))
		n.clock.Advance(6 * time.Minute)
		here.fails("POST", signInPath, late, 400, "bad_passkey", "expired")

		listed := ann.access().Passkeys
		if len(listed) != 1 || listed[0].UsedAt == 0 {
			t.Fatalf("listed %+v", listed)
		}
		ann.ok("DELETE", addPath+"/"+listed[0].ID, nil, new(any))
		here.fails("POST", signInPath, key.get(here.challenge(signInPath)), 404, "no_passkey", "removed")
		wantPermanent(t, n.store, ann.ID, false)
	})
}

func TestAWrongAnswerToAChallengeIsRefused(t *testing.T) {
	n := embeddedNode(t)
	ann, bob, u := newUser(t, n.url, "Ann"), newUser(t, n.url, "Bob"), stranger(t, n.url)
	key := ann.addPasskey()
	otherKey, otherSite, otherPlayer := key, key, key
	otherKey.key = newPasskey("").key
	otherSite.origin = "https://other.example"
	otherPlayer.player = bob.ID
	u.fails("POST", signInPath, otherKey.get(u.challenge(signInPath)), 400, "bad_passkey", "verified")
	u.fails("POST", signInPath, otherSite.get(u.challenge(signInPath)), 400, "bad_passkey", "verified")
	u.fails("POST", signInPath, otherPlayer.get(u.challenge(signInPath)), 404, "no_passkey", "passkey")
	u.fails("POST", signInPath, `{}`, 400, "bad_passkey", "verified")
	bob.fails("POST", addPath, newPasskey(bob.ID).create(ann.challenge(addPath)), 400, "bad_passkey", "challenge")

	overLimit := newPasskey(ann.ID).create(ann.challenge(addPath))
	for range 9 {
		ann.addPasskey()
	}
	ann.fails("POST", addPath, overLimit, 400, "too_many_passkeys", "10")
	ann.ok("DELETE", "/api/session", nil, new(any))
	u.fails("POST", signInPath, key.get(u.challenge(signInPath)), 404, "no_passkey", "passkey")
}

func TestAnAddressWithoutPasskeysIsExplained(t *testing.T) {
	n := embeddedNode(t)
	for site, want := range map[string]string{
		"http://localhost:8080": `"rpId":"localhost"`,
		"https://games.example": `"rpId":"games.example"`,
		"http://games.example":  "passkeys_need_https",
		"https://192.0.2.1":     "passkeys_need_domain",
		"http://[::1]:8080":     "passkeys_need_domain",
	} {
		reply := httptest.NewRecorder()
		n.ServeHTTP(reply, httptest.NewRequest(http.MethodPost, site+signInPath+"/options", nil))
		if !strings.Contains(reply.Body.String(), want) {
			t.Errorf("%s: %s", site, reply.Body)
		}
	}
}
