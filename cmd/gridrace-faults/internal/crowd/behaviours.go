package crowd

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

// playPrivateRooms has a group of friends go from one private room to the next, with a spectator or two.
func (c *Crowd) playPrivateRooms(rng *rand.Rand, size int) {
	friends := make([]player, size)
	for i := range friends {
		var ok bool
		friends[i], ok = c.newPlayer()
		if !ok {
			return
		}
	}
	for c.playing.Err() == nil {
		host := friends[rng.IntN(size)]
		r, ok := c.create(host, smallRace(rng))
		if !ok {
			return
		}
		var all sync.WaitGroup
		plan := plan{racers: size, races: 1 + rng.IntN(2)}
		for i := range size + 1 + rng.IntN(2) {
			who, own := player{Client: c.front}, fork(rng)
			if i < size {
				who = friends[i]
			}
			all.Go(func() { c.visit(who, r, plan, own) })
		}
		all.Wait()
	}
}

func smallRace(rng *rand.Rand) wire.Settings {
	kind := kinds.All()[rng.IntN(len(kinds.All()))].Info()
	return wire.Settings{Kind: kind.Name, Size: kind.MinSize + rng.IntN(2)}
}

func (c *Crowd) create(host player, settings wire.Settings) (room, bool) {
	return c.requestRoom(host, "/api/rooms", wire.NewRoom{Settings: settings})
}

// requestRoom posts a request that answers with the code of a room or an event. It fails if the crowd stops, or if the
// server refuses, which is a violation unless an upgrade has not yet opened the gate for events.
func (c *Crowd) requestRoom(p player, path string, body any) (room, bool) {
	var reply wire.Code
	made, err := c.retry(func(ctx context.Context) error { return p.Do(ctx, http.MethodPost, path, body, &reply) })
	if err != nil && c.playing.Err() == nil && !awaitsUpgrade(err) {
		c.checker.Expect(checker.Seats, false, "%s was refused POST %s: %v", p.id, path, err)
	}
	return room{reply.Code, made}, err == nil
}

// awaitsUpgrade reports whether a node refused something because its gate for the new format is still shut. The
// nodes' gates open a few seconds apart.
func awaitsUpgrade(err error) bool {
	refusal, refused := errors.AsType[*client.Error](err)
	return refused && (refusal.Reason == "events_not_ready" || refusal.Reason == "mode_not_ready")
}

// playMatches plays one quick match after another, of one kind.
func (c *Crowd) playMatches(rng *rand.Rand) {
	kind := kinds.All()[rng.IntN(2)].Info().Name
	p, ok := c.newPlayer()
	if !ok {
		return
	}
	for {
		r, ok := c.requestRoom(p, "/api/match", wire.MatchRequest{Kind: kind})
		if !ok {
			return
		}
		c.visit(p, r, plan{races: 1}, rng)
	}
}

// playDailies plays each of today's dailies, and then starts again as a new player.
func (c *Crowd) playDailies(rng *rand.Rand) {
	for p, ok := c.newPlayer(); ok; p, ok = c.newPlayer() {
		series := kinds.Dailies()
		rng.Shuffle(len(series), func(i, j int) { series[i], series[j] = series[j], series[i] })
		for len(series) > 0 {
			r, ok := c.requestRoom(p, "/api/daily/"+series[0].ID, nil)
			if !ok {
				break
			}
			if c.visit(p, r, plan{racers: 1, races: 1}, rng) {
				series = series[1:]
			} else {
				sleep(c.playing, time.Second)
			}
		}
	}
}

// abandonRaces starts races and closes the page, so that only the due-list can finish and settle them.
// Once a race shows in the player's profile, a spectator visits the room to see its result.
func (c *Crowd) abandonRaces(rng *rand.Rand) {
	for p, ok := c.newPlayer(); ok; p, ok = c.newPlayer() {
		settings := smallRace(rng)
		settings.LimitSeconds = 10
		r, created := c.create(p, settings)
		if !created {
			continue
		}
		started := c.visit(p, r, plan{racers: 1, races: 1, abandons: true}, rng)
		if !started {
			continue
		}
		var profile wire.Profile
		for len(profile.Races) == 0 && sleep(c.ctx, time.Second) {
			_ = get(c.ctx, p.Client, "/api/players/"+p.id, &profile) // after a failure, ask again
		}
		c.visit(player{Client: c.front}, r, plan{races: 1}, rng)
		sleep(c.playing, 30*time.Second)
	}
}
