// Package settle works through the due-list: it finishes each race whose time is up, and hands the
// result to its consumers. It does not know what any of them does.
package settle

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/bell"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	// PassSize is the most races that one pass takes from each set of the due-list.
	PassSize  = 256
	passEvery = time.Second
	// maxFinishes is the most races of its own that a node has waiting to be settled. Passes find the rest.
	maxFinishes = 1024
	// longestAwait bounds Await.
	longestAwait = 2 * time.Second
	// retryUnreadable is how long this node leaves a race alone after failing to read its log.
	retryUnreadable = time.Minute
	// longestBackOff is the longest that a race which keeps failing is put off.
	longestBackOff = time.Minute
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
	// TakesInterim asks for a race's interim result too. It can arrive after the final one.
	TakesInterim bool
	// TakesScored asks for sprints too, whose runs are scores and no solves of their Puzzle.
	TakesScored bool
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
	OnEnd func(context.Context, duelist.Entry) error
	// OnSettled is called once every consumer has taken a final result, before the race leaves the due-list.
	// OnFailure takes that back, since a later step can still fail. Both must be idempotent.
	OnSettled func(context.Context, duelist.Race, *race.Result) error
	OnFailure func(context.Context, duelist.Race)
	// Shards, unless nil, keeps each race on the due-list until it has passed its rechecks.
	Shards store.Shards
}

// Settler is one node's share of settling. It is safe for concurrent use.
type Settler struct {
	Config
	ctx      context.Context
	passNow  bell.Bell
	rotation rotation // only Run uses it

	// Races that have just finished here have workers of their own, and never queue behind a backlog.
	forPasses, forFinishes *workers
	forRechecks            *workers

	mu         sync.Mutex
	nextPass   *plannedPass
	attempts   map[*attempt]struct{}      // that have not ended
	unreadable map[duelist.Race]time.Time // when to try each again
	failing    map[duelist.Race]failures
	rechecks   map[duelist.Entry]*recheck
}

// plannedPass is a pass that has not begun.
type plannedPass struct {
	whole bool          // it reads every set, whose turn it is or not
	done  chan struct{} // closed once it has started its attempts
}

// failures are the times at which a race failed to be settled on this node.
type failures struct{ first, last time.Time }

// attempt is one try at settling a race.
type attempt struct {
	entry duelist.Entry
	ended chan struct{}
}

// New returns a settler that works until ctx ends. Run must be called.
func New(ctx context.Context, config Config) *Settler {
	return &Settler{
		nextPass:    &plannedPass{done: make(chan struct{})},
		Config:      config,
		ctx:         ctx,
		passNow:     bell.New(),
		rotation:    newRotation(config.Member.Clock.Now()),
		forPasses:   newWorkers(2 * PassSize), // so that a pass has room beside one that is stuck
		forFinishes: newWorkers(maxFinishes),
		forRechecks: newWorkers(maxRechecks),
		rechecks:    map[duelist.Entry]*recheck{},
		attempts:    map[*attempt]struct{}{},
		unreadable:  map[duelist.Race]time.Time{},
		failing:     map[duelist.Race]failures{},
	}
}

// Run makes a pass over the due-list every second. It returns once the context and all attempts have ended.
func (s *Settler) Run() {
	for s.ctx.Err() == nil {
		due, stop := s.Member.After(passEvery)
		planned := s.takePass()
		s.pass(s.rotation.take(s.Member.Clock.Now(), planned.whole))
		s.startRechecks()
		close(planned.done)
		select {
		case <-due:
		case <-s.passNow:
		case <-s.ctx.Done():
		}
		stop()
	}
	s.mu.Lock()
	close(s.nextPass.done) // there will be no pass to wait for
	s.mu.Unlock()
	for _, a := range s.unendedAttempts() {
		<-a.ended
	}
}

func (s *Settler) takePass() *plannedPass {
	s.mu.Lock()
	defer s.mu.Unlock()
	planned := s.nextPass
	s.nextPass = &plannedPass{done: make(chan struct{})}
	return planned
}

// askForPass has a pass begin at once, and returns its done channel.
func (s *Settler) askForPass(whole bool) <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.nextPass.whole = s.nextPass.whole || whole
	s.passNow.Ring()
	return s.nextPass.done
}

// Finished settles a race that has just finished on this node, in the background. It does not read the
// due-list, whose shard may be down.
func (s *Settler) Finished(entry duelist.Entry) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.start(s.forFinishes, entry, s.try)
}

// Await waits, for two seconds at most, until the races that have finished are settled.
func (s *Settler) Await() { s.await(true) }

// AwaitFirstFormat is Await for the races of the first format, which takes one read and not one for each set.
func (s *Settler) AwaitFirstFormat() { s.await(false) }

func (s *Settler) await(whole bool) {
	timeout, stop := s.Member.After(longestAwait)
	defer stop()
	select {
	case <-s.askForPass(whole):
	case <-timeout:
		return
	}
	for _, a := range s.unendedAttempts() {
		select {
		case <-a.ended:
		case <-timeout:
			return
		}
	}
}

func (s *Settler) unendedAttempts() []*attempt {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.attempts))
}

// start does nothing if the workers are full. The caller holds mu.
func (s *Settler) start(w *workers, entry duelist.Entry, work func(duelist.Entry)) {
	if s.ctx.Err() != nil {
		return
	}
	a := &attempt{entry: entry, ended: make(chan struct{})}
	started := w.tryGo(func() {
		work(entry)
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.attempts, a)
		close(a.ended)
	})
	if started {
		s.attempts[a] = struct{}{}
	}
}

func (s *Settler) try(entry duelist.Entry) {
	name := entry.Race
	err := task.Recovering(func() error { return s.settle(entry) })
	switch {
	case err == nil || s.ctx.Err() != nil:
	case errors.Is(err, errUnreadableLog):
		// A later release may have written the log, so the race stays due for a node that can read it.
		// If there is none, the log expires and the race is then removed.
		slog.Warn("leaving a race for a node that can read its log", "race", name)
		s.noteUnreadable(name)
	default:
		slog.Warn("cannot settle a race yet", "race", name, "error", err)
		s.OnFailure(s.ctx, name)
		_ = s.schedule(entry, s.noteFailure(name).UnixMilli()) // or else it keeps its place
	}
}

// noteFailure returns when to try a race again: after half as long as it has been failing.
func (s *Settler) noteFailure(name duelist.Race) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.Member.Clock.Now()
	f, failedBefore := s.failing[name]
	if !failedBefore {
		f.first = now
	}
	f.last = now
	s.failing[name] = f
	return now.Add(min(now.Sub(f.first)/2, longestBackOff))
}

// moveToBack keeps a race due but puts it behind the others, so that unreadable races cannot fill every pass.
func (s *Settler) moveToBack(entry duelist.Entry) {
	_ = s.schedule(entry, s.Member.Now()) // or else it keeps its place
}

func (s *Settler) noteUnreadable(name duelist.Race) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unreadable[name] = s.Member.Clock.Now().Add(retryUnreadable)
}
