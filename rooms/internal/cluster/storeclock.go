package cluster

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

// storeClock is the machine's clock, corrected to the store's.
type storeClock struct {
	offset atomic.Int64
	synced bool
}

func (c *storeClock) sync(ctx context.Context, s store.Store) error {
	sent := time.Now()
	storeTime, err := s.Time(ctx)
	if err != nil {
		return err
	}
	// A reading is accurate to half its round trip. If it agrees with the current offset that closely,
	// taking it would only make race times jitter.
	uncertainty := time.Since(sent) / 2
	offset := storeTime.Sub(sent.Add(uncertainty))
	drift := offset - time.Duration(c.offset.Load())
	if !c.synced || drift.Abs() > uncertainty {
		c.offset.Store(int64(offset))
		c.synced = true
	}
	return nil
}

func (c *storeClock) Now() time.Time { return time.Now().Add(time.Duration(c.offset.Load())) }

func (c *storeClock) At(t time.Time, f func()) func() {
	timer := time.AfterFunc(t.Sub(c.Now()), f)
	return func() { timer.Stop() }
}
