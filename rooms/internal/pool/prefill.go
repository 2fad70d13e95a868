package pool

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
)

const (
	busyPollInterval = time.Second
	// restPerWork holds Prefill to a third of a core, so that it leaves a small machine responsive.
	restPerWork = 2
)

// Prefill makes one puzzle of every spec ready, unless ctx ends first. Nobody has asked for them yet,
// so before each it waits until busy returns false.
func (p *Pool) Prefill(ctx context.Context, busy func() bool) {
	for _, spec := range slowestFirst() {
		for busy() && ctx.Err() == nil {
			sleep(ctx, busyPollInterval)
		}
		began := time.Now()
		p.fill(ctx, spec, 1, unprompted)
		sleep(ctx, restPerWork*time.Since(began))
	}
}

// slowestFirst lists every spec: the largest first, and the hardest first among those of one size.
func slowestFirst() (specs []Spec) {
	for _, kind := range kinds.All() {
		info := kind.Info()
		for size := info.MinSize; size <= info.MaxSize; size++ {
			for _, difficulty := range slices.Backward(info.Difficulties(size)) {
				specs = append(specs, Spec{info.Name, size, difficulty})
			}
		}
	}
	slices.SortStableFunc(specs, func(a, b Spec) int { return cmp.Compare(b.Size, a.Size) })
	return specs
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
