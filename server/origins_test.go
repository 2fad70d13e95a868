package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/limits"
)

const friend = "https://friend.example"

func nodeWithFriend(t *testing.T) *node {
	return startNode(t, storetest.Embedded(t), Options{Origins: []string{friend}})
}

// onPageOf sends the headers that a browser adds for a page of another site.
func (u *user) onPageOf(origin string) *user {
	u.header.Set("Origin", origin)
	u.header.Set("Sec-Fetch-Site", "cross-site")
	return u
}

func preflight(t *testing.T, url, origin, method, path string) reply {
	u := stranger(t, url).onPageOf(origin)
	u.header.Set("Access-Control-Request-Method", method)
	u.header.Set("Access-Control-Request-Headers", "authorization,content-type,gridrace-player")
	return u.call("OPTIONS", path, nil)
}

func TestANamedSiteReadsRepliesAndErrors(t *testing.T) {
	t.Parallel()
	n := nodeWithFriend(t)
	u := stranger(t, n.url).onPageOf(friend).signUp("Ann")
	replies := map[int]reply{
		200: u.call("POST", "/api/rooms", shikaku),
		400: u.call("POST", "/api/rooms", `{`),
		401: stranger(t, n.url).onPageOf(friend).call("POST", "/api/rooms", shikaku),
		404: u.call("GET", "/api/nothing", nil),
		405: u.call("DELETE", "/api/rooms", nil),
	}
	exhaust(t, n.limits.Rooms.Take, limits.Caller{Player: u.ID, Address: loopback})
	replies[429] = u.call("POST", "/api/rooms", shikaku)

	for status, r := range replies {
		if r.status != status || r.header.Get("Access-Control-Allow-Origin") != friend || r.header.Get("Vary") != "Origin" {
			t.Errorf("want %d, for the named site to read: got %d %v", status, r.status, r.header)
		}
		for _, name := range []string{"Retry-After", "Gridrace-Token", "Content-Disposition"} {
			if !strings.Contains(r.header.Get("Access-Control-Expose-Headers"), name) {
				t.Errorf("a %d does not expose %s", status, name)
			}
		}
		if r.header.Get("Access-Control-Allow-Credentials") != "" {
			t.Errorf("a %d lets the site read what the visitor's cookie gets", status)
		}
	}
}

func TestANamedSitePassesThePreflightOfEveryRoute(t *testing.T) {
	t.Parallel()
	n := nodeWithFriend(t)
	for _, route := range allRoutes() {
		method, path := route.MethodAndPath()
		r := preflight(t, n.url, friend, method, wildcard.ReplaceAllString(path, "1"))
		allowed := func(what string) string { return r.header.Get("Access-Control-Allow-" + what) }
		if r.status != http.StatusNoContent || allowed("Origin") != friend || allowed("Methods") != method || !strings.Contains(allowed("Headers"), "authorization") {
			t.Errorf("%s: %d %v", route.Pattern, r.status, r.header)
		}
	}
}

func TestNoOtherSiteGetsACORSHeader(t *testing.T) {
	t.Parallel()
	n := nodeWithFriend(t)
	check := func(url, origin string) {
		u := stranger(t, url).onPageOf(origin)
		u.fails("POST", "/api/players", nil, 403, "cross_origin", "--origins")
		for _, r := range []reply{u.call("GET", "/api/kinds", nil), u.call("POST", "/api/players", nil), preflight(t, url, origin, "POST", "/api/rooms")} {
			for name := range r.header {
				if strings.HasPrefix(name, "Access-Control-") {
					t.Errorf("%s got %s", origin, name)
				}
			}
			// Otherwise a cache could give this reply to the named site.
			if url == n.url && !strings.Contains(r.header.Get("Vary"), "Origin") {
				t.Errorf("a %d for %s does not vary by origin", r.status, origin)
			}
		}
	}
	for _, origin := range []string{"null", "http://friend.example", friend + ":8443", friend + ".other.example", "https://www.friend.example"} {
		check(n.url, origin)
	}
	check(embeddedNode(t).url, friend)
}

func TestASocketTakesItsTokenAsASubprotocol(t *testing.T) {
	t.Parallel()
	n := nodeWithFriend(t)
	ann := newUser(t, n.url, "Ann")
	path := "/api/rooms/" + ann.createRoom(shikaku) + "/ws"

	c := stranger(t, n.url).onPageOf(friend).dial(path, "gridrace", "bearer."+ann.token)
	c.expect("state", nil)
	if c.state.You.ID != ann.ID || c.state.You.Role != "player" || c.ws.Subprotocol() != "gridrace" {
		t.Errorf("with the subprotocol %q, the socket is %+v", c.ws.Subprotocol(), c.state.You)
	}

	forger := stranger(t, n.url).onPageOf(friend)
	forger.header.Set("Sec-WebSocket-Protocol", "gridrace, bearer.wrong")
	forger.fails("GET", path, nil, 401, "unauthorized", "")
}
