// Package trims drops a race's moves from its room's log, a short while after the race is settled.
//
// A race goes on the trim-list before it leaves the due-list, and leaves the trim-list after its trim. Every node
// works through the list, and a trim is one atomic write that can be repeated, so a node can die at any step.
package trims

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/partition"
	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	// Delay is how long a settled race keeps its moves. It is longer than a failover takes, so a finish or a
	// replay that is still there will stay, and every node with a socket in the room has folded the finish.
	Delay = 90 * time.Second
	// SweepEvery is how often a node calls Sweep.
	SweepEvery = 15 * time.Second
	// HoldKey is a record that stops all trimming while it exists.
	HoldKey = "trims-held"

	retryAfter = time.Minute
	// giveUpAfter counts from the race's deadline. The room's log then expires whole.
	giveUpAfter = time.Hour
	pageSize    = 64
)

// sets are the partitions of the trim-list.
var sets = partition.Names("trims")

// Trims is safe for concurrent use.
type Trims struct {
	Member *cluster.Member
	Rooms  *live.Rooms
	// CheckKept fails unless a result is stored as its replay.
	CheckKept func(context.Context, *race.Result) error
}

// setOf is the same for all of a room's races, so that a sweep meets them in order.
func setOf(name duelist.Race) string { return sets[name.Partition()] }

// Schedule is for a race whose result every consumer has taken. A race under the first rules is left alone, so
// that the first release can still read its room.
func (ts Trims) Schedule(ctx context.Context, name duelist.Race, result *race.Result) error {
	if result.Rules < live.TrimFormat {
		return nil
	}
	return ts.scheduleIn(ctx, name, Delay)
}

func (ts Trims) scheduleIn(ctx context.Context, name duelist.Race, wait time.Duration) error {
	return ts.Member.Store.Rank(ctx, setOf(name), string(name), ts.Member.Now()+wait.Milliseconds())
}

// Cancel is for a race that has to be settled again. It waits only briefly.
func (ts Trims) Cancel(ctx context.Context, name duelist.Race) {
	_ = ts.Member.Briefly(ctx, func(ctx context.Context) error { // or else CheckKept still guards the replay
		return ts.Member.Store.Unrank(ctx, setOf(name), string(name))
	})
}

// Sweep trims the races whose time has come.
func (ts Trims) Sweep(ctx context.Context) {
	if ts.Member.HeldToFirstFormat() {
		return
	}
	var sweeps sync.WaitGroup
	for _, set := range sets {
		// A sweep that fails leaves its races for the next, and the heartbeat reports an outage.
		sweeps.Go(func() { _ = ts.sweepSet(ctx, set) })
	}
	sweeps.Wait()
}

func (ts Trims) sweepSet(ctx context.Context, set string) error {
	for {
		due, err := ts.due(ctx, set)
		if err != nil {
			return err
		}
		for _, member := range due {
			if err := ts.attempt(ctx, set, duelist.Race(member.Name)); err != nil {
				return err
			}
		}
		if len(due) < pageSize {
			return nil
		}
	}
}

// due returns none while the gate is shut, or trimming is held.
func (ts Trims) due(ctx context.Context, set string) ([]store.Member, error) {
	ctx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	defer cancel()
	due, err := ts.Member.Store.Ranked(ctx, set, ts.Member.Now(), pageSize)
	if err != nil || len(due) == 0 || ts.Member.CommonFormat(ctx) < live.TrimFormat {
		return nil, err
	}
	held, err := ts.Member.Store.Get(ctx, HoldKey)
	if err != nil || held != nil {
		return nil, err
	}
	return due, nil
}

// attempt trims a race and takes it off the list, or else puts it off. It fails only if the list cannot be written.
func (ts Trims) attempt(ctx context.Context, set string, name duelist.Race) error {
	err := task.Recovering(func() error {
		return ts.Rooms.Trim(name, func(result *race.Result) error { return ts.checkKept(ctx, result) })
	})
	ctx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	defer cancel()
	if err != nil && !errors.Is(err, errors.ErrUnsupported) {
		_, deadline := name.Parse()
		if ts.Member.Now() < deadline+giveUpAfter.Milliseconds() {
			return ts.scheduleIn(ctx, name, retryAfter)
		}
		slog.Info("leaving a race's moves in its room until that expires", "race", name, "cause", err)
	}
	return ts.Member.Store.Unrank(ctx, set, string(name))
}

func (ts Trims) checkKept(ctx context.Context, result *race.Result) error {
	if len(result.Runs) == 0 { // such a race has no replay, and no moves
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	defer cancel()
	return ts.CheckKept(ctx, result)
}
