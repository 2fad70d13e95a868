package hub

import (
	"bytes"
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

// frames are the buffers into which messages are read. They are shared, so that an idle socket holds none.
var frames = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// reader is the receiving side of a socket, which passes its commands to its room.
type reader struct {
	hub    *Hub
	socket *socket
	conn   *rooms.Conn    // nil on an event's socket
	slow   sync.WaitGroup // a command that is waiting for a puzzle or a hint

	frame    *bytes.Buffer  // the message that has been read, until it is decoded
	handling sync.WaitGroup // that message, until the next may be handled
}

// read has the socket's commands carried out in order, until it closes.
//
// Each command borrows a goroutine from a pool, so that the stacks of thousands of idle readers stay
// small. Carrying commands out on the reader took 1.15 times the memory, and made the 99th percentile
// of a move's latency 2.4 times as long (docs/performance.md).
//
// The loop allocates nothing. During a collection, Go makes each goroutine that allocates do a large share of the
// marking in advance. With thousands of readers that was all of it at once. Without this and the pool's order,
// the 99th percentile was 3.4 times as long.
func (r *reader) read() {
	pace := rate.NewLimiter(commandsPerSecond, commandBurst)
	if r.hub.Unpaced {
		pace.SetLimit(rate.Inf)
	}
	defer r.slow.Wait()
	defer r.handling.Wait()
	handle := r.handle // made once, since a method value is allocated
	for pace.Allow() || pace.Wait(r.socket.ctx) == nil {
		err := r.readFrame()
		if err == nil {
			r.socket.awaitReader()
		}
		if errors.Is(err, websocket.ErrMessageTooBig) {
			r.hub.Metrics.Refusal("large_frame")
		}
		if err != nil || r.socket.ctx.Err() != nil {
			r.socket.Drop(rooms.ErrResync)
			return
		}
		r.socket.heard()
		r.handling.Add(1)
		r.hub.handlers.Go(handle)
	}
}

// readFrame waits for the next message, and for the last one to be handled.
func (r *reader) readFrame() error {
	_, message, err := r.socket.ws.Reader(context.Background()) // a context that ended would cut off the close frame
	r.handling.Wait()
	if err != nil {
		return err
	}
	r.frame = frames.Get().(*bytes.Buffer)
	r.frame.Reset()
	_, err = r.frame.ReadFrom(message)
	return err
}

// handle decodes the frame, and returns once the next command may be handled.
func (r *reader) handle() {
	defer r.handling.Done()
	head, c, err := decodeCommand(r.frame.Bytes())
	frames.Put(r.frame)
	r.frame = nil

	_, isPing := c.(*ping)
	if !isPing { // a ping is answered at once, or the client would give up
		r.slow.Wait()
	}
	switch {
	case err != nil:
		r.refuse(head, err)
	case r.conn == nil && !isPing:
		r.refuse(head, errOnlyPings)
	case isSlow(c):
		r.slow.Go(func() { r.carryOut(head, c) })
	default:
		r.carryOut(head, c)
	}
}

func (r *reader) carryOut(head header, c command) {
	began := time.Now()
	if err := r.run(c); err != nil {
		r.refuse(head, err)
		return
	}
	r.hub.Metrics.Command(head.Type, metrics.Done, time.Since(began))
}

func (r *reader) run(c command) (err error) {
	defer failure.Recover(&err) // net/http recovers only its own goroutines
	return c.run(r.socket.ctx, r)
}

// refuse tells the client why its command failed.
func (r *reader) refuse(head header, err error) {
	f := failure.Explain(err)
	outcome := metrics.Refused
	if f.Status >= http.StatusInternalServerError {
		outcome = metrics.Failed
	}
	r.hub.Metrics.Command(head.Type, outcome, 0)
	r.hub.Metrics.Refusal(f.Body.Code)
	r.socket.reply(wire.Refusal{
		Type:    "error",
		Code:    f.Body.Code,
		Message: f.Body.Message,
		Reason:  f.Body.Reason,
		Args:    f.Body.Args,
		N:       head.N,
	})
}
