package api

import (
	"net/http"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/wire"
)

// SprintBests lists a player's best sprints.
func (a *API) SprintBests(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	a.Rooms.AwaitResults(r.Context(), r.PathValue("id"))
	account, err := a.Players.Get(r.Context(), r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	bests, err := a.Rooms.Sprints().Bests(r.Context(), account.ID)
	if err != nil {
		return nil, err
	}
	reply := wire.SprintBests{Bests: []wire.SprintBest{}}
	for _, kind := range kinds.All() {
		best, ok := bests[kind.Info().Name]
		if !ok {
			continue
		}
		line := wire.SprintBest{Kind: kind.Info().Name, Score: best.Score, Ms: best.Time, At: best.At}
		if viewer.ID == account.ID { // whoever has a race's id can open its replay
			line.Replay = best.Race
		}
		reply.Bests = append(reply.Bests, line)
	}
	return reply, nil
}
