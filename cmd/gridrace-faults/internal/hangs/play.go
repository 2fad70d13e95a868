package hangs

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
)

const (
	players = 60
	// finishWithin is how long the last races may take once every player is back.
	finishWithin = 45 * time.Second
)

// play is a crowd that races through a hang, and the sockets that the hang may have cost it.
type play struct {
	crowd   *crowd.Crowd
	checker *checker.Checker
	sockets map[*crowd.Socket]bool
}

// startPlay returns once races are under way.
func startPlay(ctx context.Context, url string, seed uint64) (*play, error) {
	p := &play{checker: checker.New(func(checker.Violation) {}), sockets: map[*crowd.Socket]bool{}}
	p.crowd = crowd.Start(ctx, url, players, seed, p.checker)
	return p, await(ctx, "the first moves", func() bool { return p.crowd.Acked.Load() >= 5*players })
}

// noteSockets adds the sockets that are open now to those that awaitReconnects follows.
func (p *play) noteSockets() {
	online, _ := p.crowd.Sockets()
	for _, socket := range online {
		p.sockets[socket] = true
	}
}

// awaitReconnects waits until each noted socket's visitor has left its room or is playing on another
// socket, and returns the sockets of the second sort.
func (p *play) awaitReconnects(ctx context.Context) (replaced []*crowd.Socket, err error) {
	for socket := range p.sockets {
		select {
		case <-socket.Replaced:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return nil, fmt.Errorf("a visitor of %s never came back: %w", socket.Room, ctx.Err())
		}
		if !socket.ResumedAt.IsZero() {
			replaced = append(replaced, socket)
		}
	}
	return replaced, nil
}

// finish lets the last races end, and fails if the checker finds that anything was lost.
func (p *play) finish() error {
	p.crowd.Stop()
	p.crowd.Wait(finishWithin)
	p.crowd.Audit()
	var problems []error
	for _, check := range checker.Checks {
		tested, broken := p.checker.Verdict(check)
		if len(broken) > 0 {
			problems = append(problems, fmt.Errorf("%q failed %d of %d tests, first: %s", check, len(broken), tested, broken[0].Detail))
		}
	}
	return errors.Join(problems...)
}

// waits is how long each visitor was held up.
type waits []time.Duration

func (w waits) String() string {
	if len(w) == 0 {
		return "no wait"
	}
	sorted := slices.Sorted(slices.Values(w))
	return fmt.Sprintf("a median of %.1f s and at most %.1f s", sorted[len(w)/2].Seconds(), slices.Max(w).Seconds())
}

// check fails if anyone waited longer than limit. It also fails if nobody waited, since the hang then
// tested nothing.
func (w waits) check(limit time.Duration) error {
	if len(w) == 0 {
		return errors.New("the hang had no effect")
	}
	if slices.Max(w) > limit {
		return fmt.Errorf("a visitor waited more than %v", limit)
	}
	return nil
}
