package limits

import (
	"sync"
	"time"

	"github.com/gridrace/gridrace/game/reason"
)

// allowance is a token bucket's size and the time in which it gains a token. Zero is no limit.
type allowance struct {
	burst int
	every time.Duration
}

// Rate limits how often something happens. A bucket is kept as the time at which it will be full
// again, which is also when it can be forgotten.
type Rate struct {
	now             func() time.Time
	code            string
	reasons         reasons
	player, address allowance

	mu                 sync.Mutex
	players, addresses table[string]
}

// Take counts one more, or returns a *Refusal and counts nothing.
func (r *Rate) Take(c Caller) error { return r.ask(c, true) }

// Check is what Take would answer.
func (r *Rate) Check(c Caller) error { return r.ask(c, false) }

func (r *Rate) ask(c Caller, take bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.now()
	buckets := [...]struct {
		allowance
		table  *table[string]
		key    string
		reason reason.Reason
	}{
		{r.player, &r.players, c.Player, r.reasons.player},
		{r.address, &r.addresses, c.Address, r.reasons.address},
	}

	var owed [len(buckets)]time.Duration // how long each bucket would take to fill after this; 0 if it has no limit
	for i, b := range buckets {
		if b.burst == 0 || b.key == "" {
			continue
		}
		owed[i] = max(0, b.table.until[b.key].Sub(now)) + b.every
		if wait := owed[i] - time.Duration(b.burst)*b.every; wait > 0 {
			wait = (wait + time.Second - 1).Truncate(time.Second) // rounded up
			cause := b.reason.With(b.burst, int(time.Minute/b.every), int(wait.Seconds()))
			return &Refusal{Code: r.code, Cause: cause, RetryAfter: wait}
		}
	}
	for i, b := range buckets {
		if take && owed[i] > 0 {
			b.table.set(b.key, now.Add(owed[i]))
		}
	}
	return nil
}

func (r *Rate) sweep() (left int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.players.sweep(r.now()) + r.addresses.sweep(r.now())
}
