package live

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	logPrefix = "room:"
	// roomTTL is how long a room outlives its last event. It is far longer than any race.
	roomTTL = 24 * time.Hour
)

// roomLog is a room's log and the state folded from it, up to head.
type roomLog struct {
	rooms *Rooms
	code  string
	name  string // in the store
	head  store.Position
	state race.State
}

func newLog(rs *Rooms, code string) roomLog {
	return roomLog{rooms: rs, code: code, name: logPrefix + code}
}

// catchUp folds the entries after head. It fails with ErrResync if the log has lost entries that
// were folded, as it can in a Redis failover.
func (l *roomLog) catchUp(ctx context.Context) error {
	entries, err := l.rooms.Member.Store.Read(ctx, l.name, l.head)
	switch {
	case errors.Is(err, store.ErrDiverged):
		return ErrResync
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%w: %w", ErrUnreadable, err)
	case err != nil:
		return err
	}
	for _, e := range entries {
		l.state, err = race.Fold(l.state, e.Data)
		if err != nil {
			return fmt.Errorf("%w: entry %d: %w", ErrUnreadable, e.At.Seq, err)
		}
		l.head = e.At
	}
	if !l.state.Exists() {
		return ErrNoRoom
	}
	return nil
}

// append stores the events that lead to next, or fails with store.ErrConflict.
func (l *roomLog) append(ctx context.Context, next race.State, events []race.Event) error {
	data, err := race.Encode(events)
	if err != nil {
		return err
	}
	started, ended := l.racesChangedBy(next)

	// The due-list is written before the log. If the node dies in between, another node looks at the race
	// for nothing. In the other order, the race could stay unfinished or unsettled.
	due := l.rooms.Due
	if started != "" {
		if err := due.Schedule(ctx, started, next.Deadline()); err != nil {
			return err
		}
	}
	if ended != "" {
		afterAppend := l.rooms.Member.Now() + cluster.StoreTimeout.Milliseconds()
		if err := due.Schedule(ctx, ended, afterAppend); err != nil {
			return err
		}
	}

	head, err := l.rooms.Member.Store.Append(ctx, l.name, l.head, data, roomTTL)
	if err != nil {
		return err
	}
	l.head = head
	l.state = next

	if started != "" {
		l.rooms.OnStart(ctx, started, next)
	}
	if ended != "" {
		_ = due.Finished(ctx, ended) // if this fails, the race is settled a few seconds later
	}
	return nil
}

// racesChangedBy names the race that starts and the race that ends on the way to next, if any.
func (l *roomLog) racesChangedBy(next race.State) (started, ended duelist.Race) {
	if next.Deadline() != l.state.Deadline() {
		started = duelist.Name(l.code, next.Deadline())
	}
	if underWay(l.state) && (started != "" || next.Phase() == race.Finished) {
		ended = duelist.Name(l.code, l.state.Deadline())
	}
	return started, ended
}

// forget makes the next catchUp read the log from its start.
func (l *roomLog) forget() {
	l.head = store.Position{}
	l.state = race.State{}
}
