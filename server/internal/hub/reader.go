package hub

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/metrics"
	"github.com/gridrace/gridrace/server/wire"
)

// A socket's commands are paced, not refused, so a client that resends a long backlog loses none.
const (
	commandsPerSecond = 50
	commandBurst      = 500
)

// session is a socket in its room.
type session struct {
	hub    *Hub
	socket *socket
	conn   *rooms.Conn
	slow   sync.WaitGroup // a command that is waiting for a puzzle or a hint
}

// read has the socket's commands carried out in order, until it closes.
//
// Each command gets a short-lived goroutine, so that the stacks of thousands of idle readers stay
// small. Carrying commands out on the reader took 1.15 times the memory, and made the 99th percentile
// of a move's latency 2.4 times as long (docs/performance.md).
func (s *session) read() {
	pace := rate.NewLimiter(commandsPerSecond, commandBurst)
	if s.hub.Unpaced {
		pace.SetLimit(rate.Inf)
	}
	var handling sync.WaitGroup
	defer s.slow.Wait()
	defer handling.Wait()
	for pace.Allow() || pace.Wait(s.socket.ctx) == nil {
		_, frame, err := s.socket.ws.Read(context.Background()) // a context that ended would cut off the close frame
		handling.Wait()
		if errors.Is(err, websocket.ErrMessageTooBig) {
			s.hub.Metrics.Refusal("large_frame")
		}
		if err != nil || s.socket.ctx.Err() != nil {
			s.socket.Drop(rooms.ErrResync)
			return
		}
		s.socket.received.Add(1)
		handling.Go(func() { s.handle(frame) })
	}
}

// handle returns once the next command may be handled.
func (s *session) handle(frame []byte) {
	head, c, err := decodeCommand(frame)
	if _, isPing := c.(*ping); !isPing { // a ping is answered at once, or the client would give up
		s.slow.Wait()
	}
	switch {
	case err != nil:
		s.refuse(head, err)
	case isSlow(c):
		s.slow.Go(func() { s.carryOut(head, c) })
	default:
		s.carryOut(head, c)
	}
}

func (s *session) carryOut(head header, c command) {
	began := time.Now()
	if err := s.run(c); err != nil {
		s.refuse(head, err)
		return
	}
	s.hub.Metrics.Command(head.Type, metrics.Done, time.Since(began))
}

func (s *session) run(c command) (err error) {
	defer failure.Recover(&err) // net/http recovers only its own goroutines
	return c.run(s.socket.ctx, s)
}

// refuse tells the client why its command failed.
func (s *session) refuse(head header, err error) {
	f := failure.Explain(err)
	outcome := metrics.Refused
	if f.Status >= http.StatusInternalServerError {
		outcome = metrics.Failed
	}
	s.hub.Metrics.Command(head.Type, outcome, 0)
	s.hub.Metrics.Refusal(f.Body.Code)
	s.socket.reply(wire.Refusal{
		Type:    "error",
		Code:    f.Body.Code,
		Message: f.Body.Message,
		Reason:  f.Body.Reason,
		Args:    f.Body.Args,
		N:       head.N,
	})
}
