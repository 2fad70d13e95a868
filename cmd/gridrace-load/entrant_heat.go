package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/cmd/internal/client"
)

// heatSeat is an entrant's stay in one heat, from the countdown to its result.
type heatSeat struct {
	*entrant
	round *eventRound
	room  string
	ws    *websocket.Conn
	ctx   context.Context // ends when they leave

	// Only the socket's reader uses these.
	seated     bool
	revealedAt time.Time
	moves      int // how many solve the puzzle; 0 before the reveal
	acked      int
}

// take makes the two requests that the page makes before a room's socket, and then stays until the result.
func (s *heatSeat) take() (err error) {
	ctx, leave := context.WithCancel(s.event.ctx)
	defer leave()
	s.ctx = ctx
	if err := s.api.Do(ctx, http.MethodPost, "/api/session", nil, nil); err != nil {
		return err
	}
	if err := s.api.Do(ctx, http.MethodGet, "/api/rooms/"+s.room, nil, nil); err != nil {
		return err
	}
	s.ws, err = s.api.Dial(ctx, s.room, false)
	if err != nil {
		return err
	}
	return s.event.readAll(s.ws, s.onMessage)
}

func (s *heatSeat) onMessage(data []byte, now time.Time) error {
	switch client.TypeOf(data) {
	case "state":
		return s.onState(data, now)
	case "ack":
		s.acked++
		s.round.acks.add(now.Sub(s.due(s.acked)))
		if s.acked == s.moves {
			s.round.noteSolve(s.id)
		}
	case "error":
		return fmt.Errorf("the server refused a move: %s", data) // one that is too late follows the result
	}
	return nil
}

func (s *heatSeat) onState(data []byte, now time.Time) error {
	phase := client.FirstString(data, "phase")
	if !s.seated {
		s.seated = true
		s.round.seated.add(now)
		if phase != "racing" {
			s.round.seatedEarly.add(now)
		}
	}
	switch {
	case phase == "finished":
		s.round.noteResult(s.room, data)
		s.round.finished.add(now)
		return errDone
	case phase == "racing" && s.moves == 0:
		s.round.revealed.add(now)
		moves, err := s.round.scriptFor(s.ctx, data, int(s.event.solveTime(s.share).Seconds()))
		if err != nil {
			return err
		}
		s.revealedAt = now
		s.moves = moves.left
		s.event.running.Go(func() { s.play(moves) })
	}
	return nil
}

// due is when a move is to be made. The first is number 1, and the last solves the puzzle.
func (s *heatSeat) due(n int) time.Time {
	return s.revealedAt.Add(s.event.solveTime(s.share) * time.Duration(n) / time.Duration(s.moves))
}

// play does not wait for acknowledgements.
func (s *heatSeat) play(moves *script) {
	for n := 1; moves.left > 0 && sleep(s.ctx, time.Until(s.due(n))) == nil; n++ {
		command := fmt.Appendf(nil, `{"type":"move","n":%d,"race":1,"move":%s}`, n, moves.next().move)
		if moves.left == 0 && !s.round.cutShort {
			s.round.endings.add(time.Now())
		}
		_ = s.ws.Write(context.Background(), websocket.MessageText, command) // if the socket is lost, its reader says so
	}
}
