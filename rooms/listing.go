package rooms

import (
	"context"

	"github.com/gridrace/gridrace/rooms/race"
)

// Listing is what there is to watch.
type Listing struct {
	Races   []LiveRace // the best first
	Replay  string     // a recent public race that someone won, if there is one
	Replays []string   // the latest few such races, the newest first
}

// LiveRace is a listed race, as a stranger sees it.
type LiveRace struct {
	Code string
	race.View
}

// Listing is at most a second old.
func (n *Node) Listing(ctx context.Context) (Listing, error) {
	found, err := n.lister.Get(ctx, n.live)
	listing := Listing{Replay: found.Replay, Replays: found.Replays}
	for _, r := range found.Races {
		listing.Races = append(listing.Races, LiveRace(r))
	}
	return listing, err
}
