// Package workers runs many short jobs on few goroutines. A goroutine for each job would first have to
// grow its stack, and thousands of them at once would keep everything else from running.
package workers

import (
	"runtime"
	"sync"
)

// Queue runs jobs in order on one worker, and adds a worker only when the others are blocked or a
// processor is free. The zero Queue is ready for use.
type Queue struct {
	// MaxJobsPerWorker, if set, makes a worker hand over to the next after that many jobs, which lets
	// the rest of the program run in between.
	MaxJobsPerWorker int

	pool Pool

	mu      sync.Mutex
	jobs    []func()
	standby bool // a worker has been started, and has not yet run
}

// Go queues a job. A job that blocks holds up no other.
func (q *Queue) Go(job func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, job)
	q.ensureStandbyLocked()
}

// ensureStandbyLocked keeps one worker ready while jobs wait. The scheduler runs it once a processor is
// free, which on a busy node is when the worker before it blocks or ends.
func (q *Queue) ensureStandbyLocked() {
	if len(q.jobs) > 0 && !q.standby {
		q.standby = true
		q.pool.Go(q.work)
	}
}

func (q *Queue) work() {
	// Go runs a goroutine that was just woken ahead of all others. Each worker wakes the next, so without
	// this they would starve the rest of the program.
	runtime.Gosched()

	q.mu.Lock()
	defer q.mu.Unlock()
	q.standby = false
	for done := 0; len(q.jobs) > 0; done++ {
		if q.MaxJobsPerWorker > 0 && done == q.MaxJobsPerWorker {
			return
		}
		job := q.jobs[0]
		q.jobs[0] = nil // so that it can be collected
		q.jobs = q.jobs[1:]
		q.ensureStandbyLocked()

		q.mu.Unlock()
		job()
		q.mu.Lock()
	}
}
