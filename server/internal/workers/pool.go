package workers

import (
	"slices"
	"sync"
	"time"
)

// reapEvery is how long a goroutine must have had no job to be ended, at least.
const reapEvery = 200 * time.Millisecond

// Pool reuses goroutines, whose stacks have already grown. Soon after its last job it has none left.
// The zero Pool is ready for use.
//
// With a new goroutine for each worker, the 99th percentile of a move's latency was 1.2 and 1.7 times as
// long in two runs of 5,000 players (docs/performance.md).
type Pool struct {
	mu      sync.Mutex
	idle    []worker // the last to finish is last, and gets the next job, so that few goroutines do all the work
	unused  int      // how many at the start of idle have had no job since the last reaping
	reaping bool     // a timer is set
}

// worker is where a goroutine waits for its next job. Closing it ends the goroutine.
type worker chan func()

// Go starts a job at once, on an idle goroutine or on a new one.
func (p *Pool) Go(job func()) {
	w := p.takeIdle()
	if w == nil {
		w = make(worker, 1)
		go p.work(w)
	}
	w <- job
}

func (p *Pool) work(w worker) {
	for job := range w {
		job()
		p.putIdle(w)
	}
}

func (p *Pool) takeIdle() worker {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	last := len(p.idle) - 1
	w := p.idle[last]
	p.idle = p.idle[:last]
	p.unused = min(p.unused, last)
	return w
}

func (p *Pool) putIdle(w worker) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, w)
	if !p.reaping { // one timer for the whole pool costs less than one for each goroutine
		p.reaping = true
		time.AfterFunc(reapEvery, p.reap)
	}
}

func (p *Pool) reap() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, w := range p.idle[:p.unused] {
		close(w)
	}
	p.idle = slices.Delete(p.idle, 0, p.unused)
	p.unused = len(p.idle)
	p.reaping = len(p.idle) > 0
	if p.reaping {
		time.AfterFunc(reapEvery, p.reap)
	}
}
