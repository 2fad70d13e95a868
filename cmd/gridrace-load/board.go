package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/server/wire"
)

func (b *bench) board(ctx context.Context) error {
	const requests = 300
	series := kinds.Dailies()[0].ID
	b.heading("server", "entries", "rank, top 100 and histogram, ms (p50 / p99 / max)", "p50")
	for _, t := range b.targets {
		var smaller float64
		for _, entries := range []int{2 * b.players, 20 * b.players} {
			fill := func(s *site) error { return s.fillBoard(ctx, daily.Board(series, daily.Number(time.Now())), entries-1) }
			measure := func(f *field) error {
				p, err := f.solveDaily(series)
				var took latencies
				for i := 0; i < requests && err == nil; i++ {
					var board wire.Leaderboard
					began := time.Now()
					err = p.api.Do(ctx, http.MethodGet, "/api/daily/"+series+"/leaderboard", nil, &board)
					if took.add(time.Since(began)); err == nil && (board.Total != entries || board.You == nil) {
						err = fmt.Errorf("the board has %d entries of %d, and the caller's is %v", board.Total, entries, board.You)
					}
				}
				if err == nil {
					b.row(t, entries, &took, figure(took.quantile(0.5), smaller))
					smaller = took.quantile(0.5)
				}
				return err
			}
			if err := b.withSite(ctx, t, 1, fill, func(s *site) error { return s.withField(ctx, measure) }); err != nil {
				return err
			}
		}
	}
	return nil
}

// fillBoard enters players with times around a minute, since playing that many races would take hours.
func (s *site) fillBoard(ctx context.Context, board string, entries int) (err error) {
	var st store.Store
	if s.redis != nil {
		st, err = redisstore.Open(ctx, "redis://"+s.redis.Addr)
	} else {
		st, err = boltstore.Open(s.dataDir())
	}
	if err != nil {
		return err
	}
	err = each(ctx, entries, 4*atOnce, func(int) error {
		account, err := players.In(st).Create(ctx, "")
		if err != nil {
			return err
		}
		return st.Rank(ctx, board, account.ID, int64(60_000*math.Exp(rand.NormFloat64()*0.7)))
	})
	return errors.Join(err, st.Close())
}

func (f *field) solveDaily(series string) (p *player, err error) {
	p = f.newPlayer(0)
	f.racers, f.raceLength = []*player{p}, func(string, int) int { return 0 }
	var identity wire.Identity
	var attempt wire.Code
	if p.api, identity, err = p.api.NewPlayer(f.ctx, ""); err == nil {
		err = p.api.Do(f.ctx, http.MethodPost, "/api/daily/"+series, nil, &attempt)
	}
	if p.id, p.code, p.host = identity.ID, attempt.Code, true; err == nil {
		err = f.start()
	}
	if err != nil {
		return nil, err
	}
	return p, f.until(f.racers, "finished", func(p *player) bool { return p.move(time.Now()) == nil && p.in("finished") })
}
