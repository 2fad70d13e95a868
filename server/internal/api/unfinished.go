package api

import (
	"net/http"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/wire"
)

// ListUnfinished lists the races that the caller can go back to.
func (a *API) ListUnfinished(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	if viewer.ID == "" {
		return wire.Unfinished{Races: []wire.UnfinishedRace{}}, nil
	}
	races, err := a.Rooms.Unfinished(r.Context(), viewer.ID)
	return wire.Unfinished{Races: convert.Each(races, unfinishedRace)}, err
}

func unfinishedRace(r rooms.UnfinishedRace) wire.UnfinishedRace {
	return wire.UnfinishedRace{
		Code:     r.Code,
		Mode:     convert.Mode(r.Mode),
		Counts:   r.Counts,
		Settings: convert.Settings(r.Settings),
		Imported: (*wire.Shape)(r.Imported),
		Daily:    convert.Daily(r.Daily),
		Event:    convert.EventOf(r.Round),
		LeftMs:   r.Left.Milliseconds(),
	}
}
