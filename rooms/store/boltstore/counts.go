package boltstore

import (
	"context"
	"slices"
	"sync"

	"github.com/gridrace/gridrace/rooms/store"
)

// scoreCache keeps the sorted scores of the sets that have been counted since the last sweep, because
// the database can count only by visiting every member.
type scoreCache struct {
	mu     sync.Mutex
	scores map[string][]uint64 // by set, in their sortable form
}

func (s *boltStore) Count(_ context.Context, set string, upTo int64) (int, error) {
	if n, ok := s.scoreCache.count(set, upTo); ok {
		return n, nil
	}
	s.commitMu.Lock() // a commit between the scan and keep would be missing from the cache
	defer s.commitMu.Unlock()
	var scores []uint64
	err := s.scan(set, store.MaxScore, func(rank []byte) bool {
		scores = append(scores, uint64At(rank))
		return true
	})
	if err == nil && len(scores) > 0 {
		s.scoreCache.keep(set, scores)
	}
	return countUpTo(scores, upTo), err
}

func countUpTo(scores []uint64, upTo int64) int {
	n, _ := slices.BinarySearch(scores, sortable(min(upTo, store.MaxScore))+1)
	return n
}

func (c *scoreCache) count(set string, upTo int64) (n int, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	scores, ok := c.scores[set]
	return countUpTo(scores, upTo), ok
}

func (c *scoreCache) keep(set string, scores []uint64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.scores == nil {
		c.scores = map[string][]uint64{}
	}
	c.scores[set] = scores
}

// change updates a cached set after a commit that added a score to it, or removed one.
func (c *scoreCache) change(set string, score uint64, added bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	scores, cached := c.scores[set]
	if !cached {
		return
	}
	i, found := slices.BinarySearch(scores, score)
	if added {
		c.scores[set] = slices.Insert(scores, i, score)
	} else if found {
		c.scores[set] = slices.Delete(scores, i, i+1)
	}
}

func (c *scoreCache) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.scores = nil
}
