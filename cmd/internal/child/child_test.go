//go:build unix

package child

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"
)

func TestAProcessCanBePausedKilledAndStartedOnItsPortAgain(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	p, err := Redis(ctx, Options{Dir: t.TempDir(), Prefix: []string{"env"}})
	if errors.Is(err, ErrNoRedis) {
		t.Skip("skipped:", err)
	} else if err != nil {
		t.Fatal(err)
	}
	defer p.Kill()
	want := func(after string, err error, answers bool) {
		t.Helper()
		pong := ping(ctx, p.Addr)
		// One ping waits only a second, which a live server on a busy machine can miss.
		for retries := 60; answers && errors.Is(pong, os.ErrDeadlineExceeded) && retries > 0; retries-- {
			pong = ping(ctx, p.Addr)
		}
		if err != nil || (pong == nil) != answers {
			t.Fatalf("%s gave %v, and a ping then %v", after, err, pong)
		}
	}
	first := p.PID()
	want("pausing", p.Pause(true), false)
	p.Kill()
	want("killing", nil, false)
	want("starting again", p.Start(ctx), true)
	if p.PID() == first {
		t.Error("the pid is the dead process's")
	}
	want("stopping", p.Stop(time.Minute), false)
}

func TestAProgramThatDoesNotStartIsQuoted(t *testing.T) {
	_, err := Redis(t.Context(), Options{Dir: t.TempDir()}, "no-such-setting yes")
	if errors.Is(err, ErrNoRedis) {
		t.Skip("skipped:", err)
	} else if err == nil || !strings.Contains(err.Error(), "no-such-setting") {
		t.Errorf("got %v", err)
	}
}
