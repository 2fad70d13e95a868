// Package settle works through the due-list: it finishes each race whose time is up, and hands the
// result to its consumers. It does not know what any of them does.
package settle

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/rooms/internal/bell"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	// PassSize is the most races that one pass over the due-list takes.
	PassSize  = 256
	passEvery = time.Second
	// concurrency is above the number of cores, because settling a race is mostly waiting for the store.
	concurrency = 8
	// longestAwait bounds how long a reader waits for settling before taking things as they are.
	longestAwait = 2 * time.Second
	// retryUnreadable is how long this node leaves a race alone after failing to read its log.
	retryUnreadable = time.Minute
)

// Consumer keeps something of a finished race, such as its replay or its ratings.
//
// Consume is called at least twice for each race, and on any number of nodes at once, so it must be
// idempotent. After a failover a race can finish again with another result, which replaces the first.
// Consumers run side by side and must not change the result. If one fails, the others still finish,
// and all are called again later.
type Consumer struct {
	Name    string // for the log
	Consume func(ctx context.Context, code string, result *race.Result) error
}

// Config is what a Settler works with.
type Config struct {
	Member *cluster.Member
	Due    duelist.List
	Rooms  *live.Rooms
	// Confirm can change a result before any consumer sees it, for a rule that the room's own log
	// cannot decide. It must be idempotent.
	Confirm   func(ctx context.Context, code string, result *race.Result) error
	Consumers []Consumer
	// OnEnd is called for every race that is over, even one that has no result. It must be idempotent.
	OnEnd func(context.Context, duelist.Race) error
}

// Settler is one node's share of settling. It is safe for concurrent use.
type Settler struct {
	Config
	nextPass atomic.Pointer[chan struct{}] // closed after the next pass to begin

	mu         sync.Mutex
	unreadable map[duelist.Race]time.Time // when to try each again
}

// New returns a settler, which works while Run runs.
func New(config Config) *Settler {
	s := &Settler{Config: config, unreadable: map[duelist.Race]time.Time{}}
	s.nextPass.Store(new(make(chan struct{})))
	return s
}

// Run makes a pass every second, and whenever the due-list's bell rings, until ctx ends.
func (s *Settler) Run(ctx context.Context) {
	clock := s.Member.Clock
	for ctx.Err() == nil {
		cancel := clock.At(clock.Now().Add(passEvery), s.Due.Bell.Ring)
		done := *s.nextPass.Swap(new(make(chan struct{})))
		s.pass(ctx)
		close(done)
		select {
		case <-s.Due.Bell:
		case <-ctx.Done():
		}
		cancel()
	}
	close(*s.nextPass.Load()) // there will be no pass to wait for
}

// Await waits, for two seconds at most, until the races that have finished are settled.
func (s *Settler) Await() {
	passed := *s.nextPass.Load()
	s.Due.Bell.Ring()
	timeout := bell.New()
	cancel := s.Member.Clock.At(s.Member.Clock.Now().Add(longestAwait), timeout.Ring)
	defer cancel()
	select {
	case <-passed:
	case <-timeout:
	}
}

// pass settles the races that are due. A race that fails stays on the list.
func (s *Settler) pass(ctx context.Context) {
	listCtx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	due, _ := s.Due.Due(listCtx, s.Member.Now(), PassSize) // the heartbeat reports an outage
	cancel()
	skipped := s.recentlyUnreadable()

	var group errgroup.Group
	group.SetLimit(concurrency)
	for _, name := range due {
		_, skip := skipped[name]
		switch {
		case !skip:
			group.Go(func() error { s.attempt(ctx, name); return nil })
		case len(due) == PassSize: // it may be keeping a readable race out of the pass
			group.Go(func() error { s.moveToBack(ctx, name); return nil })
		}
	}
	_ = group.Wait() // every function returns nil
}

func (s *Settler) attempt(ctx context.Context, name duelist.Race) {
	err := recovering(func() error { return s.settle(ctx, name) })
	switch {
	case err == nil || ctx.Err() != nil:
	case errors.Is(err, live.ErrUnreadable):
		// A later release may have written the log, so the race stays due for a node that can read it.
		// If there is none, the log expires and the race is then removed.
		slog.Warn("leaving a race for a node that can read its log", "race", name)
		s.noteUnreadable(name)
	default:
		slog.Warn("cannot settle a race yet", "race", name, "error", err)
		s.moveToBack(ctx, name)
	}
}

// moveToBack keeps a race due but puts it behind the others, so that races which always fail cannot
// fill every pass.
func (s *Settler) moveToBack(ctx context.Context, name duelist.Race) {
	ctx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	defer cancel()
	_ = s.Due.Schedule(ctx, name, s.Member.Now()) // or else it keeps its place
}

func (s *Settler) noteUnreadable(name duelist.Race) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unreadable[name] = s.Member.Clock.Now().Add(retryUnreadable)
}

// recentlyUnreadable returns the races that are not to be tried yet, and forgets the others.
func (s *Settler) recentlyUnreadable() map[duelist.Race]time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.Member.Clock.Now()
	maps.DeleteFunc(s.unreadable, func(_ duelist.Race, retryAt time.Time) bool { return !now.Before(retryAt) })
	return maps.Clone(s.unreadable)
}
