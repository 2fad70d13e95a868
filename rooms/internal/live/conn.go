package live

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/gridrace/gridrace/rooms/race"
)

// Conn is one connection's place in a room. Its methods are for one goroutine at a time.
type Conn struct {
	room          *room
	socket        Socket
	player        string // empty for a spectator with no identity
	name          atomic.Pointer[string]
	session       string
	wantsSeat     bool
	listens       bool   // is no spectator
	commentaryKey string // as the client gave it; each view checks it afresh, so a revoke acts at once

	// Only the holder of the room's turn uses these.
	seatedInDraft bool
	seated        bool
	hadSnapshot   bool
	cameFrom      string // a node that may still be counting this spectator
}

// Open returns a connection to a room, and the room as it is now. Nobody in the room notices until
// Join or Watch. The Conn must be closed.
func (rs *Rooms) Open(code, player, name string) (*Conn, race.State, error) {
	r, err := rs.acquire(code)
	if err != nil {
		return nil, race.State{}, err
	}
	state, err := r.submit(&request{command: race.Tick{}})
	if err != nil {
		rs.release(r)
		return nil, state, err
	}
	c := &Conn{room: r, player: player, session: rs.newSession()}
	c.name.Store(&name)
	return c, state, nil
}

// newSession names a connection, and the node that holds it.
func (rs *Rooms) newSession() string { return fmt.Sprint(rs.Member.ID, "/", rs.sessions.Add(1)) }

func nodeOf(session string) string {
	node, _, _ := strings.Cut(session, "/")
	return node
}

// Join is Watch for a player who wants a seat.
func (c *Conn) Join(socket Socket) error {
	c.wantsSeat = true
	return c.Watch(socket)
}

// Listen is Watch for a connection that is no spectator, and needs no progress.
func (c *Conn) Listen(socket Socket) error {
	c.listens = true
	return c.Watch(socket)
}

// Commentate is Watch for a spectator who came by a commentator's link.
func (c *Conn) Commentate(socket Socket, key string) error {
	const longestKept = 128 // far longer than any real key, so cutting cannot make a wrong one right
	c.commentaryKey = strings.Clone(key[:min(len(key), longestKept)])
	return c.Watch(socket)
}

func (c *Conn) viewer() race.Viewer { return race.Viewer{ID: c.player, Key: c.commentaryKey} }

// CameFrom names the node of a spectator's last connection. It is for a connection not yet in the audience.
func (c *Conn) CameFrom(node string) {
	if len(node) == len(c.room.rooms.Member.ID) { // all ids are as long, and other text is not worth keeping
		c.cameFrom = strings.Clone(node)
	}
}

// Watch adds the connection to the audience. The socket has a snapshot before Watch returns.
func (c *Conn) Watch(socket Socket) error {
	c.socket = socket
	_, err := c.room.submit(&request{command: race.Tick{}, conn: c, join: true})
	return err
}

// Close marks the player as away. It must be called once.
func (c *Conn) Close() {
	rs := c.room.rooms
	defer rs.release(c.room)
	if c.socket == nil {
		return
	}
	_, err := c.room.submit(&request{command: race.Disconnect{Caller: c.Caller(0)}, conn: c, leave: true})
	if worthRetrying(err) {
		rs.pendingDisconnects.Store(c.room.code, nil)
	}
}

// Caller identifies the connection in a command meant for one race, or for any if that is 0.
func (c *Conn) Caller(raceNumber int) race.Caller {
	return race.Caller{Player: c.player, Session: c.session, Race: raceNumber}
}

// Do returns once a command is stored and its updates are sent, or with a *race.Refusal.
func (c *Conn) Do(ctx context.Context, command race.Command) error {
	switch command := command.(type) {
	case race.Start:
		return c.room.start(ctx, command)
	case race.AskHint:
		return c.askHint(ctx, command)
	}
	state, err := c.room.submit(&request{command: command, conn: c})
	if _, configured := command.(race.Configure); configured && err == nil {
		c.room.rooms.Puzzles.Stock(state.Settings())
	}
	return err
}

// Rename changes the name on the connection's seat, or on the one that it is waiting for.
func (c *Conn) Rename(ctx context.Context, name string) error {
	c.name.Store(&name)
	err := c.Do(ctx, race.Rename{Caller: c.Caller(0), Name: name})
	if refused(err) { // the connection has no seat yet
		return nil
	}
	return err
}

func refused(err error) bool {
	_, ok := errors.AsType[*race.Refusal](err)
	return ok
}

// worthRetrying reports whether a command failed for a reason that will pass, such as an outage.
func worthRetrying(err error) bool { return err != nil && !refused(err) && !Unusable(err) }
