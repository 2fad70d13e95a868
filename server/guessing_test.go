package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/wire"
)

// wrongCode is a code that a room could have.
func wrongCode(i int) string {
	return strings.Map(func(digit rune) rune { return rune("ACDEFHJKMN"[digit-'0']) }, fmt.Sprintf("%06d", i))
}

func (u *user) previews(code string) bool {
	return strings.Contains(string(u.call("GET", "/r/"+code, nil).body), "Race me at")
}

func TestAGuesserLearnsNothingAndLocksNobodyOutOfTheirRoom(t *testing.T) {
	t.Parallel()
	s, options := storetest.Embedded(t), Options{TrustedProxies: []string{loopback}}
	n, other := startNode(t, s, options), startNode(t, s, options)
	secret := stranger(t, n.url).from("192.0.2.1").signUp("Eve").createRoom(shikaku)
	ann, bob := n.meet(t, shikaku)
	class := ann.state.Code

	for _, url := range []string{n.url, other.url} {
		guesser := stranger(t, url)
		for i := range 300 {
			path := fmt.Sprintf([]string{"/api/rooms/%s", "/api/rooms/%s/ws?watch=1", "/r/%s", "/watch/%s"}[i%4], wrongCode(i))
			if r := guesser.call("GET", path, nil); r.status == http.StatusTooManyRequests {
				t.Fatalf("guess %d was refused", i)
			}
		}
	}
	for _, u := range []*user{stranger(t, n.url), bob.user} {
		for _, path := range []string{"", "/ws?watch=1"} {
			u.limited("GET", "/api/rooms/"+secret+path, nil, "too_many_guesses", "address is 300")
			if right, wrong := u.call("GET", "/api/rooms/"+secret+path, nil), u.call("GET", "/api/rooms/"+wrongCode(999)+path, nil); string(right.body) != string(wrong.body) {
				t.Errorf("a right code gave %s and a wrong one %s", right.body, wrong.body)
			}
		}
		if u.previews(secret) || !u.previews(class) {
			t.Errorf("previews: %v of another's room, %v of the class's", u.previews(secret), u.previews(class))
		}
	}

	newUser(t, n.url, "Late").join(strings.ToLower(class[:3] + "-" + class[3:]))
	ann.join(ann.createRoom(shikaku))
	bob.url = other.url // which has never seen this address in the room
	bob.ok("GET", "/api/rooms/"+class, nil, new(wire.Room))
	bob.join(class)
	n.clock.Advance(5 * time.Second)
	ann.join(secret)
}

func TestTyposCostAClassroomLittle(t *testing.T) {
	t.Parallel()
	n := startNode(t, storetest.Embedded(t), Options{TrustedProxies: []string{loopback}})
	code := stranger(t, n.url).from("192.0.2.1").signUp("Teacher").createRoom(shikaku)
	clumsy, others := newUser(t, n.url, "Ann"), stranger(t, n.url)
	for i := range 310 {
		clumsy.previews(wrongCode(i))
		others.fails("GET", "/api/rooms/"+wrongCode(999), nil, 404, "no_room", "code") // wrong on the whiteboard
	}
	clumsy.limited("GET", "/api/rooms/"+code, nil, "too_many_guesses", "one player is 20")
	others.watch(code)
	clumsy.join(code)
}

func TestARightGuessAmongTooManyAtOnceIsRefused(t *testing.T) {
	n, guesser := embeddedNode(t), limits.Caller{Address: loopback}
	err := n.access.LookUpRoom(guesser, "ACD347", func(string) error {
		for i := range 300 { // the others are answered first
			_ = n.limits.Codes.Miss(guesser, wrongCode(i))
		}
		return nil
	})
	if err == nil || failure.Explain(err).Body.Code != "too_many_guesses" {
		t.Errorf("got %v", err)
	}
}

func TestAListedRaceAndOnesOwnMatchAreNoGuesses(t *testing.T) {
	n := startNode(t, storetest.Embedded(t), Options{TrustedProxies: []string{loopback}})
	for i := range 300 {
		_ = n.limits.Codes.Miss(limits.Caller{Address: "192.0.2.1"}, wrongCode(i))
		_ = n.limits.Codes.Miss(limits.Caller{Address: "192.0.2.2"}, wrongCode(i))
	}
	ann, bob := n.matchUp(t, "heyawake")
	bob.from("192.0.2.1").join(bob.state.Code)

	viewer := stranger(t, n.url).from("192.0.2.2")
	viewer.limited("GET", "/api/rooms/"+ann.state.Code, nil, "too_many_guesses", "300")
	viewer.ok("GET", "/api/live", nil, new(wire.Live))
	viewer.watch(ann.state.Code)
}
