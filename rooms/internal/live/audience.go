package live

import (
	"slices"

	"github.com/gridrace/gridrace/rooms/race"
)

// progressEvery is the least time between two progress updates of a room, in milliseconds.
const progressEvery = 100

// audience is a room's connections on this node, and what they have been told.
type audience struct {
	code, node   string
	conns        []*Conn    // in order of arrival
	hasNewcomers bool       // some connections have had no snapshot yet
	told         race.State // as of the last turn
	shown        race.State // as of the last snapshot or progress update
	unshownMoves bool       // moves have been stored or released since shown
	nextProgress int64      // the earliest time for the next progress update
}

func (a *audience) empty() bool { return len(a.conns) == 0 }

func (a *audience) add(c *Conn) {
	a.conns = append(a.conns, c)
	a.hasNewcomers = true
}

func (a *audience) remove(c *Conn) {
	a.conns = slices.DeleteFunc(a.conns, func(other *Conn) bool { return other == c })
}

func (a *audience) has(session string) bool {
	return slices.ContainsFunc(a.conns, func(c *Conn) bool { return c.session == session })
}

func (a *audience) dropAll(why error) {
	for _, c := range a.conns {
		c.socket.Drop(why)
	}
	*a = audience{code: a.code, node: a.node}
}

// progressDue is when the next progress update can go out, if there will be one without a further move.
func (a *audience) progressDue() (at int64, ok bool) {
	if a.unshownMoves {
		return a.nextProgress, true
	}
	at, ok = a.told.NextRelease()
	return max(at, a.nextProgress), ok
}

// tell brings every connection up to a state that has just been stored or read.
func (a *audience) tell(s race.State, batch []*request, now int64) {
	for _, req := range batch { // first, so that a winning move is acknowledged before the result
		a.answer(req)
	}
	for _, reaction := range s.Reactions(a.told) {
		a.broadcast(Update{Reaction: &reaction})
	}
	if s.Audience() != a.told.Audience() {
		a.broadcast(Update{Audience: new(s.Audience())})
	}
	a.told = s

	changed := s.Revision() != a.shown.Revision()
	if changed || a.hasNewcomers {
		a.sendSnapshots(s, changed, now)
	}
	a.unshownMoves = s.Moves() != a.shown.Moves() || s.ReleasedMoves() != a.shown.ReleasedMoves()
	if a.unshownMoves && now >= a.nextProgress {
		a.sendProgress(s, now)
	}
}

// answer sends a request's own connection what it asked for.
func (a *audience) answer(req *request) {
	c := req.conn
	switch command := req.command.(type) {
	case race.Move:
		if req.err == nil {
			c.socket.Send(Update{Ack: ackFor(command.N, req.state.Own(c.player))})
		}
	case race.AskHint:
		if req.err == nil {
			c.socket.Send(Update{Hint: req.state.View(c.player, 0).Hint})
		}
	case race.Leave:
		req.err = nil // a spectator has no seat to give up, and leaves all the same
		c.socket.Drop(ErrLeft)
		a.remove(c)
	}
}

// broadcast skips newcomers, whose first message is always a snapshot.
func (a *audience) broadcast(u Update) {
	u.Encoding = new(Encoding)
	for _, c := range a.conns {
		if c.hadSnapshot {
			c.socket.Send(u)
		}
	}
}

// sendSnapshots sends the state to newcomers and, if it has changed, to everyone. It drops the
// connections that have lost their seats.
func (a *audience) sendSnapshots(s race.State, changed bool, now int64) {
	viewOf := s.ViewsWithKeys(now)
	var encodings [race.Sights]Encoding
	var unseated []*Conn
	for _, c := range a.conns {
		if c.hadSnapshot && !changed {
			continue
		}
		c.seated = c.seated || c.seatedInDraft
		if c.seated && s.Holder(c.player) != c.session {
			unseated = append(unseated, c)
			continue
		}
		snapshot := &Snapshot{
			View:   viewOf(c.viewer()),
			Code:   a.code,
			Node:   a.node,
			Viewer: c.player,
			Seated: c.seated,
			Queued: c.wantsSeat && !c.seated && s.Queues(c.player),
			First:  !c.hadSnapshot,
			HasKey: c.commentaryKey != "",
		}
		c.socket.Send(Update{State: snapshot, Encoding: &encodings[snapshot.Sight]})
		c.hadSnapshot = true
	}
	for _, c := range unseated {
		c.socket.Drop(whyUnseated(s, c.player))
		a.remove(c)
	}
	a.hasNewcomers = false
	if changed {
		a.shown = s
	}
}

func whyUnseated(s race.State, player string) error {
	switch {
	case s.Holder(player) != "":
		return ErrTakenOver
	case !s.Admits(player):
		return ErrRemoved
	}
	return ErrResync // another node took this one for dead
}

// sendProgress makes at most one update for each sight, however many listen.
func (a *audience) sendProgress(s race.State, now int64) {
	var updates [race.Sights]Update
	for _, c := range a.conns {
		if c.listens {
			continue
		}
		sight := s.SightOf(c.viewer())
		u := &updates[sight]
		if u.Encoding == nil {
			*u = Update{Progress: s.LanesIn(sight, a.shown), Encoding: new(Encoding)}
		}
		if len(u.Progress) > 0 { // a release is news only to those who see the boards late
			c.socket.Send(*u)
		}
	}
	a.shown = s
	a.unshownMoves = false
	a.nextProgress = now + progressEvery
}
