// Package client calls a Gridrace server as docs/protocol.md describes, for the load and fault tools.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/server/wire"
)

// Client is a value: copy it to act as another player, or through another node.
type Client struct {
	URL   string       // of the server, with no slash at its end
	Token string       // empty for a caller with no identity
	HTTP  *http.Client // default: http.DefaultClient
}

// Error is a request that the server refused.
type Error struct {
	Status                int
	Code, Reason, Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%d %s: %s", e.Status, e.Code, e.Message) }

// Do sends body, unless it is nil, and decodes the answer into reply, unless that is nil.
func (c Client) Do(ctx context.Context, method, path string, body, reply any) error {
	var sent bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&sent).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, &sent)
	if err != nil {
		return err
	}
	request.Header = c.header()
	request.Header.Set("Content-Type", "application/json")
	if c.HTTP == nil {
		c.HTTP = http.DefaultClient
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return refusal(response)
	}
	data, err := io.ReadAll(response.Body)
	if err != nil || reply == nil {
		return err
	}
	return json.Unmarshal(data, reply)
}

func (c Client) header() http.Header {
	if c.Token == "" {
		return http.Header{}
	}
	return http.Header{"Authorization": {"Bearer " + c.Token}}
}

func refusal(response *http.Response) error {
	var body wire.Error
	_ = json.NewDecoder(response.Body).Decode(&body) // a proxy's refusal has only a status
	return &Error{response.StatusCode, body.Code, body.Reason, body.Message}
}

// NewPlayer makes a player, and returns a client that acts as them.
func (c Client) NewPlayer(ctx context.Context, name string) (Client, wire.Identity, error) {
	var session wire.Session
	err := c.Do(ctx, http.MethodPost, "/api/players", wire.Name{Name: name}, &session)
	c.Token = session.Token
	return c, session.Player, err
}

// CreateRoom makes a private room with the caller as host.
func (c Client) CreateRoom(ctx context.Context, room wire.NewRoom) (code string, err error) {
	var made wire.Room
	err = c.Do(ctx, http.MethodPost, "/api/rooms", room, &made)
	return made.Code, err
}

// Dial opens a socket that takes a seat in a room, or watches. ctx bounds only the handshake.
func (c Client) Dial(ctx context.Context, code string, watch bool) (*websocket.Conn, error) {
	path := "/api/rooms/" + code + "/ws"
	if watch {
		path += "?watch=1"
	}
	return c.dial(ctx, path)
}

// DialEvent opens the socket that follows an event. ctx bounds only the handshake.
func (c Client) DialEvent(ctx context.Context, code string) (*websocket.Conn, error) {
	return c.dial(ctx, "/api/events/"+code+"/ws")
}

func (c Client) dial(ctx context.Context, path string) (*websocket.Conn, error) {
	ws, response, err := websocket.Dial(ctx, c.URL+path, &websocket.DialOptions{HTTPClient: c.HTTP, HTTPHeader: c.header()}) //nolint:bodyclose // Dial closes it
	if err != nil && response != nil && response.StatusCode >= http.StatusMultipleChoices {
		return nil, refusal(response)
	}
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(16 << 20) // a state holds every board, and all of one's own moves
	return ws, nil
}

// TypeOf finds a socket message's type without decoding it, since simulated players ignore most messages.
func TypeOf(message []byte) string { return FirstString(message, "type") }

// FirstString finds the value of the first field with a name, which must be a string that has no escapes.
func FirstString(message []byte, name string) string {
	_, rest, _ := bytes.Cut(message, []byte(`"`+name+`":"`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}
