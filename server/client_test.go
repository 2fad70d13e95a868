package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/internal/apitest"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/wire"
)

// hangTimeout only turns a hang into a failure.
const hangTimeout = 30 * time.Second

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// user is a program that plays over the network. It records all that it is sent, and checks its traffic
// against the OpenAPI description and the socket schema.
type user struct {
	wire.Identity
	t        *testing.T
	url      string
	token    string
	header   http.Header // sent with every request
	client   *http.Client
	received []string
}

func stranger(t *testing.T, url string) *user {
	return &user{t: t, url: url, header: http.Header{}, client: http.DefaultClient}
}

func newUser(t *testing.T, url, name string) *user { return stranger(t, url).signUp(name) }

func (u *user) signUp(name string) *user {
	var session wire.Session
	u.ok("POST", "/api/players", wire.Name{Name: name}, &session)
	u.Identity, u.token = session.Player, session.Token
	return u
}

func (u *user) headers() http.Header {
	h := u.header.Clone()
	if u.token != "" {
		h.Set("Authorization", "Bearer "+u.token)
	}
	return h
}

// encoded passes a string on as it is, so that a test can send what is not JSON.
func encoded(v any) []byte {
	if s, ok := v.(string); ok {
		return []byte(s)
	}
	return convert.JSON(v)
}

type reply struct {
	status int
	header http.Header
	body   []byte
}

// conforms fails the test if traffic is not as the descriptions say.
func (u *user) conforms(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Error(err)
	}
}

func (u *user) call(method, path string, body any) reply {
	u.t.Helper()
	e := u.callUnchecked(method, path, body)
	u.conforms(described().Check(e))
	return reply{e.Response.StatusCode, e.Response.Header, e.ResponseBody}
}

// callUnchecked is for a request that is outside the description on purpose, and may succeed all the same.
func (u *user) callUnchecked(method, path string, body any) apitest.Exchange {
	u.t.Helper()
	req := must(http.NewRequest(method, u.url+path, bytes.NewReader(encoded(body))))
	req.Header, req.Close = u.headers(), true
	res, err := u.client.Do(req)
	if err != nil {
		u.t.Fatal(err)
	}
	defer res.Body.Close()
	data := must(io.ReadAll(res.Body))
	u.received = append(u.received, string(data))
	return apitest.Exchange{Request: res.Request, RequestBody: encoded(body), Response: res, ResponseBody: data}
}

func (u *user) ok(method, path string, body, into any) http.Header {
	u.t.Helper()
	r := u.call(method, path, body)
	if r.status != http.StatusOK || json.Unmarshal(r.body, into) != nil {
		u.t.Fatalf("%s %s: %d %s", method, path, r.status, r.body)
	}
	return r.header
}

func (u *user) fails(method, path string, body any, status int, code, mentions string) {
	u.t.Helper()
	var e wire.Error
	if r := u.call(method, path, body); r.status != status || json.Unmarshal(r.body, &e) != nil || e.Code != code || !strings.Contains(e.Message, mentions) {
		u.t.Errorf("%s %s %.80s: %d %s; want %d %s, mentioning %q", method, path, encoded(body), r.status, r.body, status, code, mentions)
	}
}

func (u *user) createRoom(settings wire.Settings) string {
	var room wire.Room
	u.ok("POST", "/api/rooms", settings, &room)
	return room.Code
}

// tab is one WebSocket of a user's.
type tab struct {
	*user
	ws     *websocket.Conn
	socket apitest.Socket
	state  wire.State // the latest
}

func (u *user) join(code string) *tab  { return u.open(code + "/ws") }
func (u *user) watch(code string) *tab { return u.open(code + "/ws?watch=1") }

func (u *user) open(path string) *tab {
	u.t.Helper()
	c := u.dial("/api/rooms/" + path)
	c.expect("state", nil)
	return c
}

func (u *user) dial(path string, subprotocols ...string) *tab {
	u.t.Helper()
	options := &websocket.DialOptions{HTTPClient: u.client, HTTPHeader: u.headers(), Subprotocols: subprotocols}
	ws, res, err := websocket.Dial(u.t.Context(), u.url+path, options) //nolint:bodyclose // Dial does
	if err != nil {
		u.t.Fatal(err)
	}
	ws.SetReadLimit(-1)
	u.t.Cleanup(func() { _ = ws.CloseNow() })
	u.conforms(described().Check(apitest.Exchange{Request: res.Request, Response: res}))
	return &tab{user: u, ws: ws, socket: described().SocketOf(res.Request)}
}

func (c *tab) send(message any) {
	c.t.Helper()
	c.conforms(described().Sent(c.socket, encoded(message)))
	c.sendUnchecked(message)
}

// sendUnchecked is for a message that may be malformed on purpose.
func (c *tab) sendUnchecked(message any) {
	c.t.Helper()
	if err := c.ws.Write(c.t.Context(), websocket.MessageText, encoded(message)); err != nil {
		c.t.Fatal(err)
	}
}

func (c *tab) read() (kind string, data []byte, err error) {
	ctx, cancel := context.WithTimeout(c.t.Context(), hangTimeout)
	defer cancel()
	_, data, err = c.ws.Read(ctx)
	if err != nil {
		return "", nil, err
	}
	c.received = append(c.received, string(data))
	c.conforms(described().Received(c.socket, data))
	var head struct{ Type string }
	err = json.Unmarshal(data, &head)
	if head.Type == "state" {
		c.state = wire.State{}
		err = json.Unmarshal(data, &c.state)
	}
	return head.Type, data, err
}

// expect reads up to the next message of a type. An error that was not expected fails the test.
func (c *tab) expect(kind string, into any) {
	c.t.Helper()
	for {
		got, data, err := c.read()
		if err == nil && got == kind && into != nil {
			err = json.Unmarshal(data, into)
		}
		if err != nil || got == "error" && kind != "error" {
			c.t.Fatalf("%s, waiting for %s: %v %s", c.Name, kind, err, data)
		}
		if got == kind {
			return
		}
	}
}

func (c *tab) until(ok func(wire.State) bool) {
	c.t.Helper()
	for !ok(c.state) {
		c.expect("state", nil)
	}
}

func (c *tab) await(phase wire.Phase) {
	c.t.Helper()
	c.until(func(s wire.State) bool { return s.Phase == phase })
}

func (c *tab) refused(message any, code string) wire.Refusal {
	c.t.Helper()
	var r wire.Refusal
	c.sendUnchecked(message)
	c.expect("error", &r)
	if r.Code != code || r.Message == "" {
		c.t.Errorf("%s gave %+v, want %s", encoded(message), r, code)
	}
	return r
}

func (c *tab) closedWith(code websocket.StatusCode) {
	c.t.Helper()
	for {
		if _, _, err := c.read(); err != nil {
			if websocket.CloseStatus(err) != code {
				c.t.Fatalf("closed with %v, want %d", err, code)
			}
			return
		}
	}
}

func moveMessage(n int, move any) wire.Command {
	return wire.Command{Type: "move", N: n, Move: encoded(move)}
}

// play sends moves numbered from n, and returns the last one's ack.
func (c *tab) play(n int, moves ...game.Move) (ack wire.Ack) {
	c.t.Helper()
	for i, move := range moves {
		c.send(moveMessage(n+i, move))
		c.expect("ack", &ack)
		if ack.N != n+i {
			c.t.Fatalf("move %d was acknowledged as %d", n+i, ack.N)
		}
	}
	return ack
}

func (c *tab) puzzle() game.Puzzle { return must(kinds.Decode(c.state.Puzzle)) }

func (c *tab) solution() game.Solution {
	verdict, solution := c.puzzle().Solve(c.t.Context())
	if verdict != game.Unique {
		c.t.Fatalf("the verdict on %s is %s", c.state.Puzzle, verdict)
	}
	return solution
}

// boardAfter is the JSON of the board that the moves make.
func (c *tab) boardAfter(moves []game.Move) string {
	play := game.NewPlay(c.puzzle())
	for _, move := range moves {
		play = play.Apply(move)
	}
	return string(convert.JSON(play.Board()))
}
