package live

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// append stores the events that lead to next, or fails with store.ErrConflict.
func (l *roomLog) append(ctx context.Context, next race.State, events []race.Event) error {
	data, err := race.Encode(events)
	if err != nil {
		return err
	}
	rs, before := l.rooms, l.state
	started, ended := racesChanged(before, next)

	// The due-list is written before the log. If the node dies in between, another node looks at the race
	// for nothing. In the other order, the race could stay unfinished or unsettled.
	if started {
		if err := rs.Due.Schedule(ctx, l.dueEntry(next), next.Deadline()); err != nil {
			return err
		}
	}
	result := newResult(before, next, ended)
	if result != nil {
		if err := l.announce(ctx, result); err != nil {
			return err
		}
	}

	ttl := max(roomTTL, time.Duration(next.KeepUntil()-rs.Member.Now())*time.Millisecond)
	head, err := rs.Member.Store.Append(ctx, l.name, l.head, data, ttl)
	if result != nil && errors.Is(err, store.ErrConflict) {
		rs.AfterResult(l.dueEntry(before))
	}
	if err != nil {
		return err
	}
	l.advance(store.Entry{At: head, Data: data}, next)

	if result != nil {
		rs.Due.Finished(rs.ctx, l.dueEntry(before))
		rs.AfterResult(l.dueEntry(before))
	}
	if underWay(next) && next.Revision() != before.Revision() {
		rs.OnChange(rs.ctx, l.raceOf(next), before, next)
	}
	return nil
}

// newResult returns the final or interim result that the race in progress gains between two states, if any.
func newResult(before, after race.State, ended bool) *race.Result {
	switch {
	case ended:
		return after.Result(before.Deadline())
	case before.Interim() == nil:
		return after.Interim()
	}
	return nil
}

// announce makes the race in progress due soon after the append that will give it a result.
func (l *roomLog) announce(ctx context.Context, result *race.Result) error {
	rs := l.rooms
	var hook sync.WaitGroup
	defer hook.Wait()
	hook.Go(func() { rs.BeforeResult(rs.ctx, result) })

	afterAppend := rs.Member.Now() + cluster.StoreTimeout.Milliseconds()
	return rs.Due.Schedule(ctx, l.dueEntry(l.state), afterAppend)
}

func (l *roomLog) raceOf(s race.State) duelist.Race { return duelist.Name(l.code, s.Deadline()) }

func (l *roomLog) dueEntry(s race.State) duelist.Entry { return duelist.Home(l.raceOf(s), s.Format()) }

// racesChanged reports whether a race starts, and whether one ends, between two states of a room.
func racesChanged(before, after race.State) (started, ended bool) {
	started = after.Deadline() != before.Deadline()
	ended = underWay(before) && (started || after.Phase() == race.Finished)
	return started, ended
}
