package live

import (
	"context"
	"strings"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// Result finishes a race if its time is up, and returns its result and the position up to which the
// log was read. The result is nil if the race is still on and undecided, or if its start was never stored.
func (rs *Rooms) Result(name duelist.Race) (*race.Result, store.Position, error) {
	code, deadline := name.Parse()
	tick := &request{command: race.Tick{}}
	state, err := rs.submit(code, tick)
	if err != nil {
		return nil, store.Position{}, err
	}
	if result := state.Result(deadline); result != nil {
		return result, tick.head, nil
	}
	if state.Deadline() == deadline {
		return state.Interim(), tick.head, nil
	}
	return rs.earlierResult(code, deadline)
}

// CheckStored fails if a room's log has lost the entry at a position, as it can in a failover.
func (rs *Rooms) CheckStored(ctx context.Context, code string, at store.Position) error {
	_, _, err := store.ReadPart(ctx, rs.Member.Store, logPrefix+code, at, 1)
	return err
}

// clockSlack is more than a race's start can precede its entry on the due-list, by any node's clock.
const clockSlack = time.Minute

// RacesSince names the races of a log that may have been put on the due-list after a time. Of a
// damaged log it reads what it can.
func RacesSince(log string, entries []store.Entry, since time.Time) (names []string) {
	code, isRoom := strings.CutPrefix(log, logPrefix)
	if !isRoom {
		return nil
	}
	defer func() { _ = recover() }() // whoever opens the room reports the fault
	var folded roomLog
	for _, e := range entries {
		state := folded.state
		if folded.foldEntry(e) != nil {
			break
		}
		next := folded.state
		if result := next.Result(next.Deadline()); result != nil && result.Trimmed { // so it is settled
			continue
		}
		limit := time.Duration(next.Settings().LimitSeconds) * time.Second
		startedAt := time.UnixMilli(next.Deadline()).Add(-limit)
		if next.Deadline() != state.Deadline() && startedAt.After(since.Add(-clockSlack)) {
			names = append(names, string(duelist.Name(code, next.Deadline())))
		}
	}
	return names
}
