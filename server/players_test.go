package server

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

const day = 24 * time.Hour

func TestABrowserGetsANameAndKeepsItByCookie(t *testing.T) {
	n := embeddedNode(t)
	u := stranger(t, n.url)
	var first, again wire.Session
	cookie := must(http.ParseSetCookie(u.ok("POST", "/api/session", nil, &first).Get("Set-Cookie")))
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || first.Token != "" || len(strings.Fields(first.Player.Name)) != 2 {
		t.Fatalf("got %+v and %+v", first, cookie)
	}
	u.header.Set("Cookie", cookie.Name+"="+cookie.Value)
	u.ok("PATCH", "/api/session", wire.Name{Name: " <b>葵</b> "}, &again)
	n.clock.Advance(2 * day)
	renewed := u.ok("POST", "/api/session", nil, &again).Get("Set-Cookie")
	if want := (wire.Identity{ID: first.Player.ID, Name: "<b>葵</b>"}); again.Player != want || renewed == "" || strings.Contains(renewed, cookie.Value) {
		t.Fatalf("came back as %+v with the cookie %q", again, renewed)
	}
}

func TestATokenRenewsWithUseAndExpiresWithout(t *testing.T) {
	n := embeddedNode(t)
	used, idle := newUser(t, n.url, "Ann"), newUser(t, n.url, "Bob")
	for range 2 {
		n.clock.Advance(100 * day)
		used.token = used.ok("POST", "/api/session", nil, new(wire.Session)).Get("Gridrace-Token")
	}
	used.createRoom(shikaku)
	idle.fails("POST", "/api/session", nil, 401, "unauthorized", "token")
}

func TestOnlyOurOwnTokensAreAccepted(t *testing.T) {
	key := []byte(strings.Repeat("k", 32))
	n := startNode(t, storetest.Embedded(t), Options{SigningKey: string(key)})
	u := newUser(t, n.url, "Ann")
	sign := func(method jwt.SigningMethod, key any, change jwt.MapClaims) string {
		claims := jwt.MapClaims{"sub": u.ID, "aud": "gridrace", "exp": n.clock.Now().Add(day).Unix()}
		for name, value := range change {
			claims[name] = value
			if value == nil {
				delete(claims, name)
			}
		}
		return must(jwt.NewWithClaims(method, claims).SignedString(key))
	}
	for _, u.token = range []string{
		"junk",
		sign(jwt.SigningMethodHS256, []byte(strings.Repeat("x", 32)), nil),
		sign(jwt.SigningMethodHS512, key, nil),
		sign(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, nil),
		sign(jwt.SigningMethodHS256, key, jwt.MapClaims{"exp": nil}),
		sign(jwt.SigningMethodHS256, key, jwt.MapClaims{"aud": "another"}),
		sign(jwt.SigningMethodHS256, key, jwt.MapClaims{"sub": "nobody"}),
	} {
		u.fails("POST", "/api/rooms", shikaku, 401, "unauthorized", "token")
	}
	u.token = sign(jwt.SigningMethodHS256, key, nil)
	u.createRoom(shikaku)
}

func TestTheSigningKeyIsMadeOnceForEachStore(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		u := newUser(t, startNode(t, open(), Options{}).url, "Ann")
		u.url = startNode(t, open(), Options{}).url
		u.createRoom(shikaku)

		other := storetest.Embedded(t)
		startNode(t, other, Options{})
		if key := string(must(other.Get(t.Context(), "signing-key"))); key == string(must(open().Get(t.Context(), "signing-key"))) {
			t.Errorf("two stores have the key %q", key)
		}
	})
}

// heldStore lets a test step into one read of an account.
type heldStore struct {
	store.Store
	step chan func(context.Context)
}

func (s heldStore) Get(ctx context.Context, key string) ([]byte, error) {
	if strings.HasPrefix(key, "player:") && len(s.step) > 0 {
		(<-s.step)(ctx)
	}
	return s.Store.Get(ctx, key)
}

func TestARenameOutlivesItsSocket(t *testing.T) {
	st := heldStore{storetest.Embedded(t), make(chan func(context.Context), 1)}
	ann, _ := startNode(t, st, Options{}).meet(t, shikaku)
	held, release := make(chan context.Context), make(chan struct{})
	defer close(release)
	st.step <- func(ctx context.Context) {
		held <- ctx
		<-release
	}
	ann.send(`{"type":"rename","name":"Anna"}`)
	ctx := <-held
	ann.join(ann.state.Code)
	ann.closedWith(wire.CloseTakenOver)
	if ctx.Err() != nil {
		t.Errorf("the rename was cut short: %v", ctx.Err())
	}
}
