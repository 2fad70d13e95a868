package redisstore

import "sync"

// channelQueue is a set of channel names that waits for one goroutine to take them. Adding never blocks.
type channelQueue struct {
	ready chan struct{} // has a value after an add

	mu       sync.Mutex
	channels map[string]bool
}

func newChannelQueue() *channelQueue {
	return &channelQueue{ready: make(chan struct{}, 1), channels: map[string]bool{}}
}

func (q *channelQueue) add(channel string) {
	q.mu.Lock()
	q.channels[channel] = true
	q.mu.Unlock()
	select {
	case q.ready <- struct{}{}:
	default:
	}
}

// take empties the queue, and returns what it held.
func (q *channelQueue) take() map[string]bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	taken := q.channels
	q.channels = map[string]bool{}
	return taken
}
