package failure

import (
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/server/internal/intercept"
)

// storeError is an error that came from the store.
type storeError struct{ error }

func (e storeError) Unwrap() error { return e.error }

func isStoreError(err error) bool {
	_, ok := errors.AsType[storeError](err)
	return ok
}

// MarkStoreErrors returns a store whose errors Explain can tell from the server's own faults.
func MarkStoreErrors(s store.Store) store.Store {
	return intercept.Store(s, func(string) intercept.Hook { return markStoreError })
}

func markStoreError(_ time.Time, err error) error {
	answered := errors.Is(err, store.ErrConflict) || errors.Is(err, store.ErrDiverged) || errors.Is(err, store.ErrDamaged)
	if err == nil || answered {
		return err
	}
	return storeError{err}
}

// Recover turns a panic into an error, which Explain then logs as an internal one. It must be deferred.
func Recover(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
	}
}
