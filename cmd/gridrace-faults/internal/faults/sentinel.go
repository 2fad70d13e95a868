package faults

import (
	"context"
	"time"
)

// loseReplies lets writes happen and keeps their replies from the nodes. In its long form, one node is
// left waiting until its own timeout.
func (in *Injector) loseReplies(ctx context.Context, p params) (int, error) {
	store := in.testbed.Sentinel
	before := store.Swallowed.Load()
	for range 20 {
		store.CutReplies.Store(1 + p.Int64N(3))
		sleep(ctx, 50*time.Millisecond)
	}
	store.CutReplies.Store(0)
	if p.long() {
		store.MuteReplies.Store(2)
		sleep(ctx, 500*time.Millisecond)
		store.MuteReplies.Store(0)
		sleep(ctx, 5*time.Second)
	}
	return int(store.Swallowed.Load() - before), nil
}

// dropNotices, in its long form, outlasts the 3 s after which rooms read their logs unprompted.
func (in *Injector) dropNotices(ctx context.Context, p params) (int, error) {
	store := in.testbed.Sentinel
	length := p.between(time.Second, 2*time.Second)
	if p.long() {
		length += 3 * time.Second
	}
	before := store.Dropped.Load()
	store.DropNotices.Store(true)
	sleep(ctx, length)
	store.DropNotices.Store(false)
	return int(store.Dropped.Load() - before), nil
}

func (in *Injector) restartRedis(ctx context.Context, _ params) (int, error) {
	return in.testbed.Sentinel.Restart(ctx)
}

func (in *Injector) resent() int { return int(in.crowd.Resent.Load()) }

// failOver lets the master acknowledge writes that the replica never gets, and then kills it.
func (in *Injector) failOver(ctx context.Context, p params) (int, error) {
	var endTail func(time.Time)
	store := in.testbed.Sentinel
	if err := store.Stall(ctx, func() { endTail = in.checker.OpenTail(time.Now()) }); err != nil {
		return 0, err
	}
	sleep(ctx, p.tailLength())
	if err := store.FailOver(ctx, func() { endTail(time.Now()) }); err != nil {
		return 0, err
	}
	return 0, store.Rejoin(ctx)
}
