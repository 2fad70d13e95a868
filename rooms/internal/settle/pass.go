package settle

import (
	"context"
	"maps"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/duelist"
)

// partitionEvery is how often a node reads each partition of the due-list. A node settles its own finishes
// without reading, so this delays only a race that was abandoned, or whose settling was cut short.
const partitionEvery = 3 * passEvery

// rotation says which sets of the due-list a pass reads: the first set, and a share of the partitions. Every
// node goes round all of them, so none has to take over from one that dies.
type rotation struct{ nextRead map[string]time.Time }

// newRotation spreads the reads over the passes, differently on each node.
func newRotation(now time.Time) rotation {
	r := rotation{nextRead: map[string]time.Time{}}
	sets := duelist.Sets()
	for i, set := range rand.Perm(len(sets)) {
		r.nextRead[sets[set]] = now.Add(time.Duration(i) * passEvery % partitionEvery)
	}
	return r
}

// take returns the sets whose turn has come, or all of them.
func (r rotation) take(now time.Time, all bool) (sets []string) {
	for set, next := range r.nextRead {
		hasTurn := !now.Before(next)
		if hasTurn { // in whole periods, so that the reads stay spread after a pause
			r.nextRead[set] = next.Add(now.Sub(next).Truncate(partitionEvery) + partitionEvery)
		}
		if hasTurn || all || set == duelist.FirstSet {
			sets = append(sets, set)
		}
	}
	return sets
}

// pass reads sets side by side, and waits only briefly for one whose shard is hung.
func (s *Settler) pass(sets []string) {
	s.forgetOldFailures()
	var reads sync.WaitGroup
	for _, set := range sets {
		reads.Go(func() {
			_ = s.Member.Briefly(s.ctx, func(ctx context.Context) error { return s.startDue(ctx, set) }) // the heartbeat reports an outage
		})
	}
	reads.Wait()
}

func (s *Settler) forgetOldFailures() {
	now := s.Member.Clock.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.unreadable, func(_ duelist.Race, retryAt time.Time) bool { return !now.Before(retryAt) })
	maps.DeleteFunc(s.failing, func(_ duelist.Race, f failures) bool { return now.Sub(f.last) > 2*longestBackOff })
}

// startDue starts an attempt at each entry of a set that is due, and waits for none. One that fails stays on the list.
func (s *Settler) startDue(ctx context.Context, set string) error {
	limit := PassSize + len(s.unendedAttempts()) // those may be at the head of the set for a long time
	due, err := s.Due.Due(ctx, set, s.Member.Now(), limit)
	if len(due) == 0 {
		return err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	inHand := map[duelist.Entry]bool{}
	for a := range s.attempts {
		inHand[a.entry] = true
	}
	for _, entry := range due {
		_, unreadable := s.unreadable[entry.Race]
		switch {
		case inHand[entry]:
		case !unreadable:
			s.start(s.forPasses, entry, s.try)
		case len(due) == limit: // it may be keeping a readable race out of the pass
			s.start(s.forPasses, entry, s.moveToBack)
		}
	}
	return nil
}
