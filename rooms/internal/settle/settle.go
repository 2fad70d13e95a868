package settle

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// deliverTimeout bounds storing one result, which takes several writes for each of up to 50 players.
const deliverTimeout = 3 * cluster.StoreTimeout

var (
	errStillOn       = errors.New("the race is still on")
	errUnreadableLog = errors.New("the race's log cannot be read")
)

// settle gives a race's result to the consumers, and takes the race off the due-list.
func (s *Settler) settle(entry duelist.Entry) error {
	result, head, err := s.findResult(entry) // which takes as long as the room's log does to read
	ctx, cancel := context.WithTimeout(s.ctx, deliverTimeout)
	defer cancel()
	switch {
	case errors.Is(err, errStillOn):
		return nil
	case errors.Is(err, live.ErrUnreadable):
		return errors.Join(errUnreadableLog, s.OnEnd(ctx, entry))
	case err != nil && !errors.Is(err, live.ErrNoRoom):
		return err
	case result != nil && result.Interim:
		return s.settleInterim(ctx, entry, result)
	}
	end := func() error { return s.OnEnd(ctx, entry) }
	if result == nil || result.Trimmed || len(result.Runs) == 0 {
		if err := end(); err != nil {
			return err
		}
		return s.remove(ctx, entry, result)
	}

	code, _ := entry.Race.Parse()
	deliver := func() error { return s.deliver(ctx, code, result) }
	if err := sideBySide(end, deliver); err != nil {
		return err
	}
	if s.recheckLater(entry, result, head) {
		return s.keepForRecheck(entry)
	}
	if err := s.remove(ctx, entry, result); err != nil {
		return err
	}
	// A failover during the steps above keeps the later writes and loses earlier ones, perhaps even the
	// race's finish. So check everything again. Consumers write only what is missing, and an error
	// here puts the race back on the list.
	if err := deliver(); err != nil {
		return err
	}
	return s.Rooms.CheckStored(ctx, code, head)
}

// remove takes a race off the due-list. Its result may be nil.
func (s *Settler) remove(ctx context.Context, entry duelist.Entry, result *race.Result) error {
	if result != nil && !result.Trimmed {
		if err := s.OnSettled(ctx, entry.Race, result); err != nil {
			return err
		}
	}
	return s.Due.Remove(ctx, entry)
}

// settleInterim delivers what is known of a race that is not over, and leaves it on the due-list.
func (s *Settler) settleInterim(ctx context.Context, entry duelist.Entry, result *race.Result) error {
	code, _ := entry.Race.Parse()
	if err := s.deliver(ctx, code, result); err != nil {
		return err
	}
	if err := s.lookAgainSoon(entry); err != nil {
		return err
	}
	// The race may have finished meanwhile. The new due time would then delay its settling, so read again.
	latest, _, err := s.Rooms.Result(entry.Race)
	if err != nil || latest != nil && latest.Interim {
		return err
	}
	return s.settle(entry)
}

// findResult returns a nil result for a race that is past its deadline and has none: its start was
// put on the due-list but never stored.
func (s *Settler) findResult(entry duelist.Entry) (*race.Result, store.Position, error) {
	_, deadline := entry.Race.Parse()
	beforeDeadline := s.Member.Now() < deadline // asked first, since the deadline may pass during the read
	result, head, err := s.Rooms.Result(entry.Race)
	if err != nil || result != nil || !beforeDeadline {
		return result, head, err
	}

	// A node announced this race's finish, but the append is not in the log. It may have failed, or it
	// may be delayed and arrive with no further notice. So look again soon.
	if err := s.lookAgainSoon(entry); err != nil {
		return nil, head, err
	}
	// The race may have finished after the read above. The new due time would then delay its settling,
	// so read again.
	result, head, err = s.Rooms.Result(entry.Race)
	if err == nil && result == nil {
		err = errStillOn
	}
	return result, head, err
}

// deliver confirms a result, and runs all the consumers to their end.
func (s *Settler) deliver(ctx context.Context, code string, result *race.Result) error {
	if err := s.Confirm(ctx, code, result); err != nil {
		return err
	}
	var jobs []func() error
	for _, consumer := range s.Consumers {
		if result.Interim && !consumer.TakesInterim || result.Mode.Scored() && !consumer.TakesScored {
			continue
		}
		jobs = append(jobs, func() error {
			if err := consumer.Consume(ctx, code, result); err != nil {
				return fmt.Errorf("%s: %w", consumer.Name, err)
			}
			return nil
		})
	}
	return sideBySide(jobs...)
}

// sideBySide runs every job to its end, whatever becomes of the others.
func sideBySide(jobs ...func() error) error {
	errs := make([]error, len(jobs))
	var running sync.WaitGroup
	for i, job := range jobs {
		running.Go(func() { errs[i] = task.Recovering(job) })
	}
	running.Wait()
	return errors.Join(errs...)
}

// lookAgainSoon puts off a race that is still on. This can overwrite the due time that a finish has just set,
// so it must not be for long.
func (s *Settler) lookAgainSoon(entry duelist.Entry) error {
	_, deadline := entry.Race.Parse()
	return s.schedule(entry, min(deadline, s.Member.Now()+cluster.StoreTimeout.Milliseconds()))
}

func (s *Settler) schedule(entry duelist.Entry, at int64) error {
	ctx, cancel := context.WithTimeout(s.ctx, cluster.StoreTimeout)
	defer cancel()
	return s.Due.Schedule(ctx, entry, at)
}
