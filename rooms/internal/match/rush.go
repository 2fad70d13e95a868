package match

import "sync"

const (
	// rushRate is how many events in one second make a rush. Players then come fast enough to find a rival
	// in a partition within partitionWait.
	rushRate  = 20
	rushLasts = 5000 // ms
)

// rushMeter tells whether a kind is in a rush. It counts the players who arrive on this node, and the node's
// conflicts on the main queue, which show a rush that is spread over many nodes. It is safe for concurrent use.
type rushMeter struct {
	mu     sync.Mutex
	second int64
	events int // in that second
	until  int64
}

func (r *rushMeter) note(now int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now/1000 != r.second {
		r.second = now / 1000
		r.events = 0
	}
	r.events++
	if r.events >= rushRate {
		r.until = now + rushLasts
	}
}

func (r *rushMeter) on(now int64) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return now < r.until
}
