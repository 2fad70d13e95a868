package live

import (
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

// ErrLogFull refuses a command that would make a log grow further past its limit.
var ErrLogFull = race.Refuse("room_spent", reason.New("room_spent", "this room has been used for as much as one can be; make a new room"))

// draft is decisions that are not stored yet. After a conflict it is thrown away.
type draft struct {
	state    race.State
	events   []race.Event
	now      int64
	fullness fullness

	countsSpectators bool
}

func (d *draft) decide(c race.Command) error {
	if d.fullness >= full && !d.neededToFinish(c) {
		return ErrLogFull
	}
	state, events, err := race.Decide(d.state, c, d.now)
	d.state = state
	if d.events == nil {
		d.events = events
	} else {
		d.events = append(d.events, events...)
	}
	return err
}

// neededToFinish reports whether a full log must still take a command, so that its last race can end.
func (d *draft) neededToFinish(c race.Command) bool {
	switch c := c.(type) {
	case race.Start, race.Configure, race.Rename, race.AddBot, race.React, race.CallBack, race.HandOver, race.Organise:
		return false
	case race.SetCommentary:
		return c.Key == "" // a link can always be revoked
	case race.Connect, race.Watched:
		return underWay(d.state) && d.fullness < overfull // or coming and going could still grow it without end
	}
	return true
}

func underWay(s race.State) bool { return s.Phase() == race.Countdown || s.Phase() == race.Racing }

// answer decides each request in turn, and notes its outcome in it.
func (d *draft) answer(batch []*request) {
	// Deciding any command first brings about what has fallen due, but here none may be decided.
	if len(batch) == 0 || d.fullness >= full {
		_ = d.decide(race.Tick{}) // never refused
	}
	for _, req := range batch {
		req.err = d.decide(req.command)
		req.state = d.state
	}
}

// seatWaiting gives seats to the connections that want one, in order of arrival.
func (d *draft) seatWaiting(conns []*Conn) {
	for _, c := range conns {
		if !c.wantsSeat || c.seated {
			continue
		}
		c.seatedInDraft = false
		if d.state.HasSeatFor(c.player) {
			err := d.decide(race.Connect{Caller: c.Caller(0), Name: *c.name.Load()})
			c.seatedInDraft = err == nil
		}
	}
}
