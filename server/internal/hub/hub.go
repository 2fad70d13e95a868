// Package hub runs the WebSockets, from the handshake to the close frame.
//
// A client's message travels through reader.go and commands.go to its room. The room's updates come
// back through send.go and encode.go. An event's socket only listens: see events.go and feed.go.
package hub

import (
	"context"
	"net/http"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/internal/metrics"
	"github.com/gridrace/gridrace/server/internal/outbox"
	"github.com/gridrace/gridrace/server/internal/workers"
)

// Sockets are opened a few at a time, since thousands come at once when another node dies.
const (
	handshakesPerCore = 64
	longestHandshake  = 100 * time.Millisecond // a slower one no longer holds up the next
)

var errNotWebSocket = failure.BadRequest(
	reason.New("not_a_websocket", "this path takes a WebSocket; a proxy in between must pass the Upgrade header on"))

// Config is what a hub works with.
type Config struct {
	Access   *access.Control
	Limits   *limits.Limits
	Metrics  *metrics.Metrics
	Stopping context.Context // when it ends, every socket is told to connect again
	Now      func() time.Time
	Build    string // names the client that the node serves
	Unpaced  bool   // take commands as fast as they come, for load tests
}

// Hub is one node's sockets. It is safe for concurrent use.
type Hub struct {
	Config
	handshakes limits.Turnstile
	writers    writers
	handlers   workers.Pool // carry out commands
	outboxes   *outbox.Node
	feeds      feeds

	mu   sync.RWMutex // so that no socket is counted in once Wait has begun
	open sync.WaitGroup
}

// New returns a hub with no sockets.
func New(config Config) *Hub {
	return &Hub{
		Config:     config,
		handshakes: limits.NewTurnstile(handshakesPerCore*runtime.GOMAXPROCS(0), longestHandshake),
		writers:    newWriters(),
		outboxes:   outbox.NewNode(outboxLimits),
		feeds:      feeds{byCode: map[string]*feed{}},
	}
}

// Wait returns once every socket has closed. Call it after Access has begun to refuse new ones.
func (h *Hub) Wait() {
	h.mu.Lock()
	h.mu.Unlock() //nolint:staticcheck // it only waits for the admissions that began before the drain
	h.open.Wait()
}

// Connect upgrades a request, and puts the socket in its room. It does not wait for the socket to
// close, so that net/http's buffers and the request are not kept for as long as someone plays.
func (h *Hub) Connect(w http.ResponseWriter, r *http.Request) {
	endHandshake, err := h.handshakes.Enter(r.Context())
	if err != nil {
		httpjson.WriteError(w, err)
		return
	}
	defer endHandshake()
	identify := h.Access.PlayerDevice
	if access.Watching(r) {
		identify = h.Access.ViewerDevice
	}
	account, bearer, err := identify(w, r)
	if err != nil {
		httpjson.WriteError(w, err)
		return
	}
	conn, caller, err := h.admit(r, account)
	if err != nil {
		httpjson.WriteError(w, err)
		return
	}
	sock, err := h.accept(w, r, bearer)
	if err != nil { // accept has replied
		conn.Close()
		h.release(&h.Limits.Sockets, caller, conn.Code)
		return
	}
	sock.player = caller.Player
	err = enter(conn, sock, r)
	if err != nil {
		sock.Drop(err)
	}
	go func() {
		if err == nil {
			(&reader{hub: h, socket: sock, conn: conn}).read()
		}
		conn.Close() // first, so that the room does not wait for a silent peer's close frame
		sock.close()
		h.release(&h.Limits.Sockets, caller, conn.Code)
	}()
}

// enter puts a socket in its room, in the role that the request asks for.
func enter(conn *rooms.Conn, sock *socket, r *http.Request) error {
	query := r.URL.Query()
	listens, _ := strconv.ParseBool(query.Get("listen"))
	conn.CameFrom(query.Get("from"))
	switch {
	case !access.Watching(r):
		return conn.Join(sock)
	case listens:
		return conn.Listen(sock)
	case query.Get("commentary") != "":
		return conn.Commentate(sock, query.Get("commentary"))
	}
	return conn.Watch(sock)
}

// admit makes every other check that can still be answered over HTTP. If it succeeds, release must follow.
func (h *Hub) admit(r *http.Request, account players.Account) (*rooms.Conn, limits.Caller, error) {
	caller := h.Access.Caller(r, account.ID)
	conn, err := h.Access.OpenRoom(r, caller, account)
	if err != nil {
		return nil, caller, err
	}
	if err := h.acquire(r, &h.Limits.Sockets, caller); err != nil {
		conn.Close()
		return nil, caller, err
	}
	return conn, caller, nil
}

func (h *Hub) acquire(r *http.Request, sockets *limits.Count, caller limits.Caller) error {
	h.mu.RLock()
	defer h.mu.RUnlock()
	if err := h.Access.CheckOpen(); err != nil {
		return err
	}
	if err := sockets.Acquire(caller); err != nil {
		return err
	}
	// This check is the last, so that a plain request learns any other reason why a socket would be
	// refused. A browser has no other way to find out.
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		sockets.Release(caller)
		return errNotWebSocket
	}
	h.open.Add(1)
	return nil
}

func (h *Hub) release(sockets *limits.Count, caller limits.Caller, code string) {
	h.Limits.Codes.Hit(caller, code) // renewed, so that a reconnect after a long stay counts as no guess
	sockets.Release(caller)
	h.open.Done()
}
