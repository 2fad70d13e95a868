package upgrade

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/server/wire"
)

// player is an identity, which is good on every node of its store.
type player struct {
	id, name, token string
}

// stranger has no token.
var stranger = player{name: "a stranger"}

type request struct {
	from   player
	line   string // the method and the path, such as "GET /api/live"
	body   string
	header http.Header
}

type reply struct {
	status int
	header http.Header
	body   []byte
}

// try is safe to call from any goroutine.
func (n *node) try(r request) (reply, error) {
	ctx, cancel := context.WithTimeout(n.t.Context(), timeout)
	defer cancel()
	method, path, _ := strings.Cut(r.line, " ")
	sent, err := http.NewRequestWithContext(ctx, method, n.process.URL()+path, strings.NewReader(r.body))
	if err != nil {
		return reply{}, err
	}
	if r.header != nil {
		sent.Header = r.header.Clone()
	}
	if r.from.token != "" {
		sent.Header.Set("Authorization", "Bearer "+r.from.token)
	}
	response, err := http.DefaultClient.Do(sent)
	if err != nil {
		return reply{}, fmt.Errorf("%s: %w", n.program.name, err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return reply{status: response.StatusCode, header: response.Header, body: body}, err
}

// send returns the reply, whatever its status.
func (n *node) send(r request) reply {
	n.t.Helper()
	got, err := n.try(r)
	check(n.t, err)
	return got
}

// call returns the decoded reply to a request that must succeed.
func call[T any](n *node, from player, line, body string) T {
	n.t.Helper()
	got := n.send(request{from: from, line: line, body: body})
	if got.status != http.StatusOK {
		n.t.Fatalf("%s answers %s from %s with %d %s", n.program.name, line, from.name, got.status, got.body)
	}
	return decode[T](n.t, got.body)
}

func get[T any](n *node, from player, path string) T {
	n.t.Helper()
	return call[T](n, from, "GET "+path, "")
}

func decode[T any](t *testing.T, data []byte) T {
	t.Helper()
	var value T
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("cannot decode %s: %v", data, err)
	}
	return value
}

func (n *node) newPlayer(name string) player {
	n.t.Helper()
	session := call[wire.Session](n, stranger, "POST /api/players", fmt.Sprintf(`{"name":%q}`, name))
	return player{id: session.Player.ID, name: name, token: session.Token}
}

func (n *node) profile(p player) wire.Profile {
	n.t.Helper()
	return get[wire.Profile](n, p, "/api/players/"+p.id)
}

// newRoom returns the code of a private room.
func (n *node) newRoom(host player, settings string) string {
	n.t.Helper()
	return call[wire.Room](n, host, "POST /api/rooms", settings).Code
}

// newAttempt returns the code of a player's room for today's Shikaku.
func (n *node) newAttempt(p player) string {
	n.t.Helper()
	return call[wire.Code](n, p, "POST /api/daily/shikaku", "").Code
}

// newMatch queues two players for Shikaku, each on their own node, and returns their room's code.
func newMatch(nodeA *node, a player, nodeB *node, b player) string {
	t := nodeA.t
	t.Helper()
	const body = `{"kind":"shikaku"}`
	var replyA reply
	done := make(chan error, 1)
	go func() {
		var err error
		replyA, err = nodeA.try(request{from: a, line: "POST /api/match", body: body})
		done <- err
	}()
	code := call[wire.Code](nodeB, b, "POST /api/match", body).Code
	check(t, <-done)
	if decode[wire.Code](t, replyA.body).Code != code {
		t.Fatalf("%s was matched into %s, and %s was told %s", b.name, code, a.name, replyA.body)
	}
	return code
}
