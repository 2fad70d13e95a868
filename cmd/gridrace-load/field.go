package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

const (
	atOnce   = 64 // requests, while setting up
	patience = time.Minute
)

// field is everyone who plays or watches in one case. The first failure of any of them ends it.
type field struct {
	site       *site
	ctx        context.Context
	fail       context.CancelCauseFunc
	http       *http.Client
	racers     []*player
	spectators []*player
	byID       map[string]*player
	parsed     sync.Map // spectators' messages, by their text
	readers    sync.WaitGroup

	raceLength func(code string, race int) int // in moves of each player
	rematch    bool
	finished   atomic.Int64

	window                        atomic.Pointer[[2]time.Time]
	acks, seen, watched           latencies
	driven, serverTime, redisTime time.Duration
}

// withField runs a case on new servers, with a field that is still empty.
func (b *bench) withField(ctx context.Context, t target, nodes int, run func(*field) error) error {
	return b.withSite(ctx, t, nodes, nil, func(s *site) error { return s.withField(ctx, run) })
}

func (s *site) withField(ctx context.Context, run func(*field) error) error {
	f := &field{
		site: s, byID: map[string]*player{}, raceLength: func(string, int) int { return math.MaxInt },
		http: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: atOnce, ResponseHeaderTimeout: patience}},
	}
	f.ctx, f.fail = context.WithCancelCause(ctx)
	defer f.fail(nil)
	defer f.http.CloseIdleConnections()
	defer f.hangUp()
	return run(f)
}

func (f *field) hangUp() {
	for _, p := range slices.Concat(f.racers, f.spectators) {
		p.hangUp()
	}
	f.readers.Wait()
}

func (f *field) newPlayer(i int) *player {
	return &player{field: f, api: client.Client{URL: f.site.urls[i%len(f.site.urls)], HTTP: f.http}, seen: map[*player]int{}}
}

// each calls do for n numbers, a limited number at a time, until one fails.
func each(ctx context.Context, n, limit int, do func(i int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(limit)
	for i := 0; i < n && running.Err() == nil; i++ {
		group.Go(func() error { return do(i) })
	}
	if err := group.Wait(); ctx.Err() == nil {
		return err
	}
	return context.Cause(ctx)
}

// seat makes players and rooms, and returns when all are racing.
func (f *field) seat(players, roomSize int) error {
	f.racers = make([]*player, players)
	for i := range f.racers {
		f.racers[i] = f.newPlayer(i)
	}
	err := each(f.ctx, players/roomSize, atOnce, func(room int) error { return f.enrol(room, f.racers[room*roomSize:][:roomSize]) })
	if err != nil {
		return err
	}
	return f.start()
}

func (f *field) enrol(number int, room []*player) (err error) {
	code := fmt.Sprint(number)
	for i, p := range room {
		identity := wire.Identity{ID: fmt.Sprintf("%012d-%d", number, i)}
		if p.api.Token = identity.ID; f.site.name != baseline {
			if p.api, identity, err = p.api.NewPlayer(f.ctx, ""); err == nil && i == 0 {
				code, err = p.api.CreateRoom(f.ctx, wire.NewRoom{Settings: wire.Settings{Kind: f.site.kind, LimitSeconds: 7200}})
			}
		}
		if err != nil {
			return err
		}
		p.id, p.code, p.host = identity.ID, code, i == 0
	}
	return nil
}

func (f *field) start() error {
	for _, p := range f.racers {
		f.byID[p.id] = p
	}
	if err := each(f.ctx, len(f.racers), atOnce, func(i int) error { return f.racers[i].connect() }); err != nil {
		return err
	}
	if f.site.name == baseline {
		return f.dealOwnPuzzle()
	}
	if err := f.until(f.racers, "in the lobby", func(p *player) bool { return p.in("lobby") }); err != nil {
		return err
	}
	// In groups, as rooms would start in life, and not all in the same instant.
	for group := range slices.Chunk(f.racers, 2*atOnce) {
		for _, p := range group {
			if p.host {
				if err := p.write([]byte(`{"type":"start"}`)); err != nil {
					return err
				}
			}
		}
		if err := f.until(group, "counting down", func(p *player) bool { return !p.in("lobby") }); err != nil {
			return err
		}
	}
	return f.until(f.racers, "racing", func(p *player) bool { return p.in("racing") })
}

// dealOwnPuzzle gives the relay's players moves like anyone else's.
func (f *field) dealOwnPuzzle() error {
	kind, err := kinds.Find(f.site.kind)
	if err != nil {
		return err
	}
	puzzle, _, err := kind.Generate(f.ctx, kind.Info().DefaultSize, game.Easy, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		return err
	}
	record, err := puzzle.MarshalJSON()
	for _, p := range f.racers {
		err = errors.Join(err, p.onState(message{Phase: "racing", Race: 1, Puzzle: record}))
	}
	return err
}

func (f *field) until(players []*player, what string, ok func(*player) bool) error {
	giveUp := time.Now().Add(patience)
	for _, p := range players {
		for !ok(p) {
			if err := sleep(f.ctx, 5*time.Millisecond); err != nil {
				return err
			} else if time.Now().After(giveUp) {
				return fmt.Errorf("after %v, not everyone is %s", patience, what)
			}
		}
	}
	return context.Cause(f.ctx)
}
