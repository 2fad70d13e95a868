package hub

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"slices"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/outbox"
)

// outboxLimits say how far sockets may fall behind before they are dropped.
var outboxLimits = outbox.Limits{Messages: 256, Bytes: 4 << 20, NodeBytes: 64 << 20}

// maxReplies is how much of its own answers a client may leave unread. Its next command then waits, so a
// burst of commands cannot fill the outbox.
var maxReplies = outbox.Backlog{Messages: 128, Bytes: 256 << 10}

// maxJoinedMessage is the largest message whose two parts are copied into one frame. A larger one goes
// out in fragments, or else a crowd that reads slowly would hold a copy each.
const maxJoinedMessage = 32 << 10

// Send implements rooms.Socket. It encodes at once: an update that waited as it is would hold boards and
// histories, whose size nobody could count.
func (s *socket) Send(u *rooms.Update) {
	m, err := encodeUpdate(u, s.hub.Build)
	if err != nil {
		slog.Error("cannot encode an update", "error", err)
		s.Drop(rooms.ErrUnreadable) // connecting again would meet the same fault
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if u.State != nil {
		s.spectating = !u.State.Seated
		s.dropIfBannedLocked(u.State)
		s.pingsOwed = max(s.pingsOwed, pingsAfter(u.State))
	}
	s.enqueueLocked(m)
}

// reply sends a message that comes from the hub, and not from the room.
func (s *socket) reply(message any) { s.enqueue(outbox.Message{Own: convert.JSON(message)}) }

func (s *socket) enqueue(m outbox.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.enqueueLocked(m)
}

func (s *socket) enqueueLocked(m outbox.Message) {
	if s.droppedLocked() {
		return
	}
	if !s.outbox.Put(m) {
		s.dropLocked(errSlowReader)
		return
	}
	s.startWriterLocked()
}

// evict ends a socket whose messages the node has no room for. It does not wait to send a close frame,
// because the write in progress holds some of those messages.
func (s *socket) evict() {
	s.Drop(errSlowReader)
	s.transport.Abort()
}

// awaitReader returns once the client has read enough of its answers, or the socket is dropped.
func (s *socket) awaitReader() {
	for s.ctx.Err() == nil {
		unread := s.outbox.Replies()
		if unread.Messages < maxReplies.Messages && unread.Bytes < maxReplies.Bytes {
			return
		}
		select {
		case <-s.wrote:
		case <-s.ctx.Done():
		}
	}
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
		batch, pings, dropped := s.outbox.Take(), s.pingsOwed, s.droppedLocked()
		s.pingsOwed = 0
		s.writing = len(batch) > 0 || dropped
		s.mu.Unlock()
		select {
		case s.wrote <- struct{}{}:
		default:
		}

		switch {
		case len(batch) > 0:
			s.write(batch)
			s.sampleRoundTrip(pings)
		case dropped:
			_ = s.ws.Close(closeFrame(context.Cause(s.ctx))) // the peer may be gone already
			close(s.closed)
			return
		default:
			return
		}
	}
}

func (s *socket) write(batch []outbox.Message) {
	err := s.transport.WriteTogether(func() error {
		for _, m := range batch {
			if err := s.writeMessage(m); err != nil {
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
}

func (s *socket) writeMessage(m outbox.Message) error {
	ctx := context.Background() // the transport has the timeout
	switch {
	case len(m.Shared) == 0:
		return s.ws.Write(ctx, websocket.MessageText, m.Own)
	case len(m.Own) == 0:
		return s.ws.Write(ctx, websocket.MessageText, m.Shared)
	case m.Size() <= maxJoinedMessage:
		return s.ws.Write(ctx, websocket.MessageText, slices.Concat(m.Shared, m.Own))
	}
	w, err := s.ws.Writer(ctx, websocket.MessageText)
	if err != nil {
		return err
	}
	_, sharedErr := w.Write(m.Shared)
	_, ownErr := w.Write(m.Own)
	return errors.Join(sharedErr, ownErr, w.Close())
}
