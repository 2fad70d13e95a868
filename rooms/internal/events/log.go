package events

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	logPrefix = "event:"
	// unstartedTTL is how long an event in which no round has started outlives its last change.
	unstartedTTL = 90 * 24 * time.Hour
	// maxEditBytes bounds what organisers' edits add to a log. Contest's limits bound everything else.
	maxEditBytes = 16 << 20
	partSize     = 1000 // entries that are read at a time
)

var errLogFull = race.Refuse("wrong_event_phase",
	reason.New("event_spent", "this event has been edited as much as one can be; its rounds can still be played"))

// command is one of contest.State's, with its arguments filled in. It runs again after a conflict.
type command func(contest.State) ([]contest.Change, error)

// eventLog is an event's log and the state folded from it.
type eventLog struct {
	events  *Events
	name    string // in the store
	batcher batcher[*request]

	// Only the holder of the turn uses these.
	point
	bytes int
}

// point is an event as of one entry of its log.
type point struct {
	head  store.Position
	state contest.State
}

// request is one command and, once it is served, its outcome.
type request struct {
	command command // nil only to read
	isEdit  bool
	after   point
	err     error
}

// read returns the event as it is now.
func (l *eventLog) read() (point, error) { return l.submit(&request{}) }

// do returns once a command's changes are stored.
func (l *eventLog) do(c command) (point, error) { return l.submit(&request{command: c}) }

// edit is do for a command that a full log refuses.
func (l *eventLog) edit(c command) (point, error) {
	return l.submit(&request{command: c, isEdit: true})
}

func (l *eventLog) submit(req *request) (point, error) {
	l.batcher.submit(req, func(batch []*request) {
		err := task.Recovering(func() error { return l.commit(batch) })
		for _, req := range batch {
			req.after = l.point
			if err != nil {
				req.err = err
			}
		}
	})
	return req.after, req.err
}

// commit decides a batch on the latest state, and appends its changes as one entry.
func (l *eventLog) commit(batch []*request) error {
	ctx, cancel := l.events.storeContext()
	defer cancel()
	for {
		if err := l.catchUp(ctx); err != nil {
			return err
		}
		if !l.state.Exists() {
			return ErrNotFound
		}
		next, changes := l.decide(batch)
		if len(changes) == 0 {
			return nil
		}
		if err := l.append(ctx, next, changes); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// decide notes each command's refusal, if any, in its request.
func (l *eventLog) decide(batch []*request) (next contest.State, all []contest.Change) {
	next = l.state
	for _, req := range batch {
		if req.command == nil {
			continue
		}
		changes, err := req.command(next)
		if err == nil && req.isEdit && l.bytes >= maxEditBytes {
			err = errLogFull
		}
		if err == nil {
			next, err = contest.Apply(next, changes)
		}
		if err == nil {
			all = append(all, changes...)
		}
		req.err = err
	}
	return next, all
}

// append fails with store.ErrConflict if the log has moved on.
func (l *eventLog) append(ctx context.Context, next contest.State, changes []contest.Change) error {
	data, err := contest.Encode(changes)
	if err != nil {
		return err
	}
	ttl := unstartedTTL
	if next.Started() {
		ttl = 0
	}
	head, err := l.events.config.Member.Store.Append(ctx, l.name, l.head, data, ttl)
	if err != nil {
		return err
	}
	l.point = point{head, next}
	l.bytes += len(data)
	return nil
}

func (l *eventLog) catchUp(ctx context.Context) error {
	for {
		entries, more, err := store.ReadPart(ctx, l.events.config.Member.Store, l.name, l.head, partSize)
		if errors.Is(err, store.ErrDiverged) { // a failover has lost entries, so what is left is folded afresh
			l.point = point{}
			l.bytes = 0
			continue
		}
		if err == nil {
			err = l.fold(entries)
		}
		if err != nil || !more {
			return err
		}
	}
}

// fold applies many entries at once, because each contest.Apply copies the state.
func (l *eventLog) fold(entries []store.Entry) error {
	var all []contest.Change
	head, bytes := l.head, l.bytes
	for _, e := range entries {
		changes, err := contest.Decode(e.Data)
		if err != nil {
			return fmt.Errorf("%w: %s, entry %d: %w", errUnreadable, l.name, e.At.Seq, err)
		}
		all = append(all, changes...)
		head = e.At
		bytes += len(e.Data)
	}
	next, err := contest.Apply(l.state, all)
	if err != nil {
		return fmt.Errorf("%w: %s: %w", errUnreadable, l.name, err)
	}
	l.point = point{head, next}
	l.bytes = bytes
	return nil
}
