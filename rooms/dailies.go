package rooms

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/race"
)

// Today is the number of today's dailies, and the time until the next.
func (n *Node) Today() (number int, left time.Duration) { return n.Current(kinds.Dailies()[0].ID) }

// Current is Today for any series, the weekly included.
func (n *Node) Current(id string) (number int, left time.Duration) { return n.dailies.Current(id) }

// FindDaily checks that a series has a puzzle of that number yet. Number 0 is today's.
func (n *Node) FindDaily(id string, number int) (kinds.Daily, int, error) {
	return n.dailies.Find(id, number)
}

// Attempt returns the room of a player's one attempt at today's daily, making it if need be. For an
// earlier number, it returns an attempt that is under way, or else makes a new room, in which nothing counts.
func (n *Node) Attempt(ctx context.Context, p Player, id string, number int) (code string, err error) {
	return n.dailies.Attempt(ctx, p.entrant(), id, number)
}

// AttemptOf is a player's own view of their attempt at a daily. Its code is empty if they have none.
func (n *Node) AttemptOf(ctx context.Context, player, id string, number int) (code string, v race.View, err error) {
	return n.dailies.AttemptOf(ctx, player, id, number)
}

// AttemptUnderWay returns the code of a player's attempt at a daily that has begun and is not over, or "".
func (n *Node) AttemptUnderWay(ctx context.Context, player, id string, number int) (code string, err error) {
	return n.dailies.UnderWay(ctx, player, id, number)
}
