package crowd

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/http/httptrace"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/server/wire"
)

// These times and backoff copy the browser's, in web/src/room and web/src/api.
const (
	pingEvery       = 7 * time.Second
	replyTimeout    = 6 * time.Second
	requestTimeout  = 10 * time.Second
	abandonedWindow = time.Minute
)

// NoticesSilenceWithin is how long even an idle visitor can take to give up on a silent socket.
const NoticesSilenceWithin = pingEvery + replyTimeout

func backoff(failures int, random float64) time.Duration {
	return time.Duration(float64(250*time.Millisecond<<min(failures, 5)) * (0.5 + random/2))
}

// Socket is one connection of a visitor, from its first message on.
type Socket struct {
	From   string // its local address
	Room   string // or the event that it follows
	Player string // empty for a spectator, and on an event's socket

	// These two are set by the time that the socket counts as lost.
	TimedOut bool      // the visitor gave up on this socket for its silence
	AskedAt  time.Time // if TimedOut, when they sent the message that got no reply

	Replaced  chan struct{} // closed once the visitor can play on a later socket, or has left
	ResumedAt time.Time     // set by then; zero if they left

	ws      *websocket.Conn
	dialled time.Time
	lostAt  time.Time // when the visitor began to reconnect
}

// IsReplaced reports whether Replaced is closed.
func (s *Socket) IsReplaced() bool {
	select {
	case <-s.Replaced:
		return true
	default:
		return false
	}
}

// HasResumed reports whether the visitor has played on a later socket.
func (s *Socket) HasResumed() bool { return s.IsReplaced() && !s.ResumedAt.IsZero() }

// arrival is a message, or the end of an attempt to be connected.
type arrival struct {
	socket *Socket // set on a socket's first message
	data   []byte
	err    error
}

var (
	errUnknownPlayer = errors.New("the server no longer knows the player")
	errUnanswered    = errors.New("the socket was never answered")
)

// isFinal reports whether the browser would stop reconnecting after an error.
//
// Being taken over by another socket is normally final. But a slow node can still seat a socket that the
// client has given up on, so each socket abandoned within abandonedWindow excuses one takeover.
func (c *connection) isFinal(err error) bool {
	c.abandoned = slices.DeleteFunc(c.abandoned, func(at time.Time) bool { return time.Since(at) > abandonedWindow })
	if errors.Is(err, errUnanswered) {
		c.abandoned = append(c.abandoned, time.Now())
	} else if websocket.CloseStatus(err) == wire.CloseTakenOver && len(c.abandoned) > 0 {
		c.abandoned = c.abandoned[:len(c.abandoned)-1]
		return false
	}
	refusal, refused := errors.AsType[*client.Error](err)
	if refused && (refusal.Status < http.StatusInternalServerError || refusal.Code == "room_unreadable") {
		return true
	}
	return errors.Is(err, errUnknownPlayer) || websocket.CloseStatus(err) >= wire.CloseLeft
}

func get(ctx context.Context, c client.Client, path string, reply any) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	return c.Do(ctx, http.MethodGet, path, nil, reply)
}

// attempt connects after a wait, and delivers what arrives until the socket fails or ctx ends.
func attempt(ctx context.Context, wait time.Duration, dial dialer, arrivals chan<- arrival) {
	if !sleep(ctx, wait) {
		return
	}
	a := dial(ctx)
	socket := a.socket
	if socket != nil {
		defer socket.ws.CloseNow() //nolint:errcheck // it is being abandoned
	}
	for {
		select {
		case arrivals <- a:
		case <-ctx.Done():
			return
		}
		if a.err != nil {
			return
		}
		a = arrival{}
		_, a.data, a.err = socket.ws.Read(ctx)
	}
}

// dialer opens a socket and reads its first message.
type dialer func(context.Context) arrival

func roomDialer(who player, code string) dialer {
	return func(ctx context.Context) arrival {
		if err := preflight(ctx, who, code); err != nil {
			return arrival{err: err}
		}
		return handshake(ctx, &Socket{Room: code, Player: who.id}, func(ctx context.Context) (*websocket.Conn, error) {
			return who.Dial(ctx, code, who.id == "")
		})
	}
}

func eventDialer(who player, code string) dialer {
	return func(ctx context.Context) arrival {
		return handshake(ctx, &Socket{Room: code}, func(ctx context.Context) (*websocket.Conn, error) {
			return who.DialEvent(ctx, code)
		})
	}
}

// handshake fills in the rest of a socket, and reads its first message.
func handshake(ctx context.Context, s *Socket, dial func(context.Context) (*websocket.Conn, error)) arrival {
	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	s.Replaced = make(chan struct{})
	s.dialled = time.Now()
	traced := httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(got httptrace.GotConnInfo) { s.From = got.Conn.LocalAddr().String() },
	})
	var a arrival
	s.ws, a.err = dial(traced)
	if a.err == nil {
		a.socket = s
		_, a.data, a.err = s.ws.Read(ctx)
	} else {
		a.err = errors.New(a.err.Error()) // drops the HTTP status, which a browser does not get for a socket
	}
	if a.err != nil && ctx.Err() != nil {
		a.err = errUnanswered
	}
	return a
}

// preflight makes the two requests that the browser makes before every socket to a room.
func preflight(ctx context.Context, who player, code string) error {
	if who.id == "" {
		return get(ctx, who.Client, "/api/rooms/"+code+"?watch=1", nil)
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	errs := make(chan error, 2)
	go func() { errs <- get(ctx, who.Client, "/api/rooms/"+code, nil) }()
	go func() {
		var session wire.Session
		err := who.Do(ctx, http.MethodPost, "/api/session", nil, &session)
		if err == nil && session.Player.ID != who.id {
			err = errUnknownPlayer
		}
		errs <- err
	}()
	if err := <-errs; err != nil {
		return err
	}
	return <-errs
}

// connection is a socket that reconnects. Only one goroutine may use it.
type connection struct {
	crowd *Crowd
	dial  dialer
	who   player
	code  string // of the room or the event

	socket        *Socket // nil while offline
	arrivals      chan arrival
	deadline      <-chan time.Time // while a reply is expected
	pings         <-chan time.Time
	failures      int         // reconnects since the last ack or pong; sets the back-off
	abandoned     []time.Time // when it gave up on unanswered sockets; see isFinal
	former        []*Socket   // closed sockets whose Replaced is still open
	cancelAttempt context.CancelFunc
	attempts      sync.WaitGroup
}

func (c *connection) name() string {
	if c.who.id == "" {
		return "a spectator"
	}
	return c.who.id
}

func (c *connection) open(wait time.Duration) {
	ctx, cancelAttempt := context.WithCancel(c.crowd.ctx)
	arrivals := make(chan arrival)
	c.cancelAttempt = cancelAttempt
	c.arrivals = arrivals
	c.crowd.setSocket(c, nil)
	c.attempts.Go(func() { attempt(ctx, wait, c.dial, arrivals) })
}

// adopt takes a socket whose first message has come.
func (c *connection) adopt(s *Socket) {
	c.socket = s
	c.pings = time.Tick(pingEvery)
	c.crowd.setSocket(c, s)
}

// noteTimeout records that the socket has left a message unanswered for replyTimeout.
func (c *connection) noteTimeout() {
	c.socket.TimedOut = true
	c.socket.AskedAt = time.Now().Add(-replyTimeout)
}

func (c *connection) reconnect() {
	if c.socket != nil {
		c.crowd.noteLost(c.socket)
	}
	c.close()
	c.open(backoff(c.failures, rand.Float64()))
	c.failures++
}

// end closes the connection for good.
func (c *connection) end() {
	c.close()
	c.attempts.Wait()
	c.resumed(time.Time{})
	c.crowd.forget(c)
}

func (c *connection) close() {
	c.cancelAttempt()
	if c.socket != nil {
		c.former = append(c.former, c.socket)
	}
	c.socket = nil
	c.deadline = nil
	c.pings = nil
}

// resumed marks the former sockets as replaced. The zero time means that the visitor has left.
func (c *connection) resumed(at time.Time) {
	for _, s := range c.former {
		s.ResumedAt = at
		close(s.Replaced)
	}
	c.former = nil
}

func (c *connection) send(command wire.Command) {
	if c.socket == nil {
		return
	}
	data, _ := json.Marshal(command) // cannot fail: its only raw field came from an encoder
	ctx, cancel := context.WithTimeout(context.Background(), replyTimeout)
	defer cancel()
	_ = c.socket.ws.Write(ctx, websocket.MessageText, data) // if this fails, the reader fails too and reports it
	if c.deadline == nil && (command.Type == "ping" || command.Type == "move" || command.Type == "leave") {
		c.deadline = time.After(replyTimeout)
	}
}
