package limits

import (
	"maps"
	"sync"
	"time"
)

// countRetry is only advice: nobody knows when a place will free.
const countRetry = 5 * time.Second

// Count limits how many of something are held at once. It has entries only for those who hold one.
type Count struct {
	code            string
	reasons         reasons
	player, address int // 0 is no limit

	mu                 sync.Mutex
	total              int
	players, addresses map[string]int
}

// Acquire takes a place, which must be released, or returns a *Refusal.
func (n *Count) Acquire(c Caller) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	err := n.check(c)
	if err == nil {
		n.add(c, 1)
	}
	return err
}

// Release gives a place back.
func (n *Count) Release(c Caller) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.add(c, -1)
}

// Check is what Acquire would answer.
func (n *Count) Check(c Caller) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.check(c)
}

// Held counts everyone's places.
func (n *Count) Held() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.total
}

func (n *Count) check(c Caller) error {
	switch {
	case n.player > 0 && n.players[c.Player] >= n.player:
		return &Refusal{Code: n.code, Cause: n.reasons.player.With(n.player), RetryAfter: countRetry}
	case n.address > 0 && n.addresses[c.Address] >= n.address:
		return &Refusal{Code: n.code, Cause: n.reasons.address.With(n.address), RetryAfter: countRetry}
	}
	return nil
}

func (n *Count) add(c Caller, change int) {
	n.total += change
	if n.player > 0 {
		n.players = tally(n.players, c.Player, change)
	}
	if n.address > 0 {
		n.addresses = tally(n.addresses, c.Address, change)
	}
}

// tally changes one key's count, and returns the map, which it makes if need be.
func tally(held map[string]int, key string, change int) map[string]int {
	if key == "" {
		return held
	}
	if held == nil {
		held = map[string]int{}
	}
	held[key] += change
	if held[key] == 0 {
		delete(held, key)
	}
	return held
}

// sweep copies the maps, because a map never shrinks.
func (n *Count) sweep() (left int) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.players, n.addresses = maps.Collect(maps.All(n.players)), maps.Collect(maps.All(n.addresses))
	return len(n.players) + len(n.addresses)
}
