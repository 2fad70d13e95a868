package server

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/internal/logtest"
	"github.com/gridrace/gridrace/server/wire"
)

const loopback = "127.0.0.1"

// exhaust uses up an allowance without the work of making what it allows.
func exhaust(t *testing.T, take func(limits.Caller) error, c limits.Caller) {
	t.Helper()
	for range 5000 {
		if take(c) != nil {
			return
		}
	}
	t.Fatal("there is no limit")
}

func (u *user) limited(method, path string, body any, code, mentions string) {
	u.t.Helper()
	u.fails(method, path, body, http.StatusTooManyRequests, code, mentions)
	if wait := u.call(method, path, body).header.Get("Retry-After"); wait == "" || wait == "0" {
		u.t.Errorf("%s %s has Retry-After %q", method, path, wait)
	}
}

// from puts a user behind a proxy on the loopback address.
func (u *user) from(address string) *user {
	u.header.Set("X-Forwarded-For", address)
	return u
}

func TestEveryRouteThatMakesARoomSharesOneLimit(t *testing.T) {
	n := embeddedNode(t)
	ann := n.soloRace(t, shikaku)
	for range 60 {
		ann.createRoom(shikaku)
	}
	refused := func(u *user, whose string) {
		for path, body := range map[string]any{
			"/api/rooms": shikaku, "/api/match": wire.MatchRequest{Kind: "shikaku"},
			"/api/daily/shikaku?number=1": nil, "/api/replays/" + ann.state.Replay + "/ghost": nil,
		} {
			u.limited("POST", path, body, "too_many_rooms", whose)
		}
	}
	refused(ann.user, "one player is 60")
	ann.ok("POST", "/api/daily/shikaku", nil, new(wire.Code))

	bob := newUser(t, n.url, "Bob")
	bob.createRoom(shikaku)
	exhaust(t, n.limits.Rooms.Take, limits.Caller{Address: loopback})
	refused(bob, "address is 2000")
	n.clock.Advance(10 * time.Second)
	ann.createRoom(shikaku)
}

func TestNewPlayersAreLimitedByTheAddressThatATrustedProxyGives(t *testing.T) {
	logtest.Capture(t)
	n := startNode(t, storetest.Embedded(t), Options{TrustedProxies: []string{loopback}})
	ann := stranger(t, n.url).from("2001:db8::1").signUp("Ann")
	exhaust(t, n.limits.Players.Take, limits.Caller{Address: "2001:db8::/64"})
	for _, path := range []string{"/api/players", "/api/session"} {
		stranger(t, n.url).from("192.0.2.1, 2001:db8::2").limited("POST", path, nil, "too_many_players", "500")
	}
	ann.ok("POST", "/api/session", nil, new(wire.Session))
	stranger(t, n.url).from("2001:db8:0:1::1").signUp("Bob")

	direct := embeddedNode(t)
	exhaust(t, direct.limits.Players.Take, limits.Caller{Address: loopback})
	stranger(t, direct.url).from("192.0.2.1").limited("POST", "/api/players", nil, "too_many_players", "500")
}

func TestASocketTooManyIsRefusedWhereABrowserCanSeeIt(t *testing.T) {
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	code := ann.createRoom(shikaku)
	var last *tab
	for range 32 {
		last = ann.watch(code)
	}
	refused := func(u *user, whose string) {
		for _, path := range []string{"", "/ws"} {
			u.limited("GET", "/api/rooms/"+code+path+"?watch=1", nil, "too_many_sockets", whose)
		}
	}
	refused(ann, "one player is 32")
	_ = last.ws.CloseNow()
	eventually(t, "a free place", func() bool { return n.limits.Sockets.Held() == 31 })
	ann.join(code)

	exhaust(t, n.limits.Sockets.Acquire, limits.Caller{Address: loopback})
	refused(stranger(t, n.url), "address is 1000")
}

func TestWaitingQuickMatchesAreLimitedAndEndWithTheServer(t *testing.T) {
	n := embeddedNode(t)
	ann, match := newUser(t, n.url, "Ann"), wire.MatchRequest{Kind: "shikaku"}
	var waiting sync.WaitGroup
	for range 5 {
		tab := *ann
		tab.received = nil
		waiting.Go(func() { tab.fails("POST", "/api/match", match, 503, "unavailable", "stopping") })
	}
	eventually(t, "five to wait", func() bool { return n.limits.Matches.Held() == 5 })
	ann.limited("POST", "/api/match", match, "too_many_matches", "one player is 5")
	n.disconnectAll()
	waiting.Wait()
	if n.limits.Matches.Held() != 0 {
		t.Errorf("%d still count as waiting", n.limits.Matches.Held())
	}
}

func TestTransferLinksAndWrongSecretsAreLimited(t *testing.T) {
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	var offer wire.Transfer
	for range 20 {
		ann.ok("POST", "/api/session/transfer", nil, &offer)
		ann.fails("POST", "/api/session/claim", wire.Transfer{Secret: "wrong"}, 404, "no_transfer", "link")
	}
	ann.limited("POST", "/api/session/transfer", nil, "too_many_transfers", "20")
	ann.limited("POST", "/api/session/claim", offer, "too_many_guesses", "20")
	stranger(t, n.url).ok("POST", "/api/session/claim", offer, new(wire.Session)) // the refusal did not use it up
}

// The clock stands still, so no allowance refills.
func TestAClassroomBehindOneAddressMeetsNoLimit(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	teacher := newUser(t, n.url, "Teacher")
	codes := make([]string, 10)
	for i := range codes {
		codes[i] = teacher.createRoom(shikaku)
	}
	pupils := make([]*user, 100)
	together := func(act func(i int, u *user)) {
		var all sync.WaitGroup
		for i, u := range pupils {
			all.Go(func() { act(i, u) })
		}
		all.Wait()
		if t.Failed() {
			t.FailNow()
		}
	}
	connect := func(u *user, code string) {
		u.ok("GET", "/api/rooms/"+code, nil, new(wire.Room))
		u.join(code) // and the old socket is left hanging, as when the wireless drops
	}
	together(func(i int, _ *user) { pupils[i] = newUser(t, n.url, "") })
	together(func(i int, u *user) {
		u.fails("GET", "/api/rooms/"+wrongCode(i), nil, 404, "no_room", "code")
		u.fails("GET", "/api/rooms/"+wrongCode(100+i), nil, 404, "no_room", "code")
	})
	for range 4 {
		together(func(i int, u *user) { connect(u, codes[i%len(codes)]) })
		together(func(_ int, u *user) { u.createRoom(shikaku) })
	}
	var matches []<-chan string
	for _, u := range pupils {
		matches = append(matches, u.seekMatch("shikaku"))
	}
	waiting := func() (count int) {
		for _, match := range matches {
			count += 1 - len(match)
		}
		return count
	}
	// In a rush the last two can be in different queues, and meet only once a second has passed.
	eventually(t, "most matches", func() bool { return waiting() <= 2 })
	eventually(t, "the last match", func() bool {
		n.clock.Advance(10 * time.Millisecond)
		return waiting() == 0
	})
	together(func(i int, u *user) { connect(u, <-matches[i]) })
}

func TestTurningLimitsOffReachesTheRoutes(t *testing.T) {
	u := newUser(t, startNode(t, storetest.Embedded(t), Options{NoRateLimits: true}).url, "Ann")
	for i := range 61 {
		u.createRoom(shikaku)
		u.fails("GET", "/api/rooms/"+wrongCode(i), nil, 404, "no_room", "code")
	}
}
