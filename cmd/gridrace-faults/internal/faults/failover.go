package faults

import (
	"context"
	"errors"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/testbed"
)

// noticesLostTail is how long after a promotion a room with a lost tail may take to drop its sockets.
const noticesLostTail = time.Second

// loseTail lets a master acknowledge writes that its replica never gets, and then stops it.
func (in *Injector) loseTail(ctx context.Context, p params, pair *testbed.Pair, stop func() error) error {
	var endTail func(time.Time)
	if err := pair.Stall(ctx, func() { endTail = in.checker.OpenTail(time.Now()) }); err != nil {
		return err
	}
	sleep(ctx, p.tailLength())
	err := stop()
	endTail(time.Now())
	return err
}

// hangMaster freezes a master, and thaws it only when the visitors who lost their sockets are back. So the nodes
// must leave it of their own accord. awaitFailover returns once the replica has been promoted.
func (in *Injector) hangMaster(ctx context.Context, p params, pair *testbed.Pair, awaitFailover func() error) (resumed int, err error) {
	began := time.Now()
	hung := pair.Master
	if err := in.loseTail(ctx, p, pair, func() error { return hung.Pause(true) }); err != nil {
		return 0, err
	}
	if err := awaitFailover(); err != nil {
		return 0, err
	}
	promotedAt := time.Now()
	for _, s := range in.awaitResumed(ctx, began, noticesLostTail) {
		if !s.HasResumed() || s.ResumedAt.After(promotedAt) {
			in.timeResuming(checker.AfterPromotion, s, promotedAt)
			resumed++
		}
	}
	// The thawed server takes itself for the master at first. A write that a node lets it have counts as a violation.
	return resumed, errors.Join(hung.Pause(false), pair.AwaitDemotion(ctx), pair.AwaitReplica(ctx))
}

// hangMasterAndSentinel is what happens when the machine that runs both freezes.
func (in *Injector) hangMasterAndSentinel(ctx context.Context, p params) (int, error) {
	quorum := in.testbed.Quorum
	if err := quorum.Named.Pause(true); err != nil {
		return 0, err
	}
	resumed, err := in.hangMaster(ctx, p, &quorum.Pair, func() error { return quorum.AwaitPromotion(ctx) })
	return resumed, errors.Join(err, quorum.Named.Pause(false))
}
