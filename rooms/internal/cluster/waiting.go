package cluster

import (
	"context"
	"errors"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/bell"
	"github.com/gridrace/gridrace/rooms/internal/task"
)

// BriefWait is how long a caller waits for something that it can do without. A key on one hung shard
// then costs the rooms on other shards this much, and not their race.
const BriefWait = 500 * time.Millisecond

// ErrSlow means that Briefly stopped waiting.
var ErrSlow = errors.New("the store is slow to answer")

// Briefly waits for work for BriefWait at most. The work itself goes on for up to StoreTimeout, or until
// ctx ends.
func (m *Member) Briefly(ctx context.Context, work func(context.Context) error) error {
	_, err := GetBriefly(ctx, m, func(ctx context.Context) (struct{}, error) { return struct{}{}, work(ctx) })
	return err
}

// GetBriefly is Member.Briefly for work that returns a value.
func GetBriefly[T any](ctx context.Context, m *Member, work func(context.Context) (T, error)) (T, error) {
	timeout, stop := m.After(BriefWait)
	defer stop()
	var value T
	done := make(chan error, 1)
	go func() {
		ctx, cancel := context.WithTimeout(ctx, StoreTimeout)
		defer cancel()
		done <- task.Recovering(func() (err error) {
			value, err = work(ctx)
			return err
		})
	}()
	select {
	case err := <-done:
		return value, err
	case <-timeout:
		var none T
		return none, ErrSlow
	}
}

// After returns a bell that rings once so much time has passed on the node's clock, unless stop is called.
func (m *Member) After(d time.Duration) (timeout bell.Bell, stop func()) {
	timeout = bell.New()
	return timeout, m.Clock.At(m.Clock.Now().Add(d), timeout.Ring)
}

// Every returns a loop that calls do at an interval on the node's clock, until ctx ends. The first interval
// is counted from now, and not from whenever the loop's goroutine begins.
func (m *Member) Every(ctx context.Context, interval time.Duration, do func()) (loop func()) {
	due, stop := m.After(interval)
	return func() {
		for {
			select {
			case <-due:
				due, stop = m.After(interval)
				do()
			case <-ctx.Done():
				stop()
				return
			}
		}
	}
}
