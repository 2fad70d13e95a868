package pool

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"
)

// timeSlice is how long a generator runs before it offers its core to the others.
const timeSlice = 2 * time.Millisecond

// priority orders generators. The lowest goes first.
type priority int

const (
	awaited    priority = iota // someone is waiting for the puzzle
	requested                  // a room will soon want it
	unprompted                 // nobody has asked for it
)

// cores shares all of a node's cores but one among its generators, so that one is always left for races.
//
// A core goes to the generator with the lowest priority and, among equals, to the one that has run
// least. So a small puzzle never waits for a large one, however many of those were asked for first.
type cores struct {
	onlyOne bool // the node has no core to spare

	mu      sync.Mutex
	free    int
	waiting []*job
}

func newCores(total int) *cores { return &cores{onlyOne: total == 1, free: max(1, total-1)} }

// job is the context of one generator. A generator calls Err every few milliseconds to learn whether
// to stop, and that is where it takes turns.
type job struct {
	context.Context
	cores    *cores
	priority priority

	granted chan struct{} // receives when the job is given a core
	holding bool
	since   time.Time     // when it was given the core
	ran     time.Duration // in its earlier turns
}

// run calls work once a core is free. work must use its context on one goroutine only.
func (c *cores) run(ctx context.Context, p priority, work func(context.Context) error) error {
	j := &job{Context: ctx, cores: c, priority: p, granted: make(chan struct{}, 1)}
	defer j.release()
	j.awaitTurn()
	if err := ctx.Err(); err != nil {
		return err
	}
	return work(j)
}

// Err waits for the job's next turn if its time slice is over.
func (j *job) Err() error {
	if elapsed := time.Since(j.since); j.holding && elapsed >= timeSlice {
		j.ran += elapsed
		if j.cores.onlyOne {
			letRacesRun()
		}
		j.awaitTurn()
	}
	return j.Context.Err()
}

// letRacesRun is for a node with one core. It returns once nothing else is ready to run, or after so long
// that a node which is never idle still gives its generators a tenth of its time.
//
// With a plain short sleep instead, the 99th percentile of a move's latency was 4 to 25 times as long
// (docs/performance.md).
func letRacesRun() {
	const (
		longest = 9 * timeSlice
		// idleYield is far more than a yield takes if no other goroutine runs meanwhile.
		idleYield = 20 * time.Microsecond
	)
	began := time.Now()
	for time.Since(began) < longest {
		// Go looks for network traffic when a core is idle, and otherwise only every 10 ms.
		time.Sleep(idleYield)
		// A sleeper wakes ahead of all who are waiting to run, so it must yield to learn if there are any.
		yielded := time.Now()
		runtime.Gosched()
		if time.Since(yielded) < idleYield {
			return
		}
	}
}

// awaitTurn gives up any core that the job holds, and returns once it holds one or its context has ended.
func (j *job) awaitTurn() {
	j.cores.update(func(c *cores) {
		c.waiting = append(c.waiting, j)
		if j.holding {
			c.free++
		}
	})
	select {
	case <-j.granted:
		j.holding = true
	case <-j.Done():
		j.cores.update(func(c *cores) {
			if !slices.Contains(c.waiting, j) { // a core came at the same moment
				c.free++
			}
			c.stopWaiting(j)
		})
		j.holding = false
	}
	j.since = time.Now()
}

func (j *job) release() {
	if j.holding {
		j.cores.update(func(c *cores) { c.free++ })
	}
}

// update makes a change, and then hands out the cores that are free.
func (c *cores) update(change func(*cores)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change(c)
	for c.free > 0 && len(c.waiting) > 0 {
		next := slices.MinFunc(c.waiting, func(a, b *job) int {
			return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.ran, b.ran))
		})
		c.stopWaiting(next)
		c.free--
		next.granted <- struct{}{}
	}
}

func (c *cores) stopWaiting(j *job) {
	c.waiting = slices.DeleteFunc(c.waiting, func(other *job) bool { return other == j })
}
