package settle

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

var errStillOn = errors.New("the race is still on")

// settle gives a race's result to the consumers, and takes the race off the due-list.
func (s *Settler) settle(ctx context.Context, name duelist.Race) error {
	ctx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	defer cancel()
	result, head, err := s.findResult(ctx, name)
	switch {
	case errors.Is(err, errStillOn):
		return nil
	case errors.Is(err, live.ErrUnreadable):
		return errors.Join(err, s.OnEnd(ctx, name))
	case err != nil && !errors.Is(err, live.ErrNoRoom):
		return err
	}
	endErr := s.OnEnd(ctx, name)
	if result == nil || len(result.Runs) == 0 {
		if endErr != nil {
			return endErr
		}
		return s.Due.Remove(ctx, name)
	}

	code, _ := name.Parse()
	if err := errors.Join(endErr, s.deliver(ctx, code, result)); err != nil {
		return err
	}
	if err := s.Due.Remove(ctx, name); err != nil {
		return err
	}
	// A failover during the steps above keeps the later writes and loses earlier ones, perhaps even the
	// race's finish. So check everything again. Consumers write only what is missing, and an error
	// here puts the race back on the list.
	if err := s.deliver(ctx, code, result); err != nil {
		return err
	}
	return s.Rooms.CheckStored(ctx, code, head)
}

// findResult returns a nil result for a race that is past its deadline and has none: its start was
// put on the due-list but never stored.
func (s *Settler) findResult(ctx context.Context, name duelist.Race) (*race.Result, store.Position, error) {
	_, deadline := name.Parse()
	beforeDeadline := s.Member.Now() < deadline // asked first, since the deadline may pass during the read
	result, head, err := s.Rooms.Result(ctx, name)
	if err != nil || result != nil || !beforeDeadline {
		return result, head, err
	}

	// A node announced this race's finish, but the append is not in the log. It may have failed, or it
	// may be delayed and arrive with no further notice. So look again soon.
	soon := s.Member.Now() + cluster.StoreTimeout.Milliseconds()
	if err := s.Due.Schedule(ctx, name, min(deadline, soon)); err != nil {
		return nil, head, err
	}
	// The race may have finished after the read above. The new due time would then delay its settling,
	// so read again.
	result, head, err = s.Rooms.Result(ctx, name)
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
	errs := make([]error, len(s.Consumers))
	var running sync.WaitGroup
	for i, consumer := range s.Consumers {
		running.Go(func() {
			if err := recovering(func() error { return consumer.Consume(ctx, code, result) }); err != nil {
				errs[i] = fmt.Errorf("%s: %w", consumer.Name, err)
			}
		})
	}
	running.Wait()
	return errors.Join(errs...)
}

// recovering turns a panic into an error, so that a bug in settling one race does not end the node.
func recovering(work func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return work()
}
