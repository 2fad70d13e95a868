package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/server/wire"
)

// leaderboard is the scenario named "board". It times requests for a daily leaderboard of two sizes.
func (b *bench) leaderboard(ctx context.Context) error {
	series := kinds.Dailies()[0].ID
	b.heading("server", "entries", "rank, top 100 and histogram, ms (p50 / p99 / max)", "p50")
	for _, t := range b.targets {
		var smaller float64 // the median for the smaller leaderboard
		for _, entries := range []int{2 * b.players, 20 * b.players} {
			fill := func(d *deployment) error {
				return d.fillLeaderboard(ctx, daily.Board(series, daily.Number(time.Now())), entries-1)
			}
			measure := func(w *workload) error {
				took, err := w.timeLeaderboard(series, entries)
				if err != nil {
					return err
				}
				b.row(t, entries, took, formatFigure(took.quantile(0.5), smaller))
				smaller = took.quantile(0.5)
				return nil
			}
			if err := b.withDeployment(ctx, t, 1, fill, func(d *deployment) error { return d.withWorkload(ctx, measure) }); err != nil {
				return err
			}
		}
	}
	return nil
}

// fillLeaderboard enters players with times around a minute, since playing that many races would take hours.
func (d *deployment) fillLeaderboard(ctx context.Context, leaderboard string, entries int) error {
	return d.withStore(ctx, func(st store.Store) error {
		return forEach(ctx, entries, 4*setupConcurrency, func(int) error {
			account, err := players.In(st).Create(ctx, "")
			if err != nil {
				return err
			}
			return st.Rank(ctx, leaderboard, account.ID, int64(60_000*math.Exp(rand.NormFloat64()*0.7)))
		})
	})
}

// timeLeaderboard has one player join a leaderboard, as the last of its entries, and times that player's
// requests for it.
func (w *workload) timeLeaderboard(series string, entries int) (*latencies, error) {
	const requests = 300
	p, err := w.solveDaily(series)
	if err != nil {
		return nil, err
	}
	took := new(latencies)
	for range requests {
		var leaderboard wire.Leaderboard
		began := time.Now()
		if err := p.api.Do(w.ctx, http.MethodGet, "/api/daily/"+series+"/leaderboard", nil, &leaderboard); err != nil {
			return nil, err
		}
		took.add(time.Since(began))
		if leaderboard.Total != entries || leaderboard.You == nil {
			return nil, fmt.Errorf("the leaderboard has %d entries of %d, and the caller's is %v", leaderboard.Total, entries, leaderboard.You)
		}
	}
	return took, nil
}

// solveDaily makes a player, who solves today's puzzle of a series in the fewest moves.
func (w *workload) solveDaily(series string) (*player, error) {
	p := w.newPlayer(0)
	api, identity, err := p.api.NewPlayer(w.ctx, "")
	if err != nil {
		return nil, err
	}
	var attempt wire.Code
	if err := api.Do(w.ctx, http.MethodPost, "/api/daily/"+series, nil, &attempt); err != nil {
		return nil, err
	}
	p.api = api
	p.id = identity.ID
	p.code = attempt.Code
	p.host = true
	w.racers = []*player{p}
	w.raceLength = func(string, int) int { return 0 }
	if err := w.start(); err != nil {
		return nil, err
	}
	// Each poll makes one move.
	return p, w.waitUntil(w.racers, "finished", func(p *player) bool { return p.move(time.Now()) == nil && p.in("finished") })
}
