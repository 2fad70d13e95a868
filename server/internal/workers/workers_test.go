package workers

import (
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
			defer time.Sleep(2 * reapEvery)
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

func TestAPoolsGoroutinesAreUsedAgainAndThenEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var h Pool
		var begun atomic.Int32
		for round := range int32(3) {
			release := make(chan struct{})
			for range 10 {
				h.Go(func() {
					begun.Add(1)
					<-release
				})
			}
			time.Sleep(3*reapEvery + reapEvery/7) // which ends none that has a job
			if begun.Load() != 10*(round+1) || h.size.Load() != 10 {
				t.Fatalf("round %d: %d jobs have begun, on %d goroutines", round, begun.Load(), h.size.Load())
			}
			close(release)
			synctest.Wait()
		}
		time.Sleep(reapEvery)
		if h.size.Load() != 0 {
			t.Errorf("%d goroutines are left", h.size.Load())
		}
	})
}
