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
	"github.com/gridrace/gridrace/rooms/internal/roomcode"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	pollEvery = 200 * time.Millisecond
	queueTTL  = time.Minute
)

// Matcher keeps one node's waiting players in the queues. It is safe for concurrent use.
type Matcher struct {
	node *cluster.Member
	bell bell.Bell

	mu      sync.Mutex
	waiting map[string][]*waiter // by kind
	lastErr error                // of the latest update of a queue
}

type waiter struct {
	ticket
	done   <-chan struct{} // closed once the player is answered or has hung up
	answer chan Pairing
}

func (w *waiter) isDone() bool {
	select {
	case <-w.done:
		return true
	default:
		return false
	}
}

// NewMatcher returns a matcher, which answers only while Run runs.
func NewMatcher(node *cluster.Member) *Matcher {
	return &Matcher{node: node, bell: bell.New(), waiting: map[string][]*waiter{}}
}

// Wait returns once the player has a rival or a bot, or ctx ends.
func (m *Matcher) Wait(ctx context.Context, kind string, player race.Entrant) (Pairing, error) {
	ctx, leave := context.WithCancel(ctx)
	defer m.bell.Ring() // so that the ticket is withdrawn at once
	defer leave()
	w := &waiter{
		ticket: ticket{ID: rand.Text(), Player: player, Since: m.node.Now()},
		done:   ctx.Done(),
		answer: make(chan Pairing, 1),
	}
	m.mu.Lock()
	m.waiting[kind] = append(m.waiting[kind], w)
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

// Run serves the queues until ctx ends.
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
		for kind, waiters := range m.snapshot() {
			m.serve(ctx, kind, waiters, now.UnixMilli())
		}
		if len(m.snapshot()) > 0 {
			cancelPoll = m.node.Clock.At(now.Add(pollEvery), m.bell.Ring)
		}
	}
}

// snapshot copies the waiters of each kind that has any.
func (m *Matcher) snapshot() map[string][]*waiter {
	m.mu.Lock()
	defer m.mu.Unlock()
	all := map[string][]*waiter{}
	for kind, waiters := range m.waiting {
		if len(waiters) > 0 {
			all[kind] = slices.Clone(waiters)
		}
	}
	return all
}

// serve updates one kind's queue, and answers the waiters who are paired. If the update fails, the
// next pass tries again, and the tickets of those who have left go stale.
func (m *Matcher) serve(ctx context.Context, kind string, waiters []*waiter, now int64) {
	ctx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	defer cancel()
	var present, departed []*waiter
	sortWaiters := func() {
		present, departed = nil, nil
		for _, w := range waiters {
			if w.isDone() {
				departed = append(departed, w)
			} else {
				present = append(present, w)
			}
		}
	}
	updated, err := record.Update(ctx, m.node.Store, "queue:"+kind, queueTTL, func(stored *queue) *queue {
		var q queue
		if stored != nil {
			q = *stored
		}
		sortWaiters() // as late as possible, so that nobody is paired with someone who has just left
		for _, w := range departed {
			q = q.without(w.ID)
		}
		for _, w := range present {
			q = q.renew(w.ticket, now)
		}
		q = q.withoutStale(now)
		q.pair(now, roomcode.New)
		return &q
	})
	if err != nil {
		sortWaiters()
		updated = new(queue)
	}
	for _, w := range present {
		if t := updated.find(w.ID); t != nil && t.Pairing != nil && len(w.answer) == 0 {
			w.answer <- *t.Pairing
		}
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	m.lastErr = err
	m.waiting[kind] = slices.DeleteFunc(m.waiting[kind], func(w *waiter) bool { return slices.Contains(departed, w) })
}
