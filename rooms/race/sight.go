package race

import (
	"crypto/subtle"

	"github.com/gridrace/gridrace/game"
)

// Viewer is someone who looks at a room.
type Viewer struct {
	ID  string // empty if they have no identity
	Key string // from a commentator's link, if they came by one
}

// Sight is how a viewer sees the racers' boards.
type Sight uint8

// The sights.
const (
	BoardsHidden  Sight = iota
	BoardsDelayed       // as of the last ReleaseBoards
	BoardsLive
	// Sights is how many there are, for an array with something for each.
	Sights
)

// SightOf says how a viewer may see everyone's boards. Nobody may at all who is still solving.
func (s State) SightOf(viewer Viewer) Sight {
	if s.phase == Finished {
		return BoardsLive
	}
	m := s.member(viewer.ID)
	switch {
	case s.phase != Racing, m != nil && m.solving():
		return BoardsHidden
	case m != nil && m.solved(), s.commentates(viewer):
		return BoardsLive
	case s.hidesBoards():
		return BoardsHidden
	case s.boardDelay() > 0:
		return BoardsDelayed
	}
	return BoardsLive
}

// hidesBoards reports whether a spectator sees no boards or, during the countdown, will see none at the reveal.
func (s State) hidesBoards() bool {
	return !s.betweenRaces() && !s.mode().spectatorsSeeBoards(s)
}

// SeesBoards reports whether a viewer with no key may see everyone's boards as they stand.
func (s State) SeesBoards(viewer string) bool { return s.SightOf(Viewer{ID: viewer}) == BoardsLive }

// commentates reports whether a viewer has the current key of the commentator's link.
func (s State) commentates(viewer Viewer) bool {
	if viewer.Key == "" || s.counts() {
		return false
	}
	return subtle.ConstantTimeCompare([]byte(viewer.Key), []byte(s.commentary)) == 1
}

// commentaryFor is the key of the commentator's link, for the one viewer who may hand it out.
func (s State) commentaryFor(m *member) string {
	if m.id != s.host || m.id != s.owner || s.stillToSolve(m) {
		return ""
	}
	return s.commentary
}

// playIn has no board if the sight shows none, or the member has none.
func (m *member) playIn(sight Sight) game.Play {
	switch {
	case sight == BoardsLive:
		return m.play
	case sight == BoardsDelayed && m.delayed != nil:
		return m.delayed.Play
	}
	return game.Play{}
}
