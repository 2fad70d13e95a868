package rooms

import (
	"context"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/internal/events"
	"github.com/gridrace/gridrace/rooms/internal/roomcode"
)

// Events makes, runs and shows events. Package event has their data.
type Events = events.Events

// Events returns the node's share of the events.
func (n *Node) Events() *Events { return n.events }

// CanonicalEvent is Canonical for an event's code.
func CanonicalEvent(typed string) (code string, ok bool) { return roomcode.CanonicalEvent(typed) }

// ImportAll is Import for each puzzle in a pasted list, such as an event's. A bad line has an error of its own.
func (n *Node) ImportAll(ctx context.Context, text string) ([]kinds.Parsed, error) {
	return n.puzzles.ImportAll(ctx, text)
}
