package limits

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestATurnstileIsOpenedByLeavingOrByTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stile, began := NewTurnstile(2, time.Second), time.Now()
		var at []time.Duration
		enter := func(ctx context.Context) func() {
			leave, err := stile.Enter(ctx)
			at = append(at, time.Since(began))
			if (err != nil) != (ctx.Err() != nil) {
				t.Errorf("got %v from a context that has %v", err, ctx.Err())
			}
			return leave
		}
		stuck := enter(t.Context())
		time.AfterFunc(10*time.Millisecond, enter(t.Context()))
		enter(t.Context())
		impatient, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		defer cancel()
		enter(impatient)
		enter(t.Context())
		stuck() // overdue, so it frees no second place
		enter(t.Context())
		const ms = time.Millisecond
		if want := []time.Duration{0, 0, 10 * ms, 20 * ms, 1000 * ms, 1010 * ms}; !slices.Equal(at, want) {
			t.Errorf("entered at %v, want %v", at, want)
		}
	})
}
