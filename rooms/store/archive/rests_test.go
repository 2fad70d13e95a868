package archive

import (
	"testing"
	"time"
)

func TestOneSearchThatWaitedForAFailoverCausesNoLongRest(t *testing.T) {
	r := rests{least: time.Second}
	for i, pass := range []struct{ search, rest time.Duration }{
		{time.Millisecond, time.Second},
		{5 * time.Second, time.Second}, // the failover
		{time.Millisecond, time.Second},
		{3 * time.Second, time.Second},
		{4 * time.Second, time.Minute}, // the store has grown
	} {
		if got := r.after(pass.search); got != pass.rest {
			t.Errorf("the rest after pass %d is %v, want %v", i+1, got, pass.rest)
		}
	}
}
