package faults

import (
	"context"
	"errors"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/testbed"
)

const (
	// outageRaces is how many races must be settled during an outage of the archive.
	outageRaces = 3
	// archivedWithin is how long after the last race anything that lasts may still be in Redis.
	archivedWithin = time.Minute
)

func (in *Injector) killArchive(ctx context.Context, p params) (int, error) {
	archive := in.testbed.Archive
	if err := archive.AwaitUse(ctx); err != nil {
		return 0, err
	}
	archive.Kill()
	waiting, err := in.raceWithoutArchive(ctx, p)
	return waiting, errors.Join(err, archive.Restart(ctx))
}

func (in *Injector) hangArchive(ctx context.Context, p params) (int, error) {
	archive := in.testbed.Archive
	if err := archive.AwaitUse(ctx); err != nil {
		return 0, err
	}
	if err := archive.Pause(true); err != nil {
		return 0, err
	}
	waiting, err := in.raceWithoutArchive(ctx, p)
	return waiting, errors.Join(err, archive.Pause(false))
}

// raceWithoutArchive returns once races have been settled, and counts their replays, which wait in Redis. In the
// long form a node is restarted first, and the outage outlasts the nodes' timeouts.
func (in *Injector) raceWithoutArchive(ctx context.Context, p params) (waiting int, err error) {
	before, err := in.testbed.Replays(ctx)
	if err != nil {
		return 0, err
	}
	if p.long() {
		if err := in.testbed.Restart(ctx, in.busyNode(p)); err != nil {
			return 0, err
		}
		sleep(ctx, 12*time.Second)
	}
	sleep(ctx, p.between(2*time.Second, 3*time.Second))
	poll(ctx, 45*time.Second, func() bool {
		var now map[string]bool
		now, err = in.testbed.Replays(ctx)
		waiting = len(now) - len(before)
		return err != nil || waiting >= outageRaces
	})
	in.checker.Expect(checker.Outage, waiting >= outageRaces, "only %d races were settled while PostgreSQL was down", waiting)
	return waiting, err
}

// CheckArchived waits until replays and events have left Redis, and reports those that do not.
func (in *Injector) CheckArchived(ctx context.Context, replays, events []string) (err error) {
	var keys []string
	for _, id := range replays {
		keys = append(keys, testbed.ReplayKey(id))
	}
	for _, code := range events {
		keys = append(keys, testbed.EventKey(code))
	}
	var inRedis map[string]bool
	poll(ctx, archivedWithin, func() bool {
		inRedis, err = in.testbed.Unarchived(ctx)
		return err != nil || count(keys, func(key string) bool { return inRedis[key] }) == 0
	})
	for _, key := range keys {
		in.checker.Expect(checker.Archived, !inRedis[key], "%s is still in Redis after %v", key, archivedWithin)
	}
	return err
}
