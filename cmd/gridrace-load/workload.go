package main

import (
	"context"
	"encoding/json"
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
	setupConcurrency = 64          // requests in flight while players and rooms are made
	waitTimeout      = time.Minute // for a reply, or for everyone to reach a phase
)

// workload is everyone who plays or watches in one case. The first failure of any of them ends it.
type workload struct {
	deployment *deployment
	ctx        context.Context
	fail       context.CancelCauseFunc
	http       *http.Client
	racers     []*player
	spectators []*player
	byID       map[string]*player
	parsed     sync.Map // spectators' messages, by their text
	solutions  sync.Map // the steps that solve a puzzle, by its record
	readers    sync.WaitGroup

	raceLength      func(code string, race int) int // in moves of each player
	rematch         bool                            // the host starts another race after each
	crashing        atomic.Bool                     // the nodes are being killed on purpose
	awaitingPuzzles atomic.Int64                    // rooms whose host has asked for a rematch that has not begun

	// Only moves that fall due within the window are measured, each from the time at which it fell due.
	window       atomic.Pointer[[2]time.Time]
	acks         latencies // until the mover's ack
	seen         latencies // until a rival sees the move
	watched      latencies // until a spectator sees it
	rematchWaits latencies // from a host's request until the countdown

	// These are summed over a run's windows.
	driven   time.Duration // their length
	spent    spending
	finished atomic.Int64 // races, counted if rematch is set
	refused  atomic.Int64 // requests for a rematch
}

// withWorkload runs a case on new servers, with a workload that is still empty.
func (b *bench) withWorkload(ctx context.Context, t target, nodes int, run func(*workload) error) error {
	return b.withDeployment(ctx, t, nodes, nil, func(d *deployment) error { return d.withWorkload(ctx, run) })
}

func (d *deployment) withWorkload(ctx context.Context, run func(*workload) error) error {
	w := &workload{
		deployment: d, byID: map[string]*player{}, raceLength: func(string, int) int { return math.MaxInt },
		http: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: setupConcurrency, ResponseHeaderTimeout: waitTimeout}},
	}
	w.ctx, w.fail = context.WithCancelCause(ctx)
	defer w.fail(nil)
	defer w.http.CloseIdleConnections()
	defer w.disconnect()
	return run(w)
}

func (w *workload) disconnect() {
	for _, p := range slices.Concat(w.racers, w.spectators) {
		p.disconnect()
	}
	w.readers.Wait()
}

func (w *workload) newPlayer(i int) *player {
	return &player{workload: w, api: w.newClient(i), seen: map[*player]int{}}
}

// newClient has no identity. Consecutive numbers get different nodes.
func (w *workload) newClient(i int) client.Client {
	return client.Client{URL: w.deployment.urls[i%len(w.deployment.urls)], HTTP: w.http}
}

// forEach calls do for n numbers, a limited number at a time, until one fails.
func forEach(ctx context.Context, n, limit int, do func(i int) error) error {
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
func (w *workload) seat(players, roomSize int) error {
	w.racers = make([]*player, players)
	for i := range w.racers {
		w.racers[i] = w.newPlayer(i)
	}
	puzzles, err := w.firstPuzzles(players / roomSize)
	if err != nil {
		return err
	}
	err = forEach(w.ctx, players/roomSize, setupConcurrency, func(room int) error {
		return w.createRoom(room, w.racers[room*roomSize:][:roomSize], puzzles[room%len(puzzles)])
	})
	if err != nil {
		return err
	}
	return w.start()
}

// firstPuzzles returns the records that rooms bring for their first race. A nil one leaves it to the server, which
// makes 2,500 Shikaku puzzles in a moment, but would take a minute over as many of another kind.
func (w *workload) firstPuzzles(rooms int) ([]json.RawMessage, error) {
	const quickKind, variety = "shikaku", 16
	if w.deployment.kind == quickKind || w.deployment.name == baseline {
		return []json.RawMessage{nil}, nil
	}
	var records []json.RawMessage
	for seed := range min(rooms, variety) {
		record, err := w.generate(game.Medium, uint64(seed))
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

// generate returns the record of a puzzle of the kind's usual size.
func (w *workload) generate(difficulty game.Difficulty, seed uint64) (json.RawMessage, error) {
	kind, err := kinds.Find(w.deployment.kind)
	if err != nil {
		return nil, err
	}
	puzzle, _, err := kind.Generate(w.ctx, kind.Info().DefaultSize, difficulty, rand.New(rand.NewPCG(seed, 1)))
	if err != nil {
		return nil, err
	}
	return puzzle.MarshalJSON()
}

// createRoom makes the players of one room, and the room, which the first of them hosts. The relay has no
// accounts or rooms to make, and takes any id and code.
func (w *workload) createRoom(number int, room []*player, puzzle json.RawMessage) error {
	room[0].host = true
	if w.deployment.name == baseline {
		for i, p := range room {
			p.id = fmt.Sprintf("%012d-%d", number, i)
			p.api.Token = p.id
			p.code = fmt.Sprint(number)
		}
		return nil
	}
	for _, p := range room {
		api, identity, err := p.api.NewPlayer(w.ctx, "")
		if err != nil {
			return err
		}
		p.api = api
		p.id = identity.ID
	}
	code, err := room[0].api.CreateRoom(w.ctx, wire.NewRoom{Settings: wire.Settings{Kind: w.deployment.kind, LimitSeconds: 7200}, Puzzle: puzzle})
	for _, p := range room {
		p.code = code
	}
	return err
}

// start connects the racers, has the hosts start their races, and returns when all are racing.
func (w *workload) start() error {
	for _, p := range w.racers {
		w.byID[p.id] = p
	}
	if err := forEach(w.ctx, len(w.racers), setupConcurrency, func(i int) error { return w.racers[i].connect() }); err != nil {
		return err
	}
	if w.deployment.name == baseline {
		return w.startRelayRace()
	}
	if err := w.waitUntil(w.racers, "in the lobby", func(p *player) bool { return p.in("lobby") }); err != nil {
		return err
	}
	// Rooms start in groups, because real rooms do not all start in the same instant.
	for group := range slices.Chunk(w.racers, 2*setupConcurrency) {
		for _, p := range group {
			if p.host {
				if err := p.write([]byte(`{"type":"start"}`)); err != nil {
					return err
				}
			}
		}
		if err := w.waitUntil(group, "counting down", func(p *player) bool { return !p.in("lobby") }); err != nil {
			return err
		}
	}
	return w.waitUntil(w.racers, "racing", func(p *player) bool { return p.in("racing") })
}

// startRelayRace gives the players a puzzle, since the relay has none, so that their moves look like
// those sent to a real server.
func (w *workload) startRelayRace() error {
	record, err := w.generate(game.Easy, 1)
	if err != nil {
		return err
	}
	for _, p := range w.racers {
		err = errors.Join(err, p.onState(message{Phase: "racing", Race: 1, Puzzle: record}, time.Now()))
	}
	return err
}

// waitUntil polls until ok has held for each of the players. what names the condition, for the error.
func (w *workload) waitUntil(players []*player, what string, ok func(*player) bool) error {
	giveUp := time.Now().Add(waitTimeout)
	for _, p := range players {
		for !ok(p) {
			if err := sleep(w.ctx, 5*time.Millisecond); err != nil {
				return err
			}
			if time.Now().After(giveUp) {
				return fmt.Errorf("after %v, not everyone is %s", waitTimeout, what)
			}
		}
	}
	return context.Cause(w.ctx)
}
