package server

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/logtest"
	"github.com/gridrace/gridrace/server/wire"
)

func (u *user) newCode() string {
	var reply wire.Recovery
	u.ok("POST", "/api/session/recovery", nil, &reply)
	return reply.Code
}

func (u *user) recover(code string) *user {
	u.t.Helper()
	var session wire.Session
	u.ok("POST", "/api/session/recover", wire.Recovery{Code: code}, &session)
	u.Identity, u.token = session.Player, session.Token
	return u
}

func (u *user) cannotRecover(code string) {
	u.t.Helper()
	u.fails("POST", "/api/session/recover", wire.Recovery{Code: code}, 404, "no_recovery", "code")
}

// recordsOf returns the time to live of each record whose name or value holds the text, by the name's start.
func recordsOf(t *testing.T, s store.Store, text string) map[string]time.Duration {
	found := map[string]time.Duration{}
	must(0, s.List(t.Context(), store.Records, func(page []store.Listed) error {
		for _, listed := range page {
			if strings.Contains(listed.Name+textOf(must(s.Get(t.Context(), listed.Name))), text) {
				start, _, _ := strings.Cut(listed.Name, ":")
				found[start] = listed.TTL
			}
		}
		return nil
	}))
	return found
}

// textOf inflates a packed record, in which no id or name could otherwise be found.
func textOf(value []byte) string {
	if deflated, isPacked := bytes.CutPrefix(value, []byte("\x02")); isPacked {
		value = must(io.ReadAll(flate.NewReader(bytes.NewReader(deflated))))
	}
	return string(value)
}

func wantPermanent(t *testing.T, s store.Store, player string, permanent bool) {
	t.Helper()
	found := recordsOf(t, s, player)
	for kind, ttl := range found {
		if (ttl == 0) != permanent {
			t.Errorf("%s has %v to live", kind, ttl)
		}
	}
	if _, exists := found["player"]; !exists {
		t.Errorf("found only %v", found)
	}
}

func TestARecoveryCodeSignsInUntilItIsReplaced(t *testing.T) {
	logged := logtest.Capture(t)
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		here, there := startNode(t, open(), Options{}), startNode(t, open(), Options{})
		ann := newUser(t, here.url, "Ann")
		first := ann.newCode()
		bare := strings.ReplaceAll(first, "-", "")
		miscopied := strings.NewReplacer("-", "–", "0", "O", "1", "l").Replace(first)
		for _, typed := range []string{first, bare, " " + strings.ToLower(strings.ReplaceAll(first, "-", " ")) + "\n", miscopied} {
			if u := stranger(t, there.url).recover(typed); u.Identity != ann.Identity || u.access().CodeMadeAt == 0 {
				t.Errorf("%q signed in %+v", typed, u.Identity)
			}
		}
		for _, secret := range []string{first, bare} {
			if found := recordsOf(t, here.store, secret); len(found) > 0 || strings.Contains(logged(), secret) {
				t.Errorf("the code is in the log, or in %v", found)
			}
		}
		wantPermanent(t, here.store, ann.ID, true)

		second := ann.newCode()
		for _, wrong := range []string{first, "", second[:len(second)-1]} {
			stranger(t, there.url).cannotRecover(wrong)
		}
		ann.ok("DELETE", "/api/session/recovery", nil, new(any))
		stranger(t, there.url).cannotRecover(second)
		wantPermanent(t, here.store, ann.ID, false)

		third := ann.newCode()
		ann.ok("DELETE", "/api/session", nil, new(any))
		stranger(t, there.url).cannotRecover(third)
		if left := recordsOf(t, here.store, ann.ID); len(left) > 0 {
			t.Errorf("deleting left %v", left)
		}
	})
}

func TestPastTheLimitARightCodeIsRefusedLikeAWrongOne(t *testing.T) {
	n := embeddedNode(t)
	code, u := newUser(t, n.url, "Ann").newCode(), stranger(t, n.url)
	for range 50 {
		u.cannotRecover("WRONG")
	}
	wrong := u.call("POST", "/api/session/recover", wire.Recovery{Code: "WRONG"})
	right := u.call("POST", "/api/session/recover", wire.Recovery{Code: code})
	if right.status != 429 || right.header.Get("Retry-After") != "10" || !bytes.Equal(right.body, wrong.body) {
		t.Errorf("the right code gave %d %s, and a wrong one %s", right.status, right.body, wrong.body)
	}
	n.clock.Advance(10 * time.Second)
	u.recover(code)
}

func TestCredentialsAndSignOutsSurviveABackup(t *testing.T) {
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	code, key := ann.newCode(), ann.addPasskey()
	lost := stranger(t, n.url).recover(code)
	ann.ok("DELETE", "/api/session/devices", nil, new(any))

	after := startNode(t, restored(t, storetest.Embedded(t), backupOf(t, n.store)), Options{})
	lost.url = after.url
	lost.isSignedOut()
	stranger(t, after.url).recover(code)
	stranger(t, after.url).signInWith(key)
	wantPermanent(t, after.store, ann.ID, true)
}

func TestTheDownloadHasEveryRecordAndNoSecret(t *testing.T) {
	n := embeddedNode(t)
	e := newEvening(t, []*node{n}, 1, rounds(1))
	ann := e.entrants[0]
	replay := n.solveDaily(ann, time.Minute).state.Replay
	code := ann.newCode()
	ann.addPasskey()
	ann.ok("POST", "/api/session/prompts", wire.PromptAnswers{NameChosen: true}, new(any))

	var data wire.PlayerData
	r := ann.call("GET", "/api/session/data", nil)
	must(0, json.Unmarshal(r.body, &data))
	for _, kind := range []string{"player", "profile", "prompted"} {
		if data.Records[kind] == nil {
			t.Errorf("there is no %s record", kind)
		}
	}
	hasLinks := slices.Equal(data.Replays, []string{n.url + "/replay/" + replay}) && len(data.Events) == 1
	if !hasLinks || len(data.Access.Passkeys) != 1 || !strings.HasPrefix(r.header.Get("Content-Disposition"), "attachment") {
		t.Errorf("got %v %s", r.header, r.body)
	}
	for _, secret := range []string{code, ann.token, "codeHash", "publicKey"} {
		if strings.Contains(string(r.body), secret) {
			t.Errorf("it holds %s", secret)
		}
	}
	stranger(t, n.url).fails("GET", "/api/session/data", nil, 401, "unauthorized", "token")
}
