package hub

import (
	"context"
	"errors"
	"log/slog"
	"os"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/failure"
)

// outboxSize is in messages. A socket that falls further behind is dropped.
const outboxSize = 256

// outgoing is a room's update, which the writer encodes, or a reply that is encoded already.
type outgoing struct {
	update  *rooms.Update
	encoded []byte
	written chan struct{} // if not nil, the writer closes it
}

// Send implements rooms.Socket.
func (s *socket) Send(u *rooms.Update) { s.enqueue(outgoing{update: u}) }

// reply waits until the message is written, so that a burst of commands cannot overflow the outbox.
func (s *socket) reply(message any) {
	written := make(chan struct{})
	s.enqueue(outgoing{encoded: convert.JSON(message), written: written})
	select {
	case <-written:
	case <-s.ctx.Done():
	}
}

func (s *socket) enqueue(m outgoing) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.droppedLocked() {
		return
	}
	if len(s.outbox) == outboxSize {
		s.dropLocked(errSlowReader)
		return
	}
	if m.update != nil && m.update.State != nil {
		s.spectating = !m.update.State.Seated
	}
	s.outbox = append(s.outbox, m)
	s.startWriterLocked()
}

// startWriterLocked gives the socket a writer, which it has only while there is something to write.
func (s *socket) startWriterLocked() {
	if s.writing {
		return
	}
	s.writing = true
	if s.spectating {
		s.hub.writers.spectators.Go(s.drain)
	} else {
		s.hub.writers.racers.Go(s.drain)
	}
}

// drain writes until the outbox is empty, and then closes a socket that has been dropped.
func (s *socket) drain() {
	for {
		s.mu.Lock()
		batch, dropped := s.outbox, s.droppedLocked()
		s.outbox = nil
		s.writing = len(batch) > 0 || dropped
		s.mu.Unlock()

		switch {
		case len(batch) > 0:
			s.write(batch)
		case dropped:
			_ = s.ws.Close(closeFrame(context.Cause(s.ctx))) // the peer may be gone already
			close(s.closed)
			return
		default:
			return
		}
	}
}

func (s *socket) write(batch []outgoing) {
	if err := s.encode(batch); err != nil {
		slog.Error("cannot encode an update", "error", err)
		s.Drop(rooms.ErrUnreadable) // connecting again would meet the same fault
		return
	}
	err := s.transport.WriteTogether(func() error {
		for _, m := range batch {
			// The transport has the timeout.
			if err := s.ws.Write(context.Background(), websocket.MessageText, m.encoded); err != nil {
				return err
			}
		}
		return nil
	})
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		s.Drop(errSlowReader)
	case err != nil:
		s.Drop(rooms.ErrResync)
	}
	pings := 0
	for _, m := range batch {
		if m.written != nil {
			close(m.written)
		}
		if m.update != nil {
			pings = max(pings, pingsAfter(m.update.State))
		}
	}
	s.sampleRoundTrip(pings)
}

func (s *socket) encode(batch []outgoing) (err error) {
	defer failure.Recover(&err)
	for i, m := range batch {
		if m.update != nil {
			batch[i].encoded = encodeUpdate(m.update, s.hub.Build)
		}
	}
	return nil
}
