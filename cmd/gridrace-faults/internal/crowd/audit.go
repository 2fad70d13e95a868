package crowd

import (
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

// settledWithin is how long after the last finish a replay may still be missing.
const settledWithin = 15 * time.Second

// Audit gives the checker every event, replay, profile and leaderboard. Call it after Wait.
func (c *Crowd) Audit() *Lasting {
	a := c.newAudit()
	lasting := &Lasting{crowd: c, replays: map[string]readReplay{}, events: map[string]*wire.Event{}}
	for _, code := range c.checker.Events() {
		fetch(a, checker.RoundsEnd, "", "/api/events/"+code, func(e *wire.Event) {
			c.checker.FinalEvent(e)
			lasting.addEvent(e)
		})
	}
	a.pending.Wait()
	for race, played := range c.checker.Races() {
		if played.Replay == "" {
			c.checker.Expect(checker.Ends, false, "nobody saw %v finish", race)
			continue
		}
		fetch(a, checker.Ends, played.Racer, "/api/replays/"+played.Replay, func(r *wire.Replay) {
			c.checker.Replay(race, r)
			lasting.addReplay(played.Racer, r)
		})
	}
	a.pending.Wait()
	c.checker.Scores()
	for _, id := range c.checker.Players() {
		fetch(a, checker.Once, id, "/api/players/"+id, c.checker.Profile)
	}
	a.pending.Wait()
	for _, kind := range kinds.All() {
		name := kind.Info().Name
		fetch(a, checker.Once, "", "/api/ratings/"+name, func(r *wire.Ratings) { c.checker.Ratings(name, r) })
	}
	for _, d := range c.checker.Dailies() {
		path := fmt.Sprintf("/api/daily/%s/leaderboard?number=%d", d.ID, d.Number)
		fetch(a, checker.Once, "", path, func(b *wire.Leaderboard) { c.checker.Leaderboard(d, b) })
	}
	a.pending.Wait()
	return lasting
}

type audit struct {
	*Crowd
	httpClient *http.Client
	until      time.Time     // failed requests are repeated until then
	slots      chan struct{} // bounds the requests in flight
	pending    sync.WaitGroup
}

func (c *Crowd) newAudit() *audit {
	const inFlight = 12
	return &audit{
		Crowd:      c,
		httpClient: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: inFlight}},
		until:      time.Now().Add(settledWithin),
		slots:      make(chan struct{}, inFlight),
	}
}

// fetch gets a resource as a player, in the background, and passes it to check. A resource that cannot
// be fetched is a violation of promise.
func fetch[T any](a *audit, promise checker.Check, viewer, path string, check func(*T)) {
	api := a.front
	a.mu.Lock()
	api.HTTP = a.httpClient
	api.Token = a.tokens[viewer]
	a.mu.Unlock()
	a.slots <- struct{}{}
	a.pending.Go(func() {
		defer func() { <-a.slots }()
		var page T
		err := get(a.ctx, api, path, &page)
		for err != nil && time.Now().Before(a.until) && sleep(a.ctx, 250*time.Millisecond) {
			err = get(a.ctx, api, path, &page)
		}
		if err == nil {
			check(&page)
		} else if a.ctx.Err() == nil {
			a.checker.Expect(promise, false, "GET %s: %v", path, err)
		}
	})
}
