package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/faults"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/testbed"
)

const (
	// finishWithin is how long the last races may take once the faults are over.
	finishWithin = 45 * time.Second
	// repairedWithin is how long a result that one shard has lost may be missing, if the node that settled it is killed too.
	repairedWithin = 15 * time.Second
	// retriedWithin is how long a node may put off a race that it failed to settle all through the loss of a shard.
	retriedWithin = time.Minute
	// extraTries is how often a kind of fault that has had no effect is applied again. With few players,
	// one can fall between races.
	extraTries = 2
)

// play is one run of a scenario.
type play struct {
	options  options
	scenario scenario
	bed      *testbed.Testbed
	checks   *checker.Checker
	out      io.Writer
	began    time.Time

	crowd    *crowd.Crowd
	injector *faults.Injector
	applied  int
}

// run applies the faults under a crowd, lets the last races finish, and has the checker audit what the
// server stored.
func (p *play) run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s, seed := p.scenario, p.options.seed
	p.crowd = crowd.Start(ctx, p.bed.URL, s.players, seed, p.checks)
	p.injector = faults.New(p.bed, p.crowd, p.checks, seed)
	p.injector.Hurry = p.options.short
	racing := func() bool { return p.crowd.Acked.Load() >= int64(2*s.players) }

	if len(s.first) > 0 {
		waitUntil(ctx, racing)
		if err := p.apply(ctx, s.first...); err != nil {
			return err
		}
	}
	p.crowd.HoldEvents(s.events, seed) // only now, since the release has no events
	waitUntil(ctx, racing)
	if err := p.applyRounds(ctx); err != nil {
		return err
	}
	repaired := time.Now().Add(repairedWithin)
	if slices.Contains(s.kinds, faults.LostShard) {
		repaired = repaired.Add(retriedWithin)
	}
	if err := p.apply(ctx, s.last...); err != nil {
		return err
	}
	waitUntil(ctx, func() bool {
		roundsSeen, _ := p.checks.Verdict(checker.Starts)
		return len(s.events) == 0 || roundsSeen > 0
	})

	p.crowd.Stop()
	p.injector.CutSilenced(ctx)
	p.crowd.Wait(finishWithin)
	if p.bed.Cluster != nil {
		waitUntil(ctx, func() bool { return time.Now().After(repaired) })
	}
	if ctx.Err() != nil { // the races that this cut short are no violations
		return ctx.Err()
	}
	p.progress("play is over")
	lasting := p.crowd.Audit()
	if s.layout.Archive {
		if err := p.injector.CheckArchived(ctx, lasting.Replays(), lasting.Events()); err != nil {
			return err
		}
		lasting.Reopen()
		fmt.Fprintf(p.out, "looked for %d replays and %d finished events in the archive\n", len(lasting.Replays()), len(lasting.Events()))
	}
	if err := p.bed.AwaitReady(ctx); err != nil {
		return err
	}
	trimmed, err := p.bed.TrimmedRooms(ctx)
	fmt.Fprintf(p.out, "%d rooms had their logs trimmed\n", trimmed)
	return err
}

func (p *play) applyRounds(ctx context.Context) error {
	s := p.scenario
	for round := 0; round < s.rounds || p.crowd.Acked.Load() < int64(s.moves); round++ {
		if err := p.apply(ctx, p.injector.Shuffled(s.kinds)...); err != nil {
			return err
		}
	}
	for _, kind := range s.kinds {
		for try := 0; try < extraTries && p.injector.Missed(kind); try++ {
			if err := p.apply(ctx, kind); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *play) apply(ctx context.Context, kinds ...*faults.Kind) error {
	for _, kind := range kinds {
		p.applied++
		if err := p.injector.Apply(ctx, kind); err != nil {
			return fmt.Errorf("fault %d, %s: %w", p.applied, kind.Name, err)
		}
		p.progress(fmt.Sprintf("fault %d (%s)", p.applied, kind.Name))
	}
	return nil
}

// progress prints everything with -v, and otherwise only enough to show that a long run is alive.
func (p *play) progress(what string) {
	if p.options.verbose || p.applied%25 == 0 {
		fmt.Fprintf(p.out, "%5.1f s: %s, %d moves\n", time.Since(p.began).Seconds(), what, p.crowd.Acked.Load())
	}
}

// waitUntil also returns when ctx ends.
func waitUntil(ctx context.Context, done func() bool) {
	poll := time.Tick(50 * time.Millisecond)
	for !done() && ctx.Err() == nil {
		<-poll
	}
}
