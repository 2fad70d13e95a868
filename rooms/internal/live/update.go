package live

import (
	"sync"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/race"
)

// The types in this file are released through package rooms, which documents their fields.

// Socket is where a connection's updates go. A room calls it during its turn, so it must not block.
type Socket interface {
	Send(Update)
	Drop(why error)
}

// Update is one message for a connection.
type Update struct {
	State    *Snapshot
	Ack      *Ack
	Hint     *race.Hint
	Reaction *race.Reaction
	Audience *int
	Progress []race.Lane

	Encoding *Encoding // nil if no other connection is sent this update
}

// Snapshot is the whole room as one connection may see it.
type Snapshot struct {
	race.View
	Code, Node, Viewer    string
	Seated, Queued, First bool
	HasKey                bool
}

// Ack says that a move is stored.
type Ack struct {
	N     int
	Board game.Board
	Next  game.Puzzle
}

// ackFor acknowledges move n of a play.
func ackFor(n int, play game.Play) *Ack {
	ack := &Ack{N: n, Board: play.Board()}
	if n == play.MovesBefore() {
		ack.Next = play.Puzzle()
	}
	return ack
}

// Encoding is the bytes of an update, shared by all who are sent it.
type Encoding struct {
	once sync.Once
	data []byte
}

// Get calls encode the first time only.
func (e *Encoding) Get(encode func() []byte) []byte {
	e.once.Do(func() { e.data = encode() })
	return e.data
}
