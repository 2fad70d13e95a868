package pool

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// generator stands for work that takes so long, and counts how many like it run at once.
type generator struct{ running, most atomic.Int32 }

func (g *generator) taking(total time.Duration) func(context.Context) error {
	return func(ctx context.Context) error {
		for left := total; left > 0; left -= time.Millisecond {
			if err := ctx.Err(); err != nil {
				return err
			}
			now := g.running.Add(1)
			if now > g.most.Load() {
				g.most.Store(now)
			}
			time.Sleep(time.Millisecond)
			g.running.Add(-1)
		}
		return nil
	}
}

func TestGenerationLeavesACoreForRaces(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCores(2)
		var g generator
		var jobs sync.WaitGroup
		began := time.Now()
		for range 10 {
			jobs.Go(func() { _ = c.run(t.Context(), awaited, g.taking(time.Second)) })
		}
		jobs.Wait()
		if most, took := g.most.Load(), time.Since(began); most != 1 || took != 10*time.Second {
			t.Errorf("%d ran at once, for %s", most, took)
		}
	})
}

func TestAPuzzleThatSomeoneAwaitsIsNotHeldUpByOthers(t *testing.T) {
	for name, c := range map[string]struct {
		others priority
		own    time.Duration
	}{
		"a small one by large ones": {awaited, 10 * time.Millisecond},
		"a large one by the stock":  {requested, time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				cores := newCores(2)
				ctx, stop := context.WithCancel(t.Context())
				var g generator
				var others sync.WaitGroup
				for range 20 {
					others.Go(func() {
						if err := cores.run(ctx, c.others, g.taking(time.Hour)); !errors.Is(err, context.Canceled) {
							t.Errorf("a cancelled job returned %v", err)
						}
					})
				}
				time.Sleep(time.Second)
				began := time.Now()
				if err := cores.run(ctx, awaited, g.taking(c.own)); err != nil || time.Since(began) > c.own+timeSlice {
					t.Errorf("it took %s: %v", time.Since(began), err)
				}
				stop()
				others.Wait()
				if cores.free != 1 || len(cores.waiting) != 0 {
					t.Errorf("afterwards %d cores are free, and %d jobs wait", cores.free, len(cores.waiting))
				}
			})
		})
	}
}
