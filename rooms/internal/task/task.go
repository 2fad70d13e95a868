// Package task runs work on other goroutines, where a panic would otherwise end the node.
package task

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"golang.org/x/sync/singleflight"
)

// Recovering calls work, and turns its panic into an error.
func Recovering(work func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return work()
}

// sharedTimeout bounds shared work, which no one caller can cancel.
const sharedTimeout = time.Minute

// Shared lets callers who want the same thing at the same time wait for one run of the work. The zero
// value is ready for use.
type Shared[T any] struct{ group singleflight.Group }

// Do runs work unless it is already running for the key. If ctx ends, the work goes on for the others.
func (s *Shared[T]) Do(ctx context.Context, key string, work func(context.Context) (T, error)) (T, error) {
	results := s.group.DoChan(key, func() (any, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), sharedTimeout)
		defer cancel()
		var value T
		err := Recovering(func() (err error) {
			value, err = work(ctx)
			return err
		})
		return value, err
	})
	select {
	case result := <-results:
		value, _ := result.Val.(T) // a nil interface is of no type
		return value, result.Err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}
