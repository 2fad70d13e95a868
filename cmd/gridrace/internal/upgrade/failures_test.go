package upgrade

import (
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

// An open tab of a released client knows an outage by the words of its message.
func TestTwoReleasesReportAnOutageInTheSameWords(t *testing.T) {
	forEachRelease(t, func(t *testing.T, p pair) {
		released, current := p.serveBoth(t)
		ann := released.newPlayer("Ann")
		code := released.newRoom(ann, `{"kind":"shikaku"}`)
		released.store.redis.Kill()
		for _, r := range []request{
			{line: "GET /readyz"},
			{line: "POST /api/players"},
			{line: "GET /api/rooms/" + code},
			{line: "GET /api/live"},
			{line: "POST /api/rooms", from: ann, body: `{"kind":"shikaku"}`},
		} {
			p.wantSameError(t, r.line, "unavailable", released.send(r), current.send(r))
		}
	})
}

func TestTwoReleasesReportAnUnreadableRoomInTheSameWords(t *testing.T) {
	forEachRelease(t, func(t *testing.T, p pair) {
		released, current := p.serveBoth(t)
		redis := openRedis(t, released.store)
		for code, entry := range map[string]string{"AAAAAA": `not JSON`, "CCCCCC": `{"v":999,"events":[]}`} {
			_, err := redis.Append(t.Context(), "room:"+code, store.Position{}, []byte(entry), time.Hour)
			check(t, err)
			r := request{line: "GET /api/rooms/" + code}
			p.wantSameError(t, entry, "room_unreadable", released.send(r), current.send(r))
		}
	})
}

func TestTwoReleasesReportALimitInTheSameWords(t *testing.T) {
	forEachRelease(t, func(t *testing.T, p pair) {
		released, current := p.serveBoth(t, "--rate-limits=true")
		ann := released.newPlayer("Ann")
		code := released.newRoom(ann, `{"kind":"shikaku"}`)
		for range 32 {
			released.watch(ann, code)
			current.watch(ann, code)
		}
		oneMore := request{from: ann, line: "GET /api/rooms/" + code}
		p.wantSameError(t, "sockets", "too_many_sockets", released.send(oneMore), current.send(oneMore))

		bob := released.newPlayer("Bob")
		for _, limit := range []struct{ code, line string }{
			{"too_many_rooms", "POST /api/rooms"},
			{"too_many_transfers", "POST /api/session/transfer"},
			{"too_many_guesses", "POST /api/session/claim"},
			{"too_many_guesses", "GET /api/rooms/{code}"},
			{"too_many_players", "POST /api/players"},
		} {
			p.wantSameError(t, limit.line, limit.code, exhaust(released, bob, limit.line), exhaust(current, bob, limit.line))
		}
	})
}

var waitingTime = regexp.MustCompile(`try again in \d+ s`)

// exhaust repeats a request until a limit refuses it, and returns that reply less the time to wait.
// A {code} in the request is a new wrong room code each time.
func exhaust(n *node, from player, line string) reply {
	n.t.Helper()
	for range 2000 {
		got := n.send(request{from: from, line: strings.Replace(line, "{code}", randomCode(), 1)})
		if got.status == http.StatusTooManyRequests {
			got.body = waitingTime.ReplaceAll(got.body, []byte("try again in N s"))
			return got
		}
	}
	n.t.Fatalf("%s never limits %s", n.program.name, line)
	return reply{}
}

func randomCode() string {
	const letters = "ACDEFHJKMNPRTWXY3479"
	code := make([]byte, 6)
	for i := range code {
		code[i] = letters[rand.IntN(len(letters))]
	}
	return string(code)
}
