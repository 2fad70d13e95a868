package metrics

import (
	"context"
	"errors"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/server/internal/intercept"
)

// Measure returns a store that times its calls. It can be called once.
func (m *Metrics) Measure(s store.Store) store.Store {
	times := m.histogram("store_seconds", "Time that a call to the store took.", "op")
	failures := m.counter("store_errors_total", "Calls to the store that failed.", "op")
	conflicts := m.counter("store_conflicts_total", "Writes that another came before, and reads of a log that lost its tail.", "op")
	return intercept.Store(s, func(operation string) intercept.Hook {
		times := times.WithLabelValues(operation)
		failures := failures.WithLabelValues(operation)
		conflicts := conflicts.WithLabelValues(operation)
		return func(began time.Time, err error) error {
			times.Observe(time.Since(began).Seconds())
			switch {
			case err == nil, errors.Is(err, context.Canceled): // a caller who hangs up is no fault of the store's
			case errors.Is(err, store.ErrConflict), errors.Is(err, store.ErrDiverged):
				conflicts.Inc()
			default:
				failures.Inc()
			}
			return err
		}
	})
}
