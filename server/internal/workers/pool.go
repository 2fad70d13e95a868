package workers

import (
	"sync"
	"sync/atomic"
	"time"
)

// reapEvery is how often idle goroutines are ended.
const reapEvery = 200 * time.Millisecond

// Pool reuses goroutines, whose stacks have already grown. Soon after its last job it has none left.
// The zero Pool is ready for use.
//
// With a new goroutine for each worker, the 99th percentile of a move's latency was 1.2 and 1.7 times as
// long in two runs of 5,000 players (docs/performance.md).
type Pool struct {
	setUp        sync.Once
	idle         chan func() // idle goroutines receive from it; nil ends one
	size         atomic.Int64
	reapingIsSet atomic.Bool
}

// Go starts a job at once, on an idle goroutine or on a new one.
func (p *Pool) Go(job func()) {
	p.setUp.Do(func() { p.idle = make(chan func()) })
	if p.offer(job) {
		return
	}
	p.size.Add(1)
	p.scheduleReaping()
	go func() {
		for job != nil {
			job()
			job = <-p.idle
		}
	}()
}

func (p *Pool) offer(job func()) (taken bool) {
	select {
	case p.idle <- job:
		return true
	default:
		return false
	}
}

// scheduleReaping keeps one timer for the whole pool, which costs less than one for each goroutine.
func (p *Pool) scheduleReaping() {
	if p.reapingIsSet.CompareAndSwap(false, true) {
		time.AfterFunc(reapEvery, p.reap)
	}
}

func (p *Pool) reap() {
	for p.offer(nil) {
		p.size.Add(-1)
	}
	p.reapingIsSet.Store(false)
	if p.size.Load() > 0 {
		p.scheduleReaping()
	}
}
