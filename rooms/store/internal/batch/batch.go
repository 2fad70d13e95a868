// Package batch groups concurrent writes. Whatever arrives during one flush goes into the next,
// so a busy store gets large batches and an idle one adds no wait.
package batch

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"
)

const maxBatch = 512

// interval is the least time between the starts of two flushes, while they are being shared. It is
// short compared with a network's delay, and a player's own move shows without waiting for it.
const interval = 10 * time.Millisecond

// pacedAlone is how many flushes of one item are still paced after a shared one. Under a moderate load
// some batches have one item by chance, and unpaced flushes would then seldom gather two again.
const pacedAlone = 2

var errClosed = errors.New("the store is closed")

// Queue feeds items to one flushing goroutine.
type Queue[T any] struct {
	flush   func(items []T, errs []error)
	paced   bool
	wake    chan struct{}
	stopped chan struct{}

	mu       sync.Mutex
	batches  []*batch[T] // waiting; only the last is not full
	lastSize int         // of the batch flushed last; the next is allocated with this capacity
	closed   bool
}

type batch[T any] struct {
	items []T
	errs  []error
	done  chan struct{}
}

// New starts a queue. flush sets errs[i] for each items[i] that failed.
//
// A flush costs much the same whatever its size. So after a flush that several writers shared, the
// queue waits a few milliseconds for more to gather. A writer who is alone never waits.
func New[T any](flush func(items []T, errs []error)) *Queue[T] { return start(flush, true) }

// NewUnpaced starts a queue that never waits for more items to gather.
func NewUnpaced[T any](flush func(items []T, errs []error)) *Queue[T] { return start(flush, false) }

func start[T any](flush func(items []T, errs []error), paced bool) *Queue[T] {
	q := &Queue[T]{flush: flush, paced: paced, wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	go q.run()
	return q
}

// Do waits until the item is flushed. If ctx ends first, the item may still be flushed later.
func (q *Queue[T]) Do(ctx context.Context, item T) error {
	q.mu.Lock()
	if q.closed {
		q.mu.Unlock()
		return errClosed
	}
	if n := len(q.batches); n == 0 || len(q.batches[n-1].items) == maxBatch {
		q.batches = append(q.batches, &batch[T]{items: make([]T, 0, q.lastSize), done: make(chan struct{})})
		q.wakeFlusher()
	}
	b := q.batches[len(q.batches)-1]
	i := len(b.items)
	b.items = append(b.items, item)
	q.mu.Unlock()
	select {
	case <-b.done:
		return b.errs[i]
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (q *Queue[T]) wakeFlusher() {
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// Close waits for the flush in progress and fails whatever is still queued.
func (q *Queue[T]) Close() {
	q.mu.Lock()
	q.closed = true
	q.mu.Unlock()
	q.wakeFlusher()
	<-q.stopped
}

// next takes the oldest waiting batch, or returns nil if there is none.
func (q *Queue[T]) next() (b *batch[T], closed bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.batches) > 0 {
		b = q.batches[0]
		q.batches[0] = nil // the slice's array must not keep the batch alive
		q.batches = q.batches[1:]
		q.lastSize = len(b.items)
	}
	return b, q.closed
}

func (q *Queue[T]) run() {
	defer close(q.stopped)
	alone := pacedAlone // how many flushes in a row have had one item
	for {
		b, closed := q.next()
		if b == nil && closed {
			return
		}
		if b == nil {
			<-q.wake
			// The scheduler runs a woken goroutine next. Yielding lets the other runnable writers
			// join the batch first.
			runtime.Gosched()
			continue
		}
		began := time.Now()
		b.errs = make([]error, len(b.items))
		if closed {
			Fail(b.errs, errClosed)
		} else {
			q.flush(b.items, b.errs)
		}
		close(b.done)
		alone++
		if len(b.items) > 1 {
			alone = 0
		}
		if q.paced && alone <= pacedAlone && len(b.items) < maxBatch {
			time.Sleep(interval - time.Since(began))
		}
	}
}

// Fail gives every item of a batch the same error.
func Fail(errs []error, err error) {
	for i := range errs {
		errs[i] = err
	}
}
