package upgrade

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/server/wire"
)

// wantSameError compares two failed replies. The code makes sure that they fail for the intended reason.
func (p pair) wantSameError(t *testing.T, what, code string, released, current reply) {
	t.Helper()
	if got := decode[wire.Error](t, released.body); got.Code != code {
		t.Errorf("%s: released answers %d %s, want the code %s", what, released.status, released.body, code)
	}
	describe := func(r reply) object {
		return object{
			"status": r.status, "body": decode[object](t, r.body),
			"Content-Type": r.header.Get("Content-Type"), "Allow": r.header.Get("Allow"),
			"WWW-Authenticate": r.header.Get("WWW-Authenticate"),
			"has Retry-After":  r.header.Get("Retry-After") != "",
		}
	}
	p.compare(t, what, describe(released), describe(current))
}

func TestTwoReleasesRefuseARequestInTheSameWords(t *testing.T) {
	forEachRelease(t, func(t *testing.T, p pair) {
		avoidMidnight()
		released, current := p.serveBoth(t)
		for code, requests := range badRequests(released) {
			for _, r := range requests {
				what := fmt.Sprintf("%s %.60s from %s", r.line, r.body, r.from.name)
				p.wantSameError(t, what, code, released.send(r), current.send(r))
			}
		}
	})
}

// badRequests stores what they need, and lists them by the code that they are refused with.
func badRequests(n *node) map[string][]request {
	ann, bob, banned, deleted := n.newPlayer("Ann"), n.newPlayer("Bob"), n.newPlayer("Banned"), n.newPlayer("Deleted")
	forged := player{name: "a forger", token: "not.a.token"}
	n.admin("ban", banned.id)
	call[object](n, deleted, "DELETE /api/session", "")

	lobby := "/api/rooms/" + n.newRoom(ann, `{"kind":"shikaku"}`)
	attempt := n.enter(n.newAttempt(ann), ann)
	attempt.host().send(start)
	attempt.finish()
	daily := "/api/rooms/" + attempt.code
	replay := "/api/replays/" + attempt.host().state.Replay

	r := func(from player, line, body string) request { return request{from: from, line: line, body: body} }
	room := func(body string) request { return r(ann, "POST /api/rooms", body) }
	otherSite := http.Header{"Origin": {"https://elsewhere.example"}}
	longName := `{"name":"` + strings.Repeat("n", 25) + `"}`

	return map[string][]request{
		"bad_request": {
			room(`{`), room(`[]`), room(`"text"`), room(`{"kind":"shikaku"} more`),
			room(`{"kind":7}`), room(`{"size":"big"}`), room(`{"size":1.5}`), room(`{"listed":"yes"}`),
			r(stranger, "POST /api/players", `{"name":7}`),
			r(ann, "PATCH /api/session", `name`),
			r(stranger, "POST /api/session/claim", `{"secret":7}`),
			r(ann, "POST /api/match", `{"kind":[]}`),
			r(ann, "POST /api/daily/shikaku?number=0", ""),
			r(ann, "GET /api/daily/shikaku/leaderboard?number=x", ""),
			r(ann, "POST "+replay+"/ghost", `{"run":1}`),
			r(ann, "POST "+replay+"/ghost", `{"run":-1}`),
			r(ann, "POST "+replay+"/ghost", `{"run":"first"}`),
			r(ann, "GET "+lobby+"/ws", ""), // no upgrade to a WebSocket
		},
		"bad_name": {
			r(stranger, "POST /api/players", longName),
			r(ann, "PATCH /api/session", longName),
			r(ann, "PATCH /api/session", `{"name":" "}`),
			r(ann, "PATCH /api/session", ""),
		},
		"bad_settings": {
			room(""), room(`{"kind":"chess"}`),
			room(`{"kind":"heyawake","size":4}`), room(`{"kind":"heyawake","size":99}`), // other kinds have gained sizes
			room(`{"kind":"shikaku","limitSeconds":9}`), room(`{"kind":"shikaku","limitSeconds":7201}`),
			room(`{"kind":"shikaku","hintSeconds":-1}`), room(`{"kind":"shikaku","hintSeconds":601}`),
			room(`{"kind":"shikaku","bestOf":4}`),
			r(ann, "POST /api/match", `{"kind":"chess"}`),
		},
		"bad_puzzle": {
			room(`{"puzzle":" "}`), room(`{"puzzle":"hello"}`), room(`{"puzzle":7}`),
			room(`{"puzzle":"https://puzz.link/p?nurikabe/3/2/2j4"}`),
			room(`{"puzzle":"shikaku/99/99/4"}`),
			room(`{"puzzle":"{\"kind\":"}`),
			room(`{"puzzle":{"kind":"chess"}}`), room(`{"puzzle":{"kind":"shikaku"}}`),
			room(`{"puzzle":{"kind":"shikaku","width":2,"height":2,"clues":[[5,5,4]]}}`),
			room(`{"puzzle":{"kind":"shikaku","width":2,"height":2,"clues":[[0,0,3]]}}`),                // no solution
			room(`{"puzzle":{"kind":"shikaku","width":2,"height":2,"clues":[[0,0,2],[1,1,2]]}}`),        // two
			room(`{"puzzle":{"kind":"heyawake","width":2,"height":1,"rooms":[[0,0]],"clues":{"0":0}}}`), // the empty board
		},
		"unauthorized": {
			r(stranger, "POST /api/rooms", ""), r(forged, "POST /api/rooms", ""), r(deleted, "POST /api/rooms", ""),
			r(forged, "POST /api/session", ""), r(stranger, "PATCH /api/session", ""), r(stranger, "DELETE /api/session", ""),
			r(stranger, "POST /api/session/transfer", ""), r(stranger, "POST /api/match", ""),
			r(stranger, "POST /api/daily/shikaku", ""), r(stranger, "POST "+replay+"/ghost", ""),
			r(stranger, "GET "+lobby+"/ws", ""),
		},
		"banned": {
			r(banned, "POST /api/rooms", ""), r(banned, "PATCH /api/session", ""), r(banned, "POST /api/session/transfer", ""),
			r(banned, "POST /api/match", ""), r(banned, "POST /api/daily/shikaku", ""),
			r(banned, "GET "+lobby, ""), r(banned, "GET "+lobby+"/ws", ""),
		},
		"cross_origin": {
			{from: ann, line: "POST /api/rooms", header: otherSite},
			{from: ann, line: "GET " + lobby + "/ws", header: otherSite},
		},
		"spoiler": {
			r(bob, "GET "+daily, ""), r(stranger, "GET "+daily+"/ws?watch=1", ""),
			r(bob, "GET "+replay, ""), r(bob, "POST "+replay+"/ghost", ""),
		},
		"no_room": {
			r(ann, "GET /api/rooms/AAAAAA", ""), r(ann, "GET /api/rooms/no-code", ""), r(ann, "GET /api/rooms/AAAAAA/ws", ""),
		},
		"no_daily": {
			r(ann, "POST /api/daily/chess", ""), r(ann, "POST /api/daily/shikaku?number=999999", ""),
			r(ann, "GET /api/daily/chess/leaderboard", ""), r(ann, "GET /api/daily/shikaku/leaderboard?number=999999", ""),
		},
		"no_replay":   {r(ann, "GET /api/replays/NONE", ""), r(ann, "POST /api/replays/NONE/ghost", "")},
		"no_player":   {r(ann, "GET /api/players/NONE", ""), r(ann, "GET /api/players/"+deleted.id, "")},
		"no_transfer": {r(stranger, "POST /api/session/claim", `{"secret":"NONE"}`), r(stranger, "POST /api/session/claim", "")},
		"not_found":   {r(ann, "GET /api/nothing", ""), r(ann, "GET /api/ratings/chess", "")},
		"bad_method": {
			r(ann, "GET /api/rooms", ""), r(ann, "GET /api/session", ""), r(ann, "DELETE "+lobby, ""), r(ann, "POST /healthz", ""),
		},
		"too_large": {room(strings.Repeat(" ", 64<<10+1))},
	}
}
