package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/faults"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/hangs"
)

func TestBadFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"--short --faults 20": "--short", "--faults 3": "--faults", "--players 2": "--players", "--moves -1": "--moves",
		"--seed x": "-seed", "short": `"short"`, "--hang disk": "cluster-master", "--hang all --short": "--hang",
	} {
		var errOut strings.Builder
		if _, err := parse(strings.Fields(args), &errOut); err == nil || !strings.Contains(errOut.String(), want) {
			t.Errorf("%s gave %v, and said %q", args, err, &errOut)
		}
	}
	if o, err := parse([]string{"--short", "--seed", "0"}, io.Discard); err != nil || o.faults != len(faults.Kinds) || o.moves != 0 || o.seed != 0 || o.timeout <= 0 {
		t.Errorf("--short gave %+v, %v", o, err)
	}
}

func TestOnlyAFullRunOrTheFlagRunsHangs(t *testing.T) {
	all := len(hangs.Cases)
	for args, want := range map[string]int{"": all, "--hang all": all, "--hang node": 1, "--short": 0, "--without-guard": 0} {
		o, err := parse(strings.Fields(args), io.Discard)
		if err != nil || len(o.hangs) != want {
			t.Errorf("%q chose %d hangs, %v; want %d", args, len(o.hangs), err, want)
		}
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

func TestARunThatProvesNothingFails(t *testing.T) {
	checks, players := checker.New(func(checker.Violation) {}), new(crowd.Crowd)
	checks.Expect(checker.Moves, false, "move 7 is missing")
	var out strings.Builder
	err := summary{checks: checks, players: players, injector: faults.New(nil, players, checks, 1)}.print(&out)
	if err == nil || !strings.Contains(out.String(), "move 7 is missing") {
		t.Fatalf("gave %v after\n%s", err, &out)
	}
	for _, want := range []string{`"paused node" never bit`, "failed 1 of 1", `"every race ends" was never tested`, "never played"} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%q is not in\n%v", want, err)
		}
	}
}
