package server

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

// visit returns whether a node knows the user, and keeps a renewed token as a client would.
func (u *user) visit(n *node) (known bool) {
	u.url = n.url
	r := u.call("POST", "/api/session", nil)
	if token := r.header.Get("Gridrace-Token"); token != "" {
		u.token = token
	}
	return r.status == http.StatusOK && strings.Contains(string(r.body), u.ID)
}

func TestKeysRotateAcrossNodesAndNobodyWhoVisitsLosesTheirIdentity(t *testing.T) {
	s, first, second := storetest.Embedded(t), strings.Repeat("1", 32)+"\n", strings.Repeat("2", 32)
	before := startNode(t, s, Options{})
	regular, absent := newUser(t, before.url, "Ann"), newUser(t, before.url, "Bob")
	for step, options := range []Options{
		{OldSigningKeys: []string{first}},
		{SigningKey: first, OldSigningKeys: []string{"stored"}},
		{SigningKey: first, OldSigningKeys: []string{" stored", " " + second}},
		{SigningKey: second, OldSigningKeys: []string{first}},
		{SigningKey: second},
	} {
		// During a rollout, a player goes back and forth between nodes of two steps.
		after := startNode(t, s, options)
		if !regular.visit(after) || !regular.visit(before) || !regular.visit(after) {
			t.Fatalf("lost at step %d", step)
		}
		if copied := *absent; copied.visit(after) != (step < 3) {
			t.Errorf("at step %d, the stored key's token is wrongly accepted or refused", step)
		}
		before = after
	}
}

func TestAnOldKeysCookieIsReplacedAtOnceUnlessItHasExpired(t *testing.T) {
	s := storetest.Embedded(t)
	token := newUser(t, startNode(t, s, Options{}).url, "Ann").token
	n := startNode(t, s, Options{SigningKey: strings.Repeat("k", 32), OldSigningKeys: []string{"stored"}})
	u := stranger(t, n.url)
	u.header.Set("Cookie", "gridrace="+token)
	renewed := must(http.ParseSetCookie(u.ok("POST", "/api/rooms", shikaku, new(wire.Room)).Get("Set-Cookie")))
	u.header.Set("Cookie", "gridrace="+renewed.Value)
	if again := u.ok("POST", "/api/rooms", shikaku, new(wire.Room)).Get("Set-Cookie"); renewed.Value == token || again != "" {
		t.Errorf("%s was renewed as %s, and then as %q", token, renewed.Value, again)
	}
	n.clock.Advance(181 * day)
	u.token = token
	u.fails("POST", "/api/rooms", shikaku, 401, "unauthorized", "token")
}

// noAccountWrites is a store that has no room to write a player.
type noAccountWrites struct{ store.Store }

func (s noAccountWrites) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	if strings.HasPrefix(key, "player:") {
		return errors.New("full")
	}
	return s.Store.Swap(ctx, key, old, value, ttl)
}

func TestATokenThatCannotBeRenewedStillWorks(t *testing.T) {
	s := storetest.Embedded(t)
	u := newUser(t, startNode(t, s, Options{}).url, "Ann")
	full, token := startNode(t, noAccountWrites{s}, Options{}), u.token
	full.clock.Advance(2 * day)
	if !u.visit(full) || u.token != token {
		t.Errorf("heard %s", u.received)
	}
}
