package api

import (
	"net/http"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/wire"
)

// ListLive lists the public races in progress.
func (a *API) ListLive(_ http.ResponseWriter, r *http.Request) (any, error) {
	listing, err := a.Rooms.Listing(r.Context())
	if err != nil {
		return nil, err
	}
	for _, listed := range listing.Races {
		a.Limits.Codes.Hit(limits.Caller{}, listed.Code) // using a public code is no guess, for anyone
	}
	return wire.Live{Replay: listing.Replay, Replays: listing.Replays, Races: convert.Each(listing.Races, liveRace)}, nil
}

func liveRace(r rooms.LiveRace) wire.LiveRace {
	withoutBoard := func(p race.Player) wire.Player {
		p.Board = nil
		return convert.Player(p)
	}
	return wire.LiveRace{
		Code:         r.Code,
		Mode:         convert.Mode(r.Mode),
		Counts:       r.Counts,
		Settings:     convert.Settings(r.Settings),
		Imported:     (*wire.Shape)(r.Imported),
		ElapsedMs:    r.Elapsed,
		Audience:     r.Audience,
		Players:      convert.Each(r.Players, withoutBoard),
		BoardsHidden: r.HidesBoards,
	}
}
