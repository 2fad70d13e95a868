package race

import "github.com/gridrace/gridrace/game"

// A race with a board delay keeps a second Play for each racer, which trails the real one. A racer's moves and
// their times are kept anyway, so the delay costs one more board a racer however long it is.
//
// The trailing Play is not in the log. It moves on only in ReleaseBoards, so a caller who forgets that
// shows a board late, and never early.

const maxBoardDelaySeconds = 10 * 60

// delayedPlay is a racer's Play as spectators may see it. It never changes, so copies of a State share it.
type delayedPlay struct {
	game.Play
	heldSince int64 // when the oldest move that it lacks was made, or never
}

// boardDelay is how long the current race's boards are held back from spectators, or 0.
func (s State) boardDelay() int64 {
	if s.phase != Racing || s.settings.HideBoards || !s.rules().allowsOrganising {
		return 0
	}
	return int64(s.settings.BoardDelaySeconds) * second
}

// holdBack notes that a move was made. A nil delayedPlay, of a race with no delay, stays nil.
func (d *delayedPlay) holdBack(at int64) *delayedPlay {
	if d == nil || d.heldSince != never {
		return d
	}
	return &delayedPlay{Play: d.Play, heldSince: at}
}

// released counts the moves that spectators may see.
func (d *delayedPlay) released() int {
	if d == nil {
		return 0
	}
	return d.Count()
}

// NextRelease is when ReleaseBoards will next have a move to release, if any is held back.
func (s State) NextRelease() (at int64, ok bool) {
	delay := s.boardDelay()
	if delay == 0 {
		return 0, false
	}
	oldest := int64(never)
	for i := range s.members {
		if d := s.members[i].delayed; d != nil {
			oldest = min(oldest, d.heldSince)
		}
	}
	if oldest == never {
		return 0, false
	}
	return oldest + delay, true
}

// ReleaseBoards returns the state whose views show spectators every move that is as old as the delay.
// It makes no event and keeps the Revision, so each node calls it for itself.
func (s State) ReleaseBoards(now int64) State {
	if at, ok := s.NextRelease(); !ok || now < at {
		return s
	}
	madeBy := now - s.boardDelay()
	s = s.clone()
	for i := range s.members {
		if m := &s.members[i]; m.delayed != nil && m.delayed.heldSince <= madeBy {
			m.delayed = m.playAsOf(madeBy, s.later)
		}
	}
	return s
}

// playAsOf carries the member's delayed play forward to a time.
func (m *member) playAsOf(at int64, later []game.Puzzle) *delayedPlay {
	next := &delayedPlay{Play: m.delayed.Play, heldSince: never}
	made := m.play.Count()
	for move := m.moveTimes; move != nil && move.at > at; move = move.earlier {
		next.heldSince = move.at
		made--
	}
	for _, move := range m.play.Moves()[next.Count():made] {
		next.Play = Advance(next.Apply(move), later)
	}
	return next
}

// ReleasedMoves counts the moves of the current race that ReleaseBoards has released.
func (s State) ReleasedMoves() (n int) {
	if s.boardDelay() == 0 {
		return 0
	}
	for i := range s.members {
		n += s.members[i].delayed.released()
	}
	return n
}
