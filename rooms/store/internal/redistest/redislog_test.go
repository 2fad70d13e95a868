package redistest

import (
	"fmt"
	"slices"
	"testing"
)

// fakeTest records what a test would show, and leaves its cleanups for the caller to run.
type fakeTest struct {
	testing.TB
	failed   bool
	shown    []string
	cleanups []func()
}

func (f *fakeTest) Failed() bool           { return f.failed }
func (f *fakeTest) Log(args ...any)        { f.shown = append(f.shown, fmt.Sprintln(args...)) }
func (f *fakeTest) Cleanup(cleanup func()) { f.cleanups = append(f.cleanups, cleanup) }

func TestTheClientsLogIsShownOnlyForATestThatFails(t *testing.T) {
	for failed, want := range map[bool][]string{false: nil, true: {"go-redis: retry 1\n"}} {
		log := redisLog{lines: map[testing.TB][]string{}}
		test := &fakeTest{failed: failed}
		log.Printf(t.Context(), "before the test")
		log.showOnFailure(test)
		log.Printf(t.Context(), "retry %d", 1)
		log.showOnFailure(test)
		for _, cleanup := range test.cleanups {
			cleanup()
		}
		if !slices.Equal(test.shown, want) {
			t.Errorf("failed: %t; shown %q, want %q", failed, test.shown, want)
		}
	}
}
