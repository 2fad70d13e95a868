package settle

import (
	"context"
	"log/slog"
	"reflect"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// In a Cluster, one shard can lose what a consumer wrote while another keeps the race's removal from the due-list.
// Reading the write back at once proves nothing, since the master that will lose it still has it. So the race stays
// on the list until the node has checked its work, at a time when any such master has stopped answering.
const (
	// RecheckAfter is longer than a master that is cut off from its replicas goes on taking writes, with the
	// settings that docs/durability.md advises.
	RecheckAfter = 5 * time.Second
	// recheckCount is how often a race is checked, at least. It is more than one, since the first check can come just
	// before the node has heard of a failover.
	recheckCount = 2
	// TakeOverAfter is when the race falls due again, in case the node has stopped before its next check.
	TakeOverAfter = 2 * RecheckAfter
	// maxRechecks bounds the results that a node keeps for this. Further races are checked at once, as on one Redis.
	maxRechecks = 4096
)

// recheck is a settled race that waits to be checked again.
type recheck struct {
	result    race.Result
	head      store.Position // of the room's log, at or after the finish
	at        time.Time
	left      int    // checks, with this one
	failovers uint64 // their count at the settling, or at the start of the last check
}

// recheckLater reports whether the race will be checked again. It replaces an earlier recheck only if that has
// another result, whose finish was lost. So a race that is settled again and again still leaves the due-list.
func (s *Settler) recheckLater(entry duelist.Entry, result *race.Result, head store.Position) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.Shards == nil || len(s.rechecks) >= maxRechecks {
		return false
	}
	if earlier := s.rechecks[entry]; earlier == nil || !reflect.DeepEqual(&earlier.result, result) {
		s.rechecks[entry] = &recheck{*result, head, s.Member.Clock.Now().Add(RecheckAfter), recheckCount, s.Shards.Failovers()}
	}
	return true
}

// startRechecks starts those whose time has come, and waits for none.
func (s *Settler) startRechecks() {
	now := s.Member.Clock.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	for entry, r := range s.rechecks {
		if !now.Before(r.at) {
			r.at = now.Add(2 * deliverTimeout) // when to try again, if this attempt leaves it here
			s.start(s.forRechecks, entry, func(duelist.Entry) { s.recheck(entry, r) })
		}
	}
}

// recheck has the consumers write whatever is missing, and the last takes the race off the due-list. If one fails, as it
// does during a failover, the race is settled again. The node keeps the result until one of the two has worked.
func (s *Settler) recheck(entry duelist.Entry, r *recheck) {
	left := r.left - 1
	failovers := s.Shards.Failovers()
	if failovers != r.failovers { // this check may have to repair something, and a further failover can take that too
		left = max(left, 1)
	}
	err := task.Recovering(func() error { return s.deliverAgain(entry, r, left == 0) })
	checksAgain := err == nil && left > 0
	if err != nil && s.ctx.Err() == nil {
		slog.Warn("cannot check a settled race, so it will be settled again", "race", entry.Race, "error", err)
		s.OnFailure(s.ctx, entry.Race)
		err = s.schedule(entry, s.noteFailure(entry.Race).UnixMilli())
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err != nil || s.rechecks[entry] != r:
	case checksAgain:
		s.rechecks[entry] = &recheck{r.result, r.head, s.Member.Clock.Now().Add(RecheckAfter), left, failovers}
	default:
		delete(s.rechecks, entry)
	}
}

func (s *Settler) deliverAgain(entry duelist.Entry, r *recheck, isLast bool) error {
	ctx, cancel := context.WithTimeout(s.ctx, deliverTimeout)
	defer cancel()
	code, _ := entry.Race.Parse()
	// The log comes first: the result of a lost finish must not replace that of a second one.
	if err := s.Rooms.CheckStored(ctx, code, r.head); err != nil {
		return err
	}
	result := r.result // Confirm can change it
	if err := s.deliver(ctx, code, &result); err != nil {
		return err
	}
	if !isLast {
		return s.keepForRecheck(entry)
	}
	s.Due.RemoveSpare(ctx, entry)
	return s.remove(ctx, entry, &result)
}

// keepForRecheck leaves a race on the due-list, for another node to take over if this one stops. It has a spare there,
// since the failover that takes a result could also put its entry back to the race's deadline.
func (s *Settler) keepForRecheck(entry duelist.Entry) error {
	at := s.Member.Now() + TakeOverAfter.Milliseconds()
	s.Due.ScheduleSpare(s.ctx, entry, at)
	return s.schedule(entry, at)
}
