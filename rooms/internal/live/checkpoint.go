package live

import (
	"errors"
	"log/slog"

	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// A checkpoint is a room as it was when its last finished race began. With one, opening a room folds
// two races at most, however many it has had. The log stays the truth: a checkpoint that is missing,
// unreadable or not of this log only means that the whole log is folded.
//
// Its record has the log's own name, which puts both on one shard of a Cluster.
type checkpoint struct {
	Head  store.Position `json:"head"`
	Bytes uint64         `json:"bytes"`
	State []byte         `json:"state"` // from race.State.Checkpoint
}

// shortLog is the most entries that are folded without looking for a checkpoint. Most rooms never have
// more, and so cost no extra read or write.
const shortLog = 128

// checkpoints are the points of a log at which one could be made.
type checkpoints struct {
	current *point // where the race in progress began, unless the log was still short
	unsaved *point // where the last finished race began, until it is saved
}

func (c *checkpoints) note(before race.State, now point) {
	started, ended := racesChanged(before, now.state)
	if ended {
		if c.current != nil {
			c.unsaved = c.current
		}
		c.current = nil
	}
	if started && now.state.Phase() == race.Countdown && now.head.Seq > shortLog {
		begun := now // only this branch pays for a copy on the heap
		c.current = &begun
	}
}

// open reads a room that the node has no copy of, and reports whether that took much folding.
func (l *roomLog) open() (wasLong bool, err error) {
	wasLong, err = l.readFromStart()
	if errors.Is(err, ErrResync) { // the log was trimmed between two of its parts
		l.forget()
		return l.readFromStart()
	}
	return wasLong, err
}

func (l *roomLog) readFromStart() (wasLong bool, err error) {
	entries, more, err := l.readPart(shortLog)
	if err != nil {
		return false, err
	}
	if len(entries) >= shortLog && l.restore() {
		from := l.head.Seq
		err := l.catchUp()
		if !errors.Is(err, ErrResync) {
			return l.head.Seq-from > partSize, err
		}
		l.forget() // a failover or a trim took the checkpoint's entry, or the code was an earlier room's
	}
	err = l.fold(entries)
	if err == nil && more {
		err = l.catchUp()
	}
	if err == nil && !l.state.Exists() {
		err = ErrNoRoom
	}
	return err == nil && l.head.Seq-entries[0].At.Seq >= partSize, err
}

// restore moves the node's copy to the stored checkpoint, and reports whether there was one to use.
func (l *roomLog) restore() bool {
	ctx, cancel := l.rooms.storeContext()
	defer cancel()
	stored, err := record.Get[checkpoint](ctx, l.rooms.Member.Store, l.name)
	return err == nil && stored != nil && l.moveTo(*stored) == nil
}

func (l *roomLog) moveTo(c checkpoint) error {
	state, err := race.Restore(c.State)
	if err != nil {
		return err
	}
	l.point = point{head: c.Head, bytes: c.Bytes, state: state}
	return nil
}

func (p point) checkpoint() (checkpoint, error) {
	state, err := p.state.Checkpoint()
	return checkpoint{Head: p.head, Bytes: p.bytes, State: state}, err
}

// saveCheckpoint stores a checkpoint in the background, if there is a new one.
func (l *roomLog) saveCheckpoint() {
	at := l.checkpoints.unsaved
	if at == nil {
		return
	}
	l.checkpoints.unsaved = nil
	rs, name := l.rooms, l.name
	rs.workers.Go(func() {
		err := task.Recovering(func() error { return rs.storeCheckpoint(name, *at) })
		if err != nil && rs.ctx.Err() == nil {
			slog.Warn("cannot store a room's checkpoint", "log", name, "error", err)
		}
	})
}

func (rs *Rooms) storeCheckpoint(name string, at point) error {
	c, err := at.checkpoint()
	if err != nil {
		return err
	}
	ctx, cancel := rs.storeContext()
	defer cancel()
	return record.Put(ctx, rs.Member.Store, name, roomTTL, c)
}
