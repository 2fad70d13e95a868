package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/testbed"
	"github.com/gridrace/gridrace/cmd/internal/child"
)

const buildTimeout = 10 * time.Minute

var (
	// errTooSlow is the error of a run in which nothing failed but checks of timing.
	errTooSlow = errors.New("nothing was lost, but players waited too long, as they can on a busy machine")
	// errCaught ends a run with --without-guard at its first violation, which is that run's success.
	errCaught = errors.New("without the append's guard, the checker fails as it should")
)

// run runs the scenarios one after another, and goes on after one that fails.
func run(ctx context.Context, o options, out io.Writer) error {
	dir, err := os.MkdirTemp("", "gridrace-faults-")
	if err != nil {
		return err
	}
	defer os.Remove(dir) // fails, as it should, if a scenario has kept its files
	defer os.RemoveAll(filepath.Join(dir, "build"))
	binaries, err := build(ctx, o, filepath.Join(dir, "build"))
	if err != nil {
		return err
	}
	var failed, slow []string
	for i, s := range o.scenarios {
		folder := filepath.Join(dir, fmt.Sprint(i+1, "-", s.name))
		err := runScenario(ctx, o, s, binaries, folder, out)
		if ctx.Err() != nil || errors.Is(err, child.ErrNoRedis) {
			return errors.Join(err, os.RemoveAll(folder))
		}
		switch {
		case err == nil:
			fmt.Fprintf(out, "PASS %s\n\n", s.name)
			_ = os.RemoveAll(folder) // it is a temporary folder anyway
		case errors.Is(err, errTooSlow):
			fmt.Fprintf(out, "SLOW %s: %v\nIts logs are kept in %s\n\n", s.name, err, folder)
			slow = append(slow, s.name)
		default:
			fmt.Fprintf(out, "FAIL %s: %v\nIts logs and its stores' files are kept in %s\n\n", s.name, err, folder)
			failed = append(failed, s.name)
		}
	}
	if len(failed) > 0 {
		return fmt.Errorf("failed: %s", strings.Join(failed, ", "))
	}
	if len(slow) > 0 {
		return fmt.Errorf("%s: %w", strings.Join(slow, ", "), errTooSlow)
	}
	return nil
}

// build compiles the working tree, and the latest release if a scenario needs it.
func build(ctx context.Context, o options, dir string) (binaries testbed.Binaries, err error) {
	ctx, cancel := context.WithTimeout(ctx, buildTimeout)
	defer cancel()
	if err := os.Mkdir(dir, 0o700); err != nil {
		return binaries, err
	}
	var flags []string
	if o.withoutGuard {
		overlay, err := removeGuard(ctx, dir)
		if err != nil {
			return binaries, err
		}
		flags = []string{"-overlay", overlay}
	}
	binaries.Current, err = child.Build(ctx, dir, flags...)
	if err != nil || !slices.ContainsFunc(o.scenarios, func(s scenario) bool { return s.layout.FromRelease }) {
		return binaries, err
	}
	releases, err := child.Releases(ctx)
	if err != nil {
		return binaries, err
	}
	binaries.Released, err = child.BuildRelease(ctx, releases[len(releases)-1], filepath.Join(dir, "release"))
	return binaries, err
}

// timeout is several times what a scenario should take.
func (s scenario) timeout() time.Duration {
	return 5*time.Minute + max(time.Duration(s.rounds)*90*time.Second, time.Duration(2*s.moves/s.players)*time.Second)
}

// runScenario starts a scenario's deployment, applies its faults, and prints what the checker found.
func runScenario(ctx context.Context, o options, s scenario, binaries testbed.Binaries, dir string, out io.Writer) error {
	timeout := cmp.Or(o.timeout, s.timeout())
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("it did not end within %v", timeout))
	defer cancel()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	began := time.Now()
	bed, err := testbed.Start(ctx, s.layout, binaries, dir)
	if err != nil {
		return err
	}
	defer bed.Close()

	fmt.Fprintf(out, "== %s, seed %d: %d players on %d nodes\n", s.name, o.seed, s.players, len(bed.Nodes))
	checks := checker.New(func(v checker.Violation) {
		if o.withoutGuard && !v.Check.IsTiming() {
			stop(fmt.Errorf("%w\n%s: %s", errCaught, v.Check, v.Detail))
		}
	})
	checks.FromRelease = s.layout.FromRelease
	p := &play{options: o, scenario: s, bed: bed, checks: checks, out: out, began: began}
	err = p.run(ctx)
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	switch {
	case errors.Is(err, errCaught):
		fmt.Fprintln(out, err)
		return nil
	case err != nil:
		printViolations(out, checks)
		return err
	case o.withoutGuard:
		return errors.New("the append's guard was removed, and no check failed")
	}
	return p.summarize()
}
