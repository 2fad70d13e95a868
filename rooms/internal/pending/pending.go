// Package pending lets a reader wait for just the results that change what they are reading. A player who
// goes from a finish to their profile, on any node, finds the race there.
//
// Before a race's finish is stored, a marker is written for its replay, each of its players and any
// leaderboard that it counts for. The consumer that stores the thing itself then deletes its marker.
// Markers are only hints: if one is lost, a reader may be a moment early, and one that is left expires.
package pending

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	markerTTL = 10 * time.Second
	// longestWait bounds how long a reader waits before taking things as they are.
	longestWait = 2 * time.Second
	pollEvery   = 20 * time.Millisecond
	// leaderboardPolls is how long a reader waits for someone else's result on a leaderboard: 300 ms.
	leaderboardPolls = 15
)

// Markers is safe for concurrent use.
type Markers struct {
	Member *cluster.Member
	// AwaitAll waits for every finished race of the first format. It stands in while a node of the first release,
	// which writes no markers, may be finishing races.
	AwaitAll func()
}

func playerKey(id string) string        { return "unsettled:player:" + id }
func leaderboardKey(name string) string { return "unsettled:" + name }
func replayKey(id string) string        { return "unsettled:replay:" + id }

// markerOf is the value of a result's markers. An interim result has its own, because it may be settled again
// just as the race finishes, and must not then clear the markers of the final one.
func markerOf(result *race.Result) string {
	if result.Interim {
		return result.ID + " interim"
	}
	return result.ID
}

// profileKeys names the markers of what players.Players.Settle writes.
func profileKeys(result *race.Result) (keys []string) {
	for _, run := range result.Runs {
		if !run.Scripted() {
			keys = append(keys, playerKey(run.Player))
		}
	}
	switch {
	case result.Counts && result.Mode.Ranked():
		keys = append(keys, leaderboardKey(daily.Board(result.Daily.ID, result.Daily.Number)))
	case result.Counts && result.Mode.Rated():
		keys = append(keys, leaderboardKey(players.StandingsBoard(result.Settings.Kind)))
	}
	return keys
}

// Set writes the markers of a race that is about to finish.
func (m Markers) Set(ctx context.Context, result *race.Result) {
	if len(result.Runs) == 0 { // such a result goes to no consumer
		return
	}
	keys := profileKeys(result)
	if !result.Interim {
		keys = append(keys, replayKey(result.ID))
	}
	s, marker := m.Member.Store, []byte(markerOf(result))
	m.forEach(ctx, keys, func(ctx context.Context, key string) error {
		var earlier []byte
		for {
			err := s.Swap(ctx, key, earlier, marker, markerTTL)
			if !errors.Is(err, store.ErrConflict) {
				return err
			}
			earlier, err = s.Get(ctx, key)
			if err != nil {
				return err
			}
		}
	})
}

// ClearProfiles says that a race is in its players' profiles, and on its leaderboard.
func (m Markers) ClearProfiles(ctx context.Context, result *race.Result) {
	m.clear(ctx, profileKeys(result), markerOf(result))
}

// ClearReplay says that a race's replay is stored.
func (m Markers) ClearReplay(ctx context.Context, result *race.Result) {
	m.clear(ctx, []string{replayKey(result.ID)}, markerOf(result))
}

// clear leaves the markers that a later result has taken over.
func (m Markers) clear(ctx context.Context, keys []string, own string) {
	s := m.Member.Store
	m.forEach(ctx, keys, func(ctx context.Context, key string) error {
		marker, err := s.Get(ctx, key)
		if err != nil || string(marker) != own {
			return err
		}
		return s.Swap(ctx, key, marker, nil, 0)
	})
}

// forEach works on all keys at once, and waits only briefly.
func (m Markers) forEach(ctx context.Context, keys []string, work func(context.Context, string) error) {
	var running sync.WaitGroup
	for _, key := range keys {
		running.Go(func() {
			_ = m.Member.Briefly(ctx, func(ctx context.Context) error { return work(ctx, key) }) // markers are only hints
		})
	}
	running.Wait()
}

// AwaitResults waits until the last finished race of a player, who may be "", and that of each
// leaderboard, is settled.
func (m Markers) AwaitResults(ctx context.Context, player string, leaderboards []string) {
	polls := map[string]int{}
	if player != "" {
		polls[playerKey(player)] = math.MaxInt
	}
	for _, name := range leaderboards {
		polls[leaderboardKey(name)] = leaderboardPolls
	}
	m.await(ctx, polls)
}

// AwaitReplay waits until the replay of a race that has just finished is stored.
func (m Markers) AwaitReplay(ctx context.Context, id string) {
	m.await(ctx, map[string]int{replayKey(id): math.MaxInt})
}

// await takes the most polls to spend on each key. It waits only for the races that it finds marked at first,
// because a busy leaderboard always has a marker.
func (m Markers) await(ctx context.Context, maxPolls map[string]int) {
	if m.Member.HeldToFirstFormat() {
		m.AwaitAll()
		return
	}
	timeout, stop := m.Member.After(longestWait)
	defer stop()
	awaited := m.read(ctx, slices.Collect(maps.Keys(maxPolls)))
	for poll := 1; len(awaited) > 0; poll++ {
		select {
		case <-time.After(pollEvery): // real time, in which another node does its work
		case <-timeout:
			return
		case <-ctx.Done():
			return
		}
		current := m.read(ctx, slices.Collect(maps.Keys(awaited)))
		maps.DeleteFunc(awaited, func(key, marker string) bool { return current[key] != marker || poll >= maxPolls[key] })
	}
}

// read returns the markers that exist, or none if the store fails.
func (m Markers) read(ctx context.Context, keys []string) map[string]string {
	values, _ := cluster.GetBriefly(ctx, m.Member, func(ctx context.Context) ([][]byte, error) {
		return store.GetMany(ctx, m.Member.Store, keys)
	})
	markers := map[string]string{}
	for i, value := range values {
		if value != nil {
			markers[keys[i]] = string(value)
		}
	}
	return markers
}
