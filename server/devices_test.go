package server

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

const iPhone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1"

var knownKey = Options{SigningKey: strings.Repeat("k", 32)}

func (u *user) access() (access wire.Access) {
	u.t.Helper()
	u.ok("GET", "/api/session/access", nil, &access)
	return access
}

func (u *user) devicePath() string {
	u.t.Helper()
	for _, d := range u.access().Devices {
		if d.Current {
			return "/api/session/devices/" + d.ID
		}
	}
	u.t.Fatal("the caller's device is not listed")
	return ""
}

func (u *user) transferLink() (link wire.Transfer) {
	u.ok("POST", "/api/session/transfer", nil, &link)
	return link
}

func (u *user) claim(link wire.Transfer) *user {
	u.t.Helper()
	var session wire.Session
	cookie := must(http.ParseSetCookie(u.ok("POST", "/api/session/claim", link, &session).Get("Set-Cookie")))
	u.Identity, u.token = session.Player, cookie.Value
	return u
}

// renewal is the same device with the token that its next request is given.
func (u *user) renewal() *user {
	renewed := *u
	renewed.token = u.ok("POST", "/api/session", nil, new(any)).Get("Gridrace-Token")
	return &renewed
}

func (u *user) isSignedOut() {
	u.t.Helper()
	for _, path := range []string{"/api/session", "/api/session/transfer", "/api/session/recovery", "/api/rooms"} {
		u.fails("POST", path, shikaku, 401, "unauthorized", "token")
	}
	if r := u.call("GET", "/api/daily", nil); r.header.Get("Gridrace-Token") != "" {
		u.t.Error("a signed-out token was renewed")
	}
}

// withReleasedToken is a device whose token the first release signed some time ago, with knownKey.
func (n *node) withReleasedToken(t *testing.T, player string, age time.Duration) *user {
	claims := jwt.MapClaims{"sub": player, "aud": "gridrace", "exp": n.clock.Now().Add(players.Lifetime - age).Unix()}
	u := stranger(t, n.url)
	u.token = must(jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(knownKey.SigningKey)))
	return u
}

func TestSigningADeviceOutEndsItsSocketsAndLinksOnEveryNode(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		t.Parallel()
		here := startNode(t, open(), Options{})
		there := startNode(t, open(), here.options)
		e := newEvening(t, []*node{here}, 1, rounds(1))
		ann, phone := e.entrants[0], stranger(t, there.url)
		phone.header.Set("User-Agent", iPhone)
		phone.claim(ann.transferLink())
		listed := ann.access().Devices
		if len(listed) != 2 || listed[0].Agent != (wire.Agent{Browser: "Safari", System: "iPhone"}) || listed[0].Current || !listed[1].Current {
			t.Fatalf("listed %+v", listed)
		}

		code := ann.createRoom(shikaku)
		kept, ended := ann.watch(code), []*tab{phone.join(code), phone.watch(code), e.follow(phone)}
		ownLink, phonesLink, path := ann.transferLink(), phone.transferLink(), phone.devicePath()
		e.organiser.fails("DELETE", path, nil, 404, "no_device", "device")
		ann.ok("DELETE", path, nil, new(any))
		for _, c := range ended {
			c.closedWith(wire.CloseSignedOut)
		}
		kept.send(wire.Command{Type: "ping"})
		kept.expect("pong", nil)
		stranger(t, here.url).fails("POST", "/api/session/claim", phonesLink, 404, "no_transfer", "link")
		stranger(t, there.url).claim(ownLink)
		here.clock.Advance(2 * day)
		phone.isSignedOut()
	})
}

func TestReleasedTokensWorkUntilTheyAreSignedOut(t *testing.T) {
	n := startNode(t, storetest.Embedded(t), knownKey)
	id := must(players.In(n.store).Create(t.Context(), "Ann")).ID
	caller, laptop, unseen := n.withReleasedToken(t, id, time.Hour), n.withReleasedToken(t, id, 2*day), n.withReleasedToken(t, id, 3*day)
	renewed := laptop.renewal()
	if renewed.devicePath() != laptop.devicePath() || len(caller.access().Devices) != 2 {
		t.Fatalf("listed %+v", caller.access().Devices)
	}
	caller.ok("DELETE", laptop.devicePath(), nil, new(any))
	laptop.isSignedOut()
	renewed.isSignedOut()

	phone := stranger(t, n.url).claim(caller.transferLink())
	releasedLink := wire.Transfer{Secret: must(players.In(n.store).OfferTransfer(t.Context(), id))}
	socket := n.withReleasedToken(t, id, 4*day).join(caller.createRoom(shikaku))
	caller.ok("DELETE", "/api/session/devices", nil, new(any))
	socket.closedWith(wire.CloseSignedOut)
	for _, u := range []*user{laptop, renewed, unseen, phone} {
		u.isSignedOut()
	}
	stranger(t, n.url).fails("POST", "/api/session/claim", releasedLink, 404, "no_transfer", "link")
	if listed := caller.access().Devices; len(listed) != 1 {
		t.Errorf("listed %+v", listed)
	}

	// Devices that sign in afterwards are not caught, at a node of either release.
	next := stranger(t, n.url).claim(caller.transferLink())
	n.clock.Advance(2 * day)
	n.withReleasedToken(t, id, 0).access()
	callerRenewed := caller.renewal()
	callerRenewed.access()
	next.ok("DELETE", "/api/session/devices", nil, new(any))
	caller.isSignedOut()
	callerRenewed.isSignedOut()
}

func TestAnExpiryThatTheFirstReleaseSetIsTakenOffAgain(t *testing.T) {
	n := startNode(t, storetest.Embedded(t), knownKey)
	ann := newUser(t, n.url, "Ann")
	ann.newCode()
	account := must(n.store.Get(t.Context(), "player:"+ann.ID))
	must(0, n.store.Swap(t.Context(), "player:"+ann.ID, account, account, players.Lifetime))
	n.withReleasedToken(t, ann.ID, 0).access()
	wantPermanent(t, n.store, ann.ID, true)
}

func TestADeviceThatDropsOffTheListStaysSignedIn(t *testing.T) {
	n := startNode(t, storetest.Embedded(t), knownKey)
	ann := newUser(t, n.url, "Ann")
	for i := range 50 {
		n.withReleasedToken(t, ann.ID, time.Duration(i)*time.Second).access()
	}
	n.clock.Advance(time.Hour)
	if listed := ann.access().Devices; len(listed) != 50 || !listed[0].Current || listed[0].SeenAt != n.clock.Now().UnixMilli() {
		t.Errorf("listed %d, beginning with %+v", len(listed), listed[0])
	}
}

func TestASocketClosesEvenIfItsNoticeWasCrowdedOut(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann, bob := n.meet(t, shikaku)
	key := "devices:" + ann.ID
	must(0, n.store.Swap(t.Context(), key, must(n.store.Get(t.Context(), key)), []byte(`{"v":1,"is":{"generation":1}}`), 0))
	others := strings.Repeat(`,{"id":"other","player":"other"}`, 200)[1:]
	must(0, n.store.Swap(t.Context(), "sign-outs", nil, []byte(`{"v":1,"is":[`+others+`]}`), 0))
	ann.closedWith(wire.CloseSignedOut)
	bob.send(wire.Command{Type: "ping"})
	bob.expect("pong", nil)
}

func TestIdentifyingARequestIsOneRead(t *testing.T) {
	counted, take := countingReads(storetest.Embedded(t))
	ann := newUser(t, startNode(t, counted, Options{}).url, "Ann")
	// The node's background work also reads as it starts.
	eventually(t, "a request with one read", func() bool {
		take("get", "swap")
		ann.ok("POST", "/api/session", nil, new(any))
		return take("get", "swap") == 1
	})
}

func TestASignedOutDeviceCannotKeepItsPlayerFromReplacingTheCode(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	lost := stranger(t, n.url).recover(ann.newCode())
	ann.ok("DELETE", "/api/session/devices", nil, new(any))
	for range 40 {
		lost.call("POST", "/api/session/sign-in/options", nil)
	}
	ann.newCode()
}
