package rooms

import (
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/race"
)

// Socket is where a connection's updates go. The whole room waits for each call, so neither method
// may block.
type Socket interface {
	Send(*Update)
	// Drop ends the connection, after what was already sent. The reason is one of this package's
	// errors, or the store's.
	Drop(reason error)
}

// Update is one message for a connection; exactly one field is set. What it points to may be shared
// with other connections, and must not be changed.
type Update struct {
	State    *Snapshot
	Ack      *Ack
	Hint     *race.Hint
	Reaction *race.Reaction
	Audience *int
	Progress []race.Lane // those who have moved

	shared *live.Encoding // nil if no other connection is sent this update
	own    live.Encoding
}

// Encoded calls encode once, however many connections share the update. A State shares the result
// with other viewers', so encode must leave out Own, Hint, Commentates, Commentary, Viewer, Seated,
// Queued, First and HasKey.
func (u *Update) Encoded(encode func() []byte) []byte {
	if u.shared != nil {
		return u.shared.Get(encode)
	}
	return u.own.Get(encode)
}

// Snapshot is the whole room as one connection may see it.
type Snapshot struct {
	race.View
	Code   string
	Node   string // the id of the node that sends it
	Viewer string
	Seated bool // this connection holds the viewer's seat
	Queued bool // it waits for a seat in a full room
	First  bool // it has had no snapshot before
	HasKey bool // it came by a commentator's link; View.Commentates says whether that still holds
}

// Ack says that a move is stored.
type Ack struct {
	N     int
	Board game.Board  // the mover's own, as it now stands
	Next  game.Puzzle // the puzzle of that board, if this move solved the one before it in a sprint
}

// socketAdapter gives a Socket this package's released types, which package live cannot import.
type socketAdapter struct{ Socket }

func (s socketAdapter) Send(u live.Update) {
	s.Socket.Send(&Update{
		State:    (*Snapshot)(u.State),
		Ack:      (*Ack)(u.Ack),
		Hint:     u.Hint,
		Reaction: u.Reaction,
		Audience: u.Audience,
		Progress: u.Progress,
		shared:   u.Encoding,
	})
}
