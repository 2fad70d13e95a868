package upgrade

import (
	"errors"
	"fmt"
	"testing"

	"github.com/coder/websocket"
)

// socketRefusals each provoke an error message or a close frame, and return it.
// Each changes its room or its player, so each node gets its own.
var socketRefusals = map[string]func(n *node, r *room) any{
	"too many reactions": func(_ *node, r *room) any {
		for range 20 {
			r.host().send(`{"type":"react","reaction":"wow"}`)
		}
		return decode[object](r.host().t, r.host().next("error"))
	},
	"a rename after a ban": func(n *node, r *room) any {
		n.admin("ban", r.guest().player.id)
		r.guest().send(`{"type":"rename","name":"Robert"}`)
		return decode[object](n.t, r.guest().next("error"))
	},
	"leaving": func(_ *node, r *room) any {
		r.guest().send(`{"type":"leave"}`)
		return r.guest().closeFrame()
	},
	"a second socket": func(n *node, r *room) any {
		n.join(r.guest().player, r.code)
		return r.guest().closeFrame()
	},
	"being removed": func(_ *node, r *room) any {
		r.host().send(fmt.Sprintf(`{"type":"remove","player":%q}`, r.guest().player.id))
		return r.guest().closeFrame()
	},
}

func TestTwoReleasesTurnASocketAwayInTheSameWords(t *testing.T) {
	forEachRelease(t, func(t *testing.T, p pair) {
		released, current := p.serveBoth(t)
		newRoom := func(n *node) *room {
			ann, bob := n.newPlayer("Ann"), n.newPlayer("Bob")
			return n.enter(n.newRoom(ann, `{"kind":"shikaku"}`), ann, bob)
		}
		for name, provoke := range socketRefusals {
			p.compare(t, name, provoke(released, newRoom(released)), provoke(current, newRoom(current)))
		}

		stop := func(n *node) object {
			r := newRoom(n)
			check(t, n.process.Stop(timeout))
			return r.host().closeFrame()
		}
		p.compare(t, "a node that stops", stop(released), stop(current))
	})
}

// closeFrame waits until the server closes the socket, and returns its code and reason.
func (s *socket) closeFrame() object {
	s.t.Helper()
	err := s.awaitClose()
	frame, ok := errors.AsType[websocket.CloseError](err)
	if !ok {
		s.t.Fatalf("%s ended without a close frame: %v", s, err)
	}
	return object{"code": int(frame.Code), "reason": frame.Reason}
}
