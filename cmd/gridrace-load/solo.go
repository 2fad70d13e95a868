package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/server/wire"
)

// solo is a socket that is alone in its room. Unlike a player's, it is read only when a scenario asks.
type solo struct {
	ws         *websocket.Conn
	sent       int // moves
	acked      int
	largestAck int // in bytes
	buffer     bytes.Buffer
}

// soloMessage is as much of any message as a solo needs.
type soloMessage struct {
	Type, Code, Message string
	Phase               wire.Phase
	Race                int
	Replay              string
}

func dialSolo(ctx context.Context, api client.Client, code string, watch bool) (*solo, error) {
	ws, err := api.Dial(ctx, code, watch)
	if err != nil {
		return nil, err
	}
	return &solo{ws: ws}, nil
}

// startSolos makes players, each with a room of their own on an imported puzzle, and returns when all
// are racing. Their sockets are closed when the workload ends.
func (w *workload) startSolos(players int, puzzle json.RawMessage) ([]*solo, error) {
	solos := make([]*solo, players)
	for i := range solos {
		api, _, err := w.newClient(i).NewPlayer(w.ctx, "")
		if err != nil {
			return nil, err
		}
		code, err := api.CreateRoom(w.ctx, wire.NewRoom{Settings: wire.Settings{LimitSeconds: 7200}, Puzzle: puzzle})
		if err != nil {
			return nil, err
		}
		s, err := dialSolo(w.ctx, api, code, false)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(w.ctx, s.close)
		solos[i] = s
	}
	return solos, forEach(w.ctx, players, players, func(i int) error {
		_, err := solos[i].command(w.ctx, "start", "racing")
		return err
	})
}

func (s *solo) close() { _ = s.ws.CloseNow() }

// command sends a message that has only a type, and returns the first state in the given phase.
func (s *solo) command(ctx context.Context, name string, phase wire.Phase) (soloMessage, error) {
	if err := s.ws.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"type":%q}`, name)); err != nil {
		return soloMessage{}, err
	}
	return s.awaitPhase(ctx, phase)
}

func (s *solo) awaitPhase(ctx context.Context, phase wire.Phase) (soloMessage, error) {
	for {
		m, err := s.read(ctx)
		if err != nil || m.Phase == phase {
			return m, err
		}
	}
}

// send sends a move, and does not wait for its ack.
func (s *solo) send(ctx context.Context, move string) error {
	s.sent++
	return s.ws.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"type":"move","n":%d,"move":%s}`, s.sent, move))
}

// awaitAcks reads until every move that was sent is acknowledged.
func (s *solo) awaitAcks(ctx context.Context) error {
	for s.acked < s.sent {
		if _, err := s.read(ctx); err != nil {
			return err
		}
	}
	return nil
}

// play sends a move, and waits for its ack.
func (s *solo) play(ctx context.Context, move string) error {
	if err := s.send(ctx, move); err != nil {
		return err
	}
	return s.awaitAcks(ctx)
}

// read returns the next message, or a *client.Error if that is a refusal. An ack is only counted and
// measured, because decoding large ones would make the load slower than the server.
func (s *solo) read(ctx context.Context) (m soloMessage, err error) {
	ctx, cancel := context.WithTimeout(ctx, waitTimeout)
	defer cancel()
	_, frame, err := s.ws.Reader(ctx)
	if err != nil {
		return m, err
	}
	s.buffer.Reset()
	if _, err := s.buffer.ReadFrom(frame); err != nil {
		return m, err
	}
	data := s.buffer.Bytes()
	if bytes.HasPrefix(data, []byte(`{"type":"ack"`)) {
		s.acked++
		s.largestAck = max(s.largestAck, len(data))
		return soloMessage{Type: "ack"}, nil
	}
	if err := json.Unmarshal(data, &m); err != nil {
		return m, err
	}
	if m.Type == "error" {
		return m, &client.Error{Code: m.Code, Message: m.Message}
	}
	return m, nil
}
