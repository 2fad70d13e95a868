package match

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/bell"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/record"
)

const (
	pollEvery = 200 * time.Millisecond
	queueTTL  = time.Minute
	never     = math.MaxInt64
)

// errUnpaired means that a ticket has left a queue without a rival, and can go to another.
var errUnpaired = errors.New("the ticket's time in this queue is up")

// queueClient keeps one node's waiting players in one stored queue. It is safe for concurrent use.
type queueClient struct {
	node       *cluster.Member
	key        string
	onConflict func()
	bell       bell.Bell

	mu      sync.Mutex
	waiting []*waiter
	lastErr error // of the latest update of the queue
}

type waiter struct {
	ticket
	hungUp   <-chan struct{}
	until    int64
	answer   chan *Pairing // nil once its time is up
	answered bool          // only run uses it
}

func (w *waiter) departed() bool {
	select {
	case <-w.hungUp:
		return true
	default:
		return w.answered
	}
}

func newQueueClient(node *cluster.Member, key string, onConflict func()) *queueClient {
	return &queueClient{node: node, key: key, onConflict: onConflict, bell: bell.New()}
}

// wait returns once the ticket has a rival or a bot, or ctx ends. At the given time it fails with errUnpaired.
func (c *queueClient) wait(ctx context.Context, t ticket, until int64) (Pairing, error) {
	defer c.bell.Ring() // so that the ticket is withdrawn at once
	w := &waiter{ticket: t, until: until, hungUp: ctx.Done(), answer: make(chan *Pairing, 1)}
	c.mu.Lock()
	c.waiting = append(c.waiting, w)
	c.mu.Unlock()
	c.bell.Ring()

	select {
	case pairing := <-w.answer:
		if pairing == nil {
			return Pairing{}, errUnpaired
		}
		return *pairing, nil
	case <-ctx.Done():
		c.mu.Lock()
		defer c.mu.Unlock()
		return Pairing{}, errors.Join(ctx.Err(), c.lastErr) // an outage explains why time ran out
	}
}

// run serves the queue until ctx ends.
func (c *queueClient) run(ctx context.Context) {
	cancelPoll := func() {}
	for {
		select {
		case <-ctx.Done():
			cancelPoll()
			return
		case <-c.bell:
		}
		cancelPoll()
		now := c.node.Clock.Now()
		if waiters := c.snapshot(); len(waiters) > 0 {
			c.serve(ctx, waiters, now.UnixMilli())
			cancelPoll = c.node.Clock.At(now.Add(pollEvery), c.bell.Ring)
		}
	}
}

func (c *queueClient) snapshot() []*waiter {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.waiting)
}

// serve updates the queue, and answers the waiters who are paired. If the update fails, the next pass
// tries again, and the tickets of those who have left go stale.
func (c *queueClient) serve(ctx context.Context, waiters []*waiter, now int64) {
	ctx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	defer cancel()
	var departed map[string]bool
	var pairings map[string]*Pairing
	timeUp := map[string]bool{}
	for _, w := range waiters {
		timeUp[w.ID] = now >= w.until
	}
	tries := 0
	_, err := record.Update(ctx, c.node.Store, c.key, queueTTL, func(stored *queue) *queue {
		tries++
		if tries > 1 {
			c.onConflict()
		}
		var q queue
		if stored != nil {
			q = *stored
		}
		var present []ticket
		present, departed = sortWaiters(waiters) // as late as possible, so that nobody is paired with someone who has just left
		q, pairings = q.advance(present, departed, now)
		// The update that could still have paired a ticket also withdraws it, so it is never in two queues.
		q = slices.DeleteFunc(q, func(t ticket) bool { return timeUp[t.ID] && t.Pairing == nil })
		return &q
	})
	if err != nil {
		_, departed = sortWaiters(waiters)
		pairings = nil
	}
	for _, w := range waiters {
		withdrawn := timeUp[w.ID] && err == nil
		if pairing := pairings[w.ID]; !w.answered && (pairing != nil || withdrawn) {
			w.answered = true
			w.answer <- pairing
		}
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastErr = err
	c.waiting = slices.DeleteFunc(c.waiting, func(w *waiter) bool { return departed[w.ID] })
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
