package rooms

import (
	"context"

	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/race"
)

// Conn is one connection's place in a room. Its methods are for one goroutine at a time.
type Conn struct {
	Summary // as the room was when it was opened
	live    *live.Conn
}

// Open checks that a room exists and that a player, who may be zero, may enter it. Nobody in the room
// notices until Join or Watch. The Conn must be closed.
func (n *Node) Open(ctx context.Context, code string, p Player) (*Conn, error) {
	conn, state, err := n.live.Open(code, p.ID, p.Name)
	if err != nil {
		return nil, err
	}
	if err := n.checkRoom(ctx, p.ID, state); err != nil {
		conn.Close()
		return nil, err
	}
	return &Conn{Summary: summarize(code, state), live: conn}, nil
}

// checkRoom fails if looking into a room would spoil a puzzle for the viewer.
func (n *Node) checkRoom(ctx context.Context, viewer string, room race.State) error {
	if err := n.dailies.CheckRoom(ctx, viewer, room); err != nil {
		return err
	}
	return n.heats.CheckRoom(viewer, room)
}

// Join connects the player to their seat, or to a new one. If there is none for them they watch
// until there is. The socket is sent the room's state before Join returns.
func (c *Conn) Join(socket Socket) error { return c.live.Join(socketAdapter{socket}) }

// Watch is Join without a seat.
func (c *Conn) Watch(socket Socket) error { return c.live.Watch(socketAdapter{socket}) }

// Listen is Watch for a player who is on another page, and only wants to hear when the room calls. They
// count as no spectator, and are sent no progress.
func (c *Conn) Listen(socket Socket) error { return c.live.Listen(socketAdapter{socket}) }

// Commentate is Watch with the key of a commentator's link. The socket sees the boards live for as long as
// that is the room's key, and is otherwise an ordinary spectator's.
func (c *Conn) Commentate(socket Socket, key string) error {
	return c.live.Commentate(socketAdapter{socket}, key)
}

// CameFrom names the Snapshot.Node on which a spectator last watched the room, so that they are not
// counted twice if that node has crashed. Call it before Watch or Join.
func (c *Conn) CameFrom(node string) { c.live.CameFrom(node) }

// Close marks the player as away; their seat, board and clock wait for them. It must be called
// once, also after the socket was dropped.
func (c *Conn) Close() { c.live.Close() }

// Caller identifies the connection in a command meant for one race, or for any if that is 0.
func (c *Conn) Caller(raceNumber int) race.Caller { return c.live.Caller(raceNumber) }

// Do returns once a command is stored and its updates are sent, or with a *race.Refusal. It supplies
// a race.Start's setup and a race.AskHint's hint.
func (c *Conn) Do(ctx context.Context, command race.Command) error { return c.live.Do(ctx, command) }

// Rename changes the name on the connection's seat, or on the one that it is waiting for.
func (c *Conn) Rename(ctx context.Context, name string) error { return c.live.Rename(ctx, name) }
