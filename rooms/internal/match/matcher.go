package match

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/bell"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	pollEvery = 200 * time.Millisecond
	queueTTL  = time.Minute
)

// Matcher keeps one node's waiting players in one kind's queue. It is safe for concurrent use.
type Matcher struct {
	node *cluster.Member
	key  string
	bell bell.Bell

	mu      sync.Mutex
	waiting []*waiter
	lastErr error // of the latest update of the queue
}

type waiter struct {
	ticket
	hungUp   <-chan struct{}
	answer   chan Pairing
	answered bool // only Run uses it
}

func (w *waiter) departed() bool {
	select {
	case <-w.hungUp:
		return true
	default:
		return w.answered
	}
}

// NewMatcher returns a matcher, which answers only while Run runs.
func NewMatcher(node *cluster.Member, kind string) *Matcher {
	return &Matcher{node: node, key: "queue:" + kind, bell: bell.New()}
}

// Wait returns once the player has a rival or a bot, or ctx ends.
func (m *Matcher) Wait(ctx context.Context, player race.Entrant) (Pairing, error) {
	defer m.bell.Ring() // so that the ticket is withdrawn at once
	w := &waiter{
		ticket: ticket{ID: rand.Text(), Player: player, Since: m.node.Now()},
		hungUp: ctx.Done(),
		answer: make(chan Pairing, 1),
	}
	m.mu.Lock()
	m.waiting = append(m.waiting, w)
	m.mu.Unlock()
	m.bell.Ring()

	select {
	case pairing := <-w.answer:
		return pairing, nil
	case <-ctx.Done():
		m.mu.Lock()
		defer m.mu.Unlock()
		return Pairing{}, errors.Join(ctx.Err(), m.lastErr) // an outage explains why time ran out
	}
}

// Run serves the queue until ctx ends.
func (m *Matcher) Run(ctx context.Context) {
	cancelPoll := func() {}
	for {
		select {
		case <-ctx.Done():
			cancelPoll()
			return
		case <-m.bell:
		}
		cancelPoll()
		now := m.node.Clock.Now()
		if waiters := m.snapshot(); len(waiters) > 0 {
			m.serve(ctx, waiters, now.UnixMilli())
			cancelPoll = m.node.Clock.At(now.Add(pollEvery), m.bell.Ring)
		}
	}
}

func (m *Matcher) snapshot() []*waiter {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.waiting)
}

// serve updates the queue, and answers the waiters who are paired. If the update fails, the next pass
// tries again, and the tickets of those who have left go stale.
func (m *Matcher) serve(ctx context.Context, waiters []*waiter, now int64) {
	ctx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	defer cancel()
	var departed map[string]bool
	var pairings map[string]*Pairing
	_, err := record.Update(ctx, m.node.Store, m.key, queueTTL, func(stored *queue) *queue {
		var q queue
		if stored != nil {
			q = *stored
		}
		var present []ticket
		present, departed = sortWaiters(waiters) // as late as possible, so that nobody is paired with someone who has just left
		q, pairings = q.advance(present, departed, now)
		return &q
	})
	if err != nil {
		_, departed = sortWaiters(waiters)
		pairings = nil
	}
	for _, w := range waiters {
		if pairing := pairings[w.ID]; pairing != nil {
			w.answered = true
			w.answer <- *pairing
		}
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	m.lastErr = err
	m.waiting = slices.DeleteFunc(m.waiting, func(w *waiter) bool { return departed[w.ID] })
}

// sortWaiters returns the tickets of those who still wait, and the ids of the others' tickets.
func sortWaiters(waiters []*waiter) (present []ticket, departed map[string]bool) {
	departed = map[string]bool{}
	for _, w := range waiters {
		if w.departed() {
			departed[w.ID] = true
		} else {
			present = append(present, w.ticket)
		}
	}
	return present, departed
}
