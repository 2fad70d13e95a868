package workers

import (
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestJobsThatBlockHoldUpNoOther(t *testing.T) {
	for _, maxJobs := range []int{0, 2} {
		synctest.Test(t, func(t *testing.T) { // which also fails if a goroutine is left
			c := Queue{MaxJobsPerWorker: maxJobs}
			var begun atomic.Int32
			release := make(chan struct{})
			defer time.Sleep(3 * reapEvery)
			defer close(release)
			for i := range 300 {
				c.Go(func() {
					begun.Add(1)
					if i%3 == 0 {
						<-release
					}
				})
			}
			synctest.Wait()
			if begun.Load() != 300 {
				t.Errorf("maxJobs %d: %d jobs of 300 have begun", maxJobs, begun.Load())
			}
		})
	}
}

func TestAPoolKeepsOnlyTheGoroutinesThatItUses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which also fails if a goroutine is left
		var p Pool
		runTogether := func(jobs int, lasting time.Duration) {
			var running sync.WaitGroup
			began := time.Now()
			for range jobs {
				running.Add(1)
				p.Go(func() {
					defer running.Done()
					time.Sleep(lasting)
				})
			}
			running.Wait()
			if took := time.Since(began); took != lasting {
				t.Fatalf("%d jobs of %v took %v", jobs, lasting, took)
			}
			synctest.Wait()
		}
		expectIdle := func(want int, when string) {
			p.mu.Lock()
			defer p.mu.Unlock()
			if len(p.idle) != want {
				t.Errorf("%s: %d goroutines, want %d", when, len(p.idle), want)
			}
		}

		for range 3 {
			runTogether(10, 3*reapEvery+reapEvery/7)
			expectIdle(10, "after a burst")
		}
		for range 30 {
			runTogether(2, reapEvery/10)
		}
		expectIdle(2, "under a light load")
		time.Sleep(3 * reapEvery)
		expectIdle(0, "with no load")
	})
}
