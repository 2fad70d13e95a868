package hub

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/internal/outbox"
	"github.com/gridrace/gridrace/server/internal/transport"
	"github.com/gridrace/gridrace/server/wire"
)

const (
	writeTimeout = 10 * time.Second
	closeTimeout = 2 * time.Second // for the last messages, and the peer's close frame
)

var errSlowReader = errors.New("you are reading too slowly")

// socket is the sending side of a WebSocket. A room only ever puts messages in its outbox, so a
// slow or silent peer holds up nobody else.
type socket struct {
	hub       *Hub
	ws        *websocket.Conn
	transport *transport.Conn
	ctx       context.Context // ends when the socket is dropped; its cause says why
	cancel    context.CancelCauseFunc
	closed    chan struct{} // closed after the close frame
	detach    func() bool   // from the hub's Stopping
	unwatch   func()        // stops waiting for its device to be signed out
	outbox    *outbox.Box
	wrote     chan struct{} // has a value if the outbox has shrunk since awaitReader last looked
	pinger

	mu         sync.Mutex
	writing    bool // a writer is running or queued, or the last one has closed the socket
	spectating bool
	pingsOwed  int         // to be sent after the messages that are waiting
	cutOff     *time.Timer // set once the socket is dropped

	player        string // in a room; "" for a spectator with no token
	banCheckedFor int    // the number of a race; guarded by mu
}

// accept upgrades a request whose origin has been checked, or replies to it and fails. The bearer is zero for
// a caller who is not signed in.
func (h *Hub) accept(w http.ResponseWriter, r *http.Request, bearer rooms.Bearer) (*socket, error) {
	ws, conn, err := transport.Accept(w, r, writeTimeout)
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(httpjson.MaxMessage)
	s := &socket{hub: h, ws: ws, transport: conn, closed: make(chan struct{}), wrote: make(chan struct{}, 1)}
	s.outbox = h.outboxes.NewBox(s.evict)
	s.ctx, s.cancel = context.WithCancelCause(context.Background())
	s.detach = context.AfterFunc(h.Stopping, func() { s.Drop(failure.ErrStopping) })
	s.unwatch = func() {}
	if bearer.Player != "" {
		s.unwatch = h.Access.Rooms.Identities().Watch(bearer, func() { s.Drop(rooms.ErrSignedOut) })
	}
	s.heard() // the request
	s.schedulePing(0)
	return s, nil
}

// Drop implements rooms.Socket.
func (s *socket) Drop(why error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropLocked(why)
}

func (s *socket) dropLocked(why error) {
	if s.droppedLocked() {
		return
	}
	s.cancel(why)
	s.cutOff = time.AfterFunc(closeTimeout, s.transport.Abort)
	s.startWriterLocked() // which sends the close frame
}

func (s *socket) droppedLocked() bool { return s.cutOff != nil }

// close drops the socket, if nothing else has, and waits for the close frame.
func (s *socket) close() {
	if errors.Is(context.Cause(s.ctx), errSlowReader) {
		s.hub.Metrics.Refusal("slow_socket")
	}
	s.Drop(rooms.ErrResync)
	<-s.closed
	s.cutOff.Stop()
	s.detach()
	s.unwatch()
	s.stopPings()
}

var closeCodes = []struct {
	err  error
	code websocket.StatusCode
}{
	{rooms.ErrLeft, wire.CloseLeft},
	{rooms.ErrTakenOver, wire.CloseTakenOver},
	{rooms.ErrRemoved, wire.CloseRemoved},
	{rooms.ErrSignedOut, wire.CloseSignedOut},
	{rooms.ErrNoRoom, wire.CloseRoomGone},
	{rooms.ErrNoEvent, wire.CloseRoomGone},
	{rooms.ErrUnreadable, wire.CloseRoomGone},
	{rooms.ErrResync, websocket.StatusServiceRestart},
	{errSlowReader, websocket.StatusTryAgainLater},
}

// outageText shares its close code with errSlowReader, so it begins with its reason. The words after
// that are the ones by which the first release's client recognises an outage.
const outageText = "store_unavailable: the store is unavailable"

func closeFrame(why error) (code websocket.StatusCode, text string) {
	for _, known := range closeCodes {
		if errors.Is(why, known.err) {
			return known.code, known.err.Error()
		}
	}
	switch f := failure.Explain(why); f {
	case failure.ErrStopping:
		return websocket.StatusServiceRestart, f.Error()
	case failure.ErrStoreUnavailable, failure.ErrTimedOut: // a room waits for nothing but the store
		return websocket.StatusTryAgainLater, outageText
	}
	return websocket.StatusInternalError, failure.ErrInternal.Error()
}
