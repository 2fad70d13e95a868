package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/faults"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/testbed"
	"github.com/gridrace/gridrace/cmd/internal/child"
)

// finishWithin is how long the last races may take once the faults are over.
const finishWithin = 45 * time.Second

// errCaught ends a run with --without-guard at its first violation, which is that run's success.
var errCaught = errors.New("without the append's guard, the checker fails as it should")

func run(interrupted context.Context, o options, out io.Writer) (err error) {
	ctx, cancel := context.WithTimeoutCause(interrupted, o.timeout, fmt.Errorf("the run did not end within %v", o.timeout))
	defer cancel()
	dir, err := os.MkdirTemp("", "gridrace-faults-")
	if err != nil {
		return err
	}
	var built bool
	defer func() {
		if err != nil && built && interrupted.Err() == nil && !errors.Is(err, child.ErrNoRedis) {
			err = fmt.Errorf("%w\nthe logs and Redis's files are kept in %s", err, dir)
		} else {
			err = errors.Join(err, os.RemoveAll(dir))
		}
	}()

	binary, err := build(ctx, dir, o.withoutGuard)
	if err != nil {
		return err
	}
	built = true
	if !o.onlyHangs {
		err = runFaults(ctx, o, binary, dir, out)
	}
	if err == nil {
		err = runHangs(ctx, o, binary, dir, out)
	}
	if err == nil && !o.withoutGuard { // that run has said why it passed
		fmt.Fprintln(out, "PASS")
	}
	return err
}

// runFaults applies the faults to one testbed, and prints what the checker found.
func runFaults(ctx context.Context, o options, binary, dir string, out io.Writer) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	bed, err := testbed.Start(ctx, binary, dir)
	if err != nil {
		return err
	}
	defer bed.Close()

	fmt.Fprintf(out, "Seed %d: %d players on %d nodes, for at least %d faults.\n", o.seed, o.players, len(bed.Nodes), o.faults)
	checks := checker.New(func(v checker.Violation) {
		if o.withoutGuard && v.Check != checker.Resumes { // a slow machine alone can break Resumes
			stop(fmt.Errorf("%w\n%s: %s", errCaught, v.Check, v.Detail))
		}
	})
	s, err := play(ctx, o, bed, checks, out)
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	switch {
	case errors.Is(err, errCaught):
		fmt.Fprintln(out, "PASS:", err)
		return nil
	case err != nil:
		printViolations(out, checks)
		return err
	case o.withoutGuard:
		return errors.New("the append's guard was removed, and no check failed")
	}
	return s.print(out)
}

func build(ctx context.Context, dir string, withoutGuard bool) (binary string, err error) {
	if !withoutGuard {
		return child.Build(ctx, dir)
	}
	overlay, err := removeGuard(ctx, dir)
	if err != nil {
		return "", err
	}
	return child.Build(ctx, dir, "-overlay", overlay)
}

// play applies faults under a crowd until the options' counts are reached, lets the last races finish,
// and has the checker audit what the server stored.
func play(ctx context.Context, o options, bed *testbed.Testbed, checks *checker.Checker, out io.Writer) (summary, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	began := time.Now()
	players := crowd.Start(ctx, "http://"+bed.Front.Addr, o.players, o.seed, checks)
	players.HoldEvents(o.events, o.seed)
	// The first fault waits until races are under way.
	for poll := time.Tick(50 * time.Millisecond); players.Acked.Load() < int64(2*o.players); <-poll {
		if ctx.Err() != nil {
			return summary{}, ctx.Err()
		}
	}
	injector := faults.New(bed, players, checks, o.seed)
	for n := 1; n <= o.faults || players.Acked.Load() < int64(o.moves); n++ {
		name, err := injector.Next(ctx)
		err = errors.Join(err, ctx.Err())
		if err != nil {
			return summary{}, fmt.Errorf("fault %d, %s: %w", n, name, err)
		}
		if o.verbose || n%25 == 0 {
			fmt.Fprintf(out, "%5.1f s: fault %d (%s), %d moves\n", time.Since(began).Seconds(), n, name, players.Acked.Load())
		}
	}
	players.Stop()
	injector.CutSilenced(ctx)
	players.Wait(finishWithin)
	if o.verbose {
		fmt.Fprintf(out, "%5.1f s: play is over\n", time.Since(began).Seconds())
	}
	players.Audit()
	return summary{checks, players, injector, time.Since(began)}, bed.AwaitReady(ctx)
}
