// Package crowd is the simulated players. They use only the public API, reconnect as the browser
// client does, and tell a checker what they did and saw.
package crowd

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/internal/client"
)

// MinPlayers is the smallest crowd that has every sort of player.
const MinPlayers = 20

// Crowd is safe for concurrent use.
type Crowd struct {
	Acked   atomic.Int64 // acknowledged moves, each counted once
	Missing atomic.Int64 // acknowledged moves that were not there after a reconnect
	Resent  atomic.Int64 // those of them that were acknowledged again

	checker     *checker.Checker
	front       client.Client
	ctx         context.Context // its end stops all play at once
	playing     context.Context // ends when no more rooms are to be entered
	stopPlaying context.CancelFunc
	people      sync.WaitGroup

	mu      sync.Mutex
	sockets map[*connection]*Socket // nil while offline
	lost    []*Socket               // those that visitors had to replace, the latest last
	tokens  map[string]string       // by player
}

// Start sets players going until Stop or the end of ctx: half in private rooms, with spectators on
// top, and the rest in quick matches and dailies, but for a few who abandon their races.
func Start(ctx context.Context, url string, players int, seed uint64, checks *checker.Checker) *Crowd {
	c := &Crowd{checker: checks, ctx: ctx, sockets: map[*connection]*Socket{}, tokens: map[string]string{}}
	// Without keep-alive, the balancer picks a node for every request.
	c.front = client.Client{URL: url, HTTP: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}}
	c.playing, c.stopPlaying = context.WithCancel(ctx)
	rng := rand.New(rand.NewPCG(seed, 1))
	start := func(n int, behaviour func(*rand.Rand)) {
		own := fork(rng)
		c.people.Go(func() {
			if sleep(c.playing, between(own, 0, 4*time.Second)) { // so that not all are in one phase
				behaviour(own)
			}
		})
		players -= n
	}
	private := players / 2
	inMatches := players * 3 / 10
	abandoners := 1 + players/100
	for private > 0 {
		size := min(private, 2+rng.IntN(7))
		private -= size
		start(size, func(rng *rand.Rand) { c.playPrivateRooms(rng, size) })
	}
	for range inMatches {
		start(1, c.playMatches)
	}
	for range abandoners {
		start(1, c.abandonRaces)
	}
	for players > 0 {
		start(1, c.playDailies)
	}
	return c
}

// Stop has everyone finish the room that they are in quickly, and enter no other. No failover may follow,
// because players then leave a result at once and could not resend their moves.
func (c *Crowd) Stop() { c.stopPlaying() }

// Wait returns when everyone has left after Stop. Whoever is still in a room after wait is reported as
// being in a race that does not end.
func (c *Crowd) Wait(wait time.Duration) {
	done := make(chan struct{})
	go func() {
		c.people.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(wait):
		c.mu.Lock()
		defer c.mu.Unlock()
		for conn := range c.sockets {
			c.checker.Expect(checker.Ends, false, "%s is still in %s, %v after the last fault", conn.name(), conn.code, wait)
		}
	}
}

// Sockets lists those that are online, and counts the visitors who are trying to be.
func (c *Crowd) Sockets() (online []*Socket, offline int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	online = slices.DeleteFunc(slices.Collect(maps.Values(c.sockets)), func(s *Socket) bool { return s == nil })
	return online, len(c.sockets) - len(online)
}

// LostSince lists the sockets that visitors have lost since a time, and so began to replace.
func (c *Crowd) LostSince(since time.Time) []*Socket {
	c.mu.Lock()
	defer c.mu.Unlock()
	first, _ := slices.BinarySearchFunc(c.lost, since, func(s *Socket, t time.Time) int { return s.lostAt.Compare(t) })
	return slices.Clone(c.lost[first:])
}

func (c *Crowd) noteLost(s *Socket) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s.lostAt = time.Now()
	c.lost = append(c.lost, s)
}

func (c *Crowd) setSocket(conn *connection, s *Socket) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sockets[conn] = s
}

func (c *Crowd) forget(conn *connection) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.sockets, conn)
}

// player has no id if it is a spectator.
type player struct {
	client.Client
	id string
}

type room struct {
	code string
	made checker.Span
}

// newPlayer makes a player whom no failover can lose. In a Cluster a lost player's rooms could survive, and
// their friends would wait there for ever.
func (c *Crowd) newPlayer() (p player, ok bool) {
	for {
		made, err := c.retry(func(ctx context.Context) error {
			as, identity, err := c.front.NewPlayer(ctx, "")
			p = player{Client: as, id: identity.ID}
			return err
		})
		if err != nil {
			return p, false
		}
		if !c.checker.InTail(made) {
			break
		}
		sleep(c.playing, pressAgain)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tokens[p.id] = p.Token
	return p, true
}

// retry repeats a request until it succeeds, is refused with a status below 500, or the crowd stops.
// The span is that of the last try.
func (c *Crowd) retry(request func(context.Context) error) (checker.Span, error) {
	for failures := 0; ; failures++ {
		ctx, cancel := context.WithTimeout(c.playing, 30*time.Second)
		from := time.Now()
		err := request(ctx)
		cancel()
		refusal, refused := errors.AsType[*client.Error](err)
		if err == nil || refused && refusal.Status < http.StatusInternalServerError {
			return checker.Span{From: from, To: time.Now()}, err
		}
		if !sleep(c.playing, backoff(failures, rand.Float64())) {
			return checker.Span{}, c.playing.Err()
		}
	}
}

// sleep waits for d, and reports false if ctx has ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

func between(rng *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(rng.Int64N(int64(most-least)))
}

// fork derives a generator for another goroutine.
func fork(rng *rand.Rand) *rand.Rand { return rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64())) }
