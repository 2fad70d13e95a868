package archive

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

const (
	// turnKey exists while a node makes a pass, and during the rest after it. It only saves work: passes that
	// overlap do no harm.
	turnKey = ownPrefix + "turn"
	// turnTTL is how long the others wait for a node that died in its pass.
	turnTTL = 5 * time.Second
	// A pass lists the whole hot store. Resting this many times as long keeps that to 5% of the time, however
	// large the store is.
	restFactor = 20
	// passTimeout ends a pass that is stuck on the hot store. What it has moved stays moved.
	passTimeout = 30 * time.Minute
)

// Run moves data until ctx ends. The nodes take turns, and leave at least every between two passes.
func (s *Store) Run(ctx context.Context, every time.Duration) {
	turn := turn{hot: s.Store, holder: []byte(rand.Text())}
	rests := &rests{least: every}
	var lastErr error
	ticks := time.Tick(min(every, turnTTL))
	for {
		if s.Up() && turn.take(ctx) {
			err := s.passInTurn(ctx, turn, rests)
			switch {
			case ctx.Err() != nil:
			case errors.Is(err, errOtherNodes):
				if !errors.Is(lastErr, errOtherNodes) {
					slog.Warn("nothing moves to the archive until every node runs with --archive, and without an earlier --max-format")
				}
			case s.count(ctx, err) != nil:
				slog.Warn("moving to the archive failed, and will be tried again", "error", err)
			}
			lastErr = err
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

func (s *Store) passInTurn(ctx context.Context, turn turn, rests *rests) error {
	passing, stop := context.WithTimeout(ctx, passTimeout)
	var renewing sync.WaitGroup
	renewing.Go(func() { turn.keep(passing) })
	searching, err := s.pass(passing)
	stop()
	renewing.Wait()
	turn.extend(ctx, rests.after(searching))
	return err
}

// rests says how long the movers rest after each of a node's passes.
type rests struct{ least, lastSearch time.Duration }

// after goes by the shorter of the last two searches. One that waited for a failover says nothing of the store's
// size, and would stop the moving for twenty times as long as the outage.
func (r *rests) after(search time.Duration) time.Duration {
	shorter := min(search, r.lastSearch)
	r.lastSearch = search
	return max(r.least, restFactor*shorter)
}

// turn is a lease on turnKey.
type turn struct {
	hot    store.Store
	holder []byte
}

func (t turn) take(ctx context.Context) bool { return t.swap(ctx, nil, turnTTL) == nil }

// extend can fail, and another node then only makes its pass early.
func (t turn) extend(ctx context.Context, ttl time.Duration) { _ = t.swap(ctx, t.holder, ttl) }

func (t turn) swap(ctx context.Context, old []byte, ttl time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, turnTTL)
	defer cancel()
	return t.hot.Swap(ctx, turnKey, old, t.holder, ttl)
}

// keep holds the turn until ctx ends.
func (t turn) keep(ctx context.Context) {
	ticks := time.Tick(turnTTL / 3)
	for {
		select {
		case <-ticks:
			t.extend(ctx, turnTTL)
		case <-ctx.Done():
			return
		}
	}
}
