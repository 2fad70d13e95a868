package rooms

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/rooms/race"
)

// UnfinishedRace is a race in which a player can still solve, as they see it.
type UnfinishedRace struct {
	Code string
	Left time.Duration // until the time limit
	race.View
}

// Unfinished lists up to 20 of a player's unfinished races, the latest first.
func (n *Node) Unfinished(ctx context.Context, player string) (races []UnfinishedRace, err error) {
	found, err := n.resume.Of(ctx, n.live, player)
	for _, r := range found {
		races = append(races, UnfinishedRace(r))
	}
	return races, err
}
