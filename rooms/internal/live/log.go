package live

import (
	"errors"
	"fmt"
	"time"

	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	logPrefix = "room:"
	// roomTTL is how long a room outlives its last event, at least. It is far longer than any race.
	roomTTL = 24 * time.Hour
	// partSize is how many entries are read at a time. Each part has the store's timeout to itself, so a
	// log of any length can be read.
	partSize = 1000
)

// roomLog is a room's log and the state folded from it.
type roomLog struct {
	rooms *Rooms
	code  string
	name  string // in the store
	point
	checkpoints checkpoints
}

// point is a room as of one entry of its log.
type point struct {
	head  store.Position
	bytes uint64 // of all entries up to head
	state race.State
}

func newLog(rs *Rooms, code string) roomLog {
	return roomLog{rooms: rs, code: code, name: logPrefix + code}
}

// catchUp folds the entries after head. It fails with ErrResync if the log has lost entries that
// were folded, as it can in a Redis failover.
func (l *roomLog) catchUp() error {
	for more := true; more; {
		entries, left, err := l.readPart(partSize)
		if err != nil {
			return err
		}
		if err := l.fold(entries); err != nil {
			return err
		}
		more = left
	}
	return nil
}

// readPart returns some entries after head, and whether more may follow.
func (l *roomLog) readPart(limit int) (entries []store.Entry, more bool, err error) {
	ctx, cancel := l.rooms.storeContext()
	defer cancel()
	entries, more, err = store.ReadPart(ctx, l.rooms.Member.Store, l.name, l.head, limit)
	switch {
	case errors.Is(err, store.ErrDiverged):
		err = ErrResync
	case errors.Is(err, store.ErrDamaged):
		err = fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	return entries, more, err
}

func (l *roomLog) fold(entries []store.Entry) error {
	for _, e := range entries {
		if err := l.foldEntry(e); err != nil {
			return fmt.Errorf("%w: entry %d: %w", ErrUnreadable, e.At.Seq, err)
		}
	}
	return nil
}

func (l *roomLog) foldEntry(e store.Entry) error {
	if l.isSnapshot(e) {
		start, err := fromSnapshot(e)
		if err == nil {
			l.point = start
		}
		return err
	}
	next, err := race.Fold(l.state, e.Data)
	if err == nil {
		l.advance(e, next)
	}
	return err
}

// advance moves on by one entry, which leads to next.
func (l *roomLog) advance(e store.Entry, next race.State) {
	before := l.state
	l.point = point{head: e.At, bytes: l.bytes + uint64(len(e.Data)), state: next}
	l.checkpoints.note(before, l.point)
}

// fullness is how many times over a log has reached one of its limits.
type fullness uint64

const (
	full     fullness = 1
	overfull fullness = 2
)

func (l *roomLog) fullness() fullness {
	return fullness(max(l.head.Seq/l.rooms.MaxEntries, l.bytes/l.rooms.MaxBytes))
}

// forget empties the node's copy, which must then be opened again.
func (l *roomLog) forget() {
	l.point = point{}
	l.checkpoints = checkpoints{}
}
