package live

import (
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/gridrace/gridrace/rooms/store"
)

// process stores what follows from a batch of requests and the passing of time, then tells everyone.
func (r *room) process(batch []*request, woken wakeups) (err error) {
	defer func() { // so that a bug takes down one room, not the node
		if p := recover(); p != nil {
			err = fmt.Errorf("%w: panic: %v\n%s", ErrUnreadable, p, debug.Stack())
		}
	}()
	for _, req := range batch {
		switch {
		case req.join:
			r.audience.add(req.conn)
		case req.leave:
			r.audience.remove(req.conn)
		}
	}
	if err := r.commit(batch, woken); err != nil {
		return err
	}
	r.log.saveCheckpoint()

	now := r.rooms.Member.Now()
	if !r.audience.empty() {
		r.log.state = r.log.state.ReleaseBoards(now) // kept, so that each move is replayed only once
	}
	before, state := r.audience.told, r.log.state
	if woken.audit || before.Revision() != state.Revision() || before.Audience() != state.Audience() {
		r.rooms.peers.note(state)
	}
	r.audience.tell(state, batch, now)
	if r.audience.empty() {
		return nil
	}
	r.listen()
	if state.StartsItself() {
		r.startInBackground()
	}
	return nil
}

// commit decides the batch on the latest state, and appends its events as one entry.
func (r *room) commit(batch []*request, woken wakeups) error {
	audit := woken.audit || !r.audited
	justRead := r.log.head.Seq == 0
	if justRead {
		if err := r.open(); err != nil {
			return err
		}
	}
	now := r.rooms.Member.Now() // read once, so that losing a conflict costs a racer no time
	mustRead := !justRead && (audit || woken.missedEntries || woken.newestEntry > r.log.head.Seq)
	for {
		if mustRead {
			if err := r.log.catchUp(); err != nil {
				return err
			}
			justRead = true
		}
		d := r.decide(batch, now, audit)
		if len(d.events) > 0 {
			err := r.append(d)
			if !errors.Is(err, store.ErrConflict) {
				return err
			}
		} else if justRead || len(batch) == 0 {
			return nil
		}
		// Either another node appended first, or there was nothing to append. In the second case no
		// append has checked this copy, and an answer from a stale one could be wrong.
		mustRead = true
	}
}

func (r *room) open() error {
	wasLong, err := r.log.open()
	if wasLong && err == nil {
		r.rooms.linger(r.code)
	}
	return err
}

func (r *room) append(d draft) error {
	ctx, cancel := r.rooms.storeContext()
	defer cancel()
	r.appending.Store(r.log.head.Seq + 1) // if another node writes that entry, the conflict says so
	err := r.log.append(ctx, d.state, d.events)
	if err == nil && d.countsSpectators {
		r.audience.forgetArrivals()
	}
	return err
}

// decide works out the batch's events on the node's copy, and stores nothing.
func (r *room) decide(batch []*request, now int64, audit bool) draft {
	d := draft{state: r.log.state, now: now, fullness: r.log.fullness()}
	if audit {
		r.audited = true
		r.releaseOrphans(&d)
	}
	d.answer(batch)
	d.seatWaiting(r.audience.conns)
	r.audience.countSpectators(&d, audit)
	return d
}

// fail drops every connection and forgets the node's copy. Clients recover from any failure in the
// same way: they connect again, learn what is stored, and resend the rest.
func (r *room) fail(batch []*request, err error) {
	if errors.Is(err, ErrUnreadable) {
		slog.Error("dropping a room", "room", r.code, "error", err)
		err = ErrUnreadable // the cause is for the operator alone
	}
	for _, req := range batch {
		req.err = err
	}
	r.audience.dropAll(err)
	r.log.forget()
	r.appending.Store(0)
	r.audited = false
}
