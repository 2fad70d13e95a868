package settle

import (
	"sync"
	"time"
)

const (
	// concurrency is above the number of cores, because settling a race is mostly waiting for the store.
	concurrency = 8
	// stuckAfter is when a job stops counting against concurrency. It has then met a long log or a hung
	// shard, and the other races should not wait for that.
	stuckAfter = 250 * time.Millisecond
)

// workers run a few jobs at once, and do not let those that are stuck keep the others waiting.
type workers struct {
	admitted chan struct{} // a semaphore for jobs, running or waiting
	running  chan struct{} // a semaphore for jobs that are running and not stuck
}

func newWorkers(maxJobs int) *workers {
	return &workers{admitted: make(chan struct{}, maxJobs), running: make(chan struct{}, concurrency)}
}

// tryGo does not wait. It reports false if there are already too many jobs.
func (w *workers) tryGo(job func()) bool {
	select {
	case w.admitted <- struct{}{}:
	default:
		return false
	}
	go func() {
		defer func() { <-w.admitted }()
		w.running <- struct{}{}
		release := sync.OnceFunc(func() { <-w.running })
		defer release()
		stuck := time.AfterFunc(stuckAfter, release)
		defer stuck.Stop()
		job()
	}()
	return true
}
