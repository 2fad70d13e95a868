package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/faults"
)

func TestBadFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"--short --rounds 20": "--short", "--rounds 0": "--rounds", "--players 2": "--players", "--moves -1": "--moves",
		"--seed x": "-seed", "disk": "lost-shard", "cluster --short": "flags first",
	} {
		var errOut strings.Builder
		if _, err := parse(strings.Fields(args), &errOut); err == nil || !strings.Contains(errOut.String(), want) {
			t.Errorf("%s gave %v, and said %q", args, err, &errOut)
		}
	}
}

func TestFlagsOverrideOnlyTheCountsThatTheyName(t *testing.T) {
	o, err := parse(strings.Fields("--short --players 30 nginx sentinel"), io.Discard)
	if err != nil || len(o.scenarios) != 2 {
		t.Fatalf("got %+v, %v", o, err)
	}
	if s := o.scenarios[1]; s.name != "sentinel" || s.rounds != 1 || s.moves != 0 || s.players != 30 || len(s.events) != 1 {
		t.Errorf("the short run is %+v", s)
	}
	o, err = parse([]string{"--rounds", "2"}, io.Discard)
	if err != nil || len(o.scenarios) != len(scenarios) {
		t.Fatalf("got %+v, %v", o, err)
	}
	if s := o.scenarios[0]; s.rounds != 2 || s.moves != 100_000 || s.players != 200 {
		t.Errorf("the full run is %+v", s)
	}
}

func TestTheGuardCanStillBeRemoved(t *testing.T) {
	dir := t.TempDir()
	if _, err := removeGuard(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	if patched, err := os.ReadFile(filepath.Join(dir, "unguarded.go")); err != nil || !strings.Contains(string(patched), "after and false") {
		t.Errorf("the patched file is %s, %v", patched, err)
	}
}

// unplayed is a run of a scenario in which nothing has happened.
func unplayed(s scenario, out io.Writer) *play {
	p := &play{scenario: s, checks: checker.New(func(checker.Violation) {}), crowd: new(crowd.Crowd), out: out}
	p.injector = faults.New(nil, p.crowd, p.checks, 1)
	return p
}

func TestARunThatProvesNothingFails(t *testing.T) {
	var out strings.Builder
	p := unplayed(scenarios[0], &out)
	p.checks.Expect(checker.Moves, false, "move 7 is missing")
	err := p.summarize()
	if err == nil || !strings.Contains(out.String(), "move 7 is missing") {
		t.Fatalf("gave %v after\n%s", err, &out)
	}
	for _, want := range []string{
		`"paused node" had no effect`, "failed 1 of 1", `"every race ends" was never tested`, `a node's death" was never tested`, "never played",
	} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%q is not in\n%v", want, err)
		}
	}
}

func TestALongWaitIsNoViolationAndHidesNone(t *testing.T) {
	var out strings.Builder
	p := unplayed(scenarios[0], &out)
	p.checks.Waited(checker.AfterKill, "Ann", 3*time.Second)
	if tooSlow := p.printTiming(io.Discard); !tooSlow || len(p.printSafety(io.Discard)) > 0 {
		t.Error("the wait did not fail the check of timing alone")
	}
	if err := p.summarize(); exitStatus(err) != exitFailed {
		t.Errorf("a run that also proved nothing gave %v", err)
	}
	if !strings.Contains(out.String(), "too slow for") || strings.Contains(out.String(), "VIOLATION") {
		t.Errorf("printed\n%s", &out)
	}
}
