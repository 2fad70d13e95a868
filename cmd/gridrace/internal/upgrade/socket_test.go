package upgrade

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/server/wire"
)

// socket is a connection to a room. Its fields change only while the test waits on it.
type socket struct {
	t      *testing.T
	node   *node
	player player
	ws     *websocket.Conn
	frames chan []byte
	closed error // why frames was closed

	first    json.RawMessage      // the first state, which alone holds the player's moves
	state    wire.State           // the latest
	lanes    map[string]wire.Lane // the latest progress message about each player, by id
	audience int
	moves    int // the number of the player's last stored move
}

func (n *node) join(p player, code string) *socket {
	n.t.Helper()
	return n.dial(p, code, false)
}

func (n *node) watch(p player, code string) *socket {
	n.t.Helper()
	return n.dial(p, code, true)
}

func (n *node) dial(p player, code string, watch bool) *socket {
	n.t.Helper()
	ws, err := client.Client{URL: n.process.URL(), Token: p.token}.Dial(n.t.Context(), code, watch)
	if err != nil {
		n.t.Fatalf("%s does not let %s into %s: %v", n.program.name, p.name, code, err)
	}
	s := &socket{t: n.t, node: n, player: p, ws: ws, frames: make(chan []byte, 4096), lanes: map[string]wire.Lane{}}
	go s.read()
	s.first = s.next("state")
	return s
}

// read runs until the socket closes or the test ends. Reading also answers the server's pings.
func (s *socket) read() {
	defer close(s.frames)
	for {
		_, frame, err := s.ws.Read(s.t.Context())
		if err != nil {
			s.closed = err
			return
		}
		s.frames <- frame
	}
}

func (s *socket) String() string {
	return fmt.Sprintf("%s in %s on %s", s.player.name, s.state.Code, s.node.program.name)
}

func (s *socket) send(frame string) {
	s.t.Helper()
	check(s.t, s.ws.Write(s.t.Context(), websocket.MessageText, []byte(frame)))
}

// next returns the next message of a type. An error message that it meets first fails the test.
func (s *socket) next(wanted string) json.RawMessage {
	s.t.Helper()
	deadline := time.After(timeout)
	for {
		kind, frame := s.receive("a message of type "+wanted, deadline)
		if kind == wanted {
			return frame
		}
		if kind == "error" {
			s.t.Fatalf("%s waited for a message of type %s, and got %s", s, wanted, frame)
		}
	}
}

// await takes in messages until the condition holds. An error message fails the test.
func (s *socket) await(what string, condition func() bool) {
	s.t.Helper()
	deadline := time.After(timeout)
	for !condition() {
		kind, frame := s.receive(what, deadline)
		if kind == "error" {
			s.t.Fatalf("%s waited for %s, and got %s", s, what, frame)
		}
	}
}

func (s *socket) awaitPhase(phase wire.Phase) {
	s.t.Helper()
	s.await("the phase "+string(phase), func() bool { return s.state.Phase == phase })
}

func (s *socket) receive(what string, deadline <-chan time.Time) (kind string, frame []byte) {
	s.t.Helper()
	select {
	case frame, open := <-s.frames:
		if !open {
			s.t.Fatalf("%s waited for %s, and was closed: %v", s, what, s.closed)
		}
		kind := decode[struct{ Type string }](s.t, frame).Type
		s.apply(kind, frame)
		return kind, frame
	case <-deadline:
		state, _ := json.Marshal(s.state) // it was decoded from JSON
		s.t.Fatalf("%s timed out waiting for %s; the last state was %s", s, what, state)
		return "", nil
	}
}

func (s *socket) apply(kind string, frame []byte) {
	switch kind {
	case "state":
		s.state = decode[wire.State](s.t, frame)
		s.audience = s.state.Audience
		s.moves = s.state.You.N
	case "ack":
		s.moves = decode[wire.Ack](s.t, frame).N
	case "audience":
		s.audience = decode[wire.Audience](s.t, frame).Count
	case "progress":
		for _, lane := range decode[wire.Progress](s.t, frame).Players {
			s.lanes[lane.ID] = lane
		}
	}
}

// awaitClose discards messages until the socket closes, and returns why it did.
func (s *socket) awaitClose() error {
	s.t.Helper()
	deadline := time.After(timeout)
	for {
		select {
		case _, open := <-s.frames:
			if !open {
				return s.closed
			}
		case <-deadline:
			s.t.Fatalf("%s was not closed", s)
		}
	}
}

// seat is a player's entry in the latest state, or the zero value if they are not in the race.
func (s *socket) seat(id string) wire.Player {
	for _, seat := range s.state.Players {
		if seat.ID == id {
			return seat
		}
	}
	return wire.Player{}
}
