package upgrade

import (
	"net/http"
	"testing"

	"github.com/gridrace/gridrace/server/wire"
)

// The first release cannot fold a trial's moves, so no ghost may bring them into a log of its format.
func TestARollbackRefusesARunThatUsedToolsAndLosesNothing(t *testing.T) {
	forEachRelease(t, func(t *testing.T, p pair) {
		store := newEmbedded(t)
		n := p.current.serve(t, store)
		ann := n.newPlayer("Ann")
		s := n.join(ann, n.newRoom(ann, `{"kind":"shikaku"}`))
		s.send(start)
		s.play(append([]string{`{"op":"begin"}`}, s.solution()...)...)
		s.awaitPhase("finished")
		path := "/api/replays/" + s.state.Replay
		get[wire.Replay](n, ann, path)

		for _, c := range []struct {
			program       program
			flags         []string
			replay, ghost int
		}{
			{p.released, nil, http.StatusServiceUnavailable, http.StatusServiceUnavailable},
			{p.current, []string{"--max-format=1"}, http.StatusOK, http.StatusBadRequest},
		} {
			check(t, n.process.Stop(timeout))
			n = c.program.serve(t, store, c.flags...)
			replay := n.send(request{line: "GET " + path, from: ann})
			ghost := n.send(request{line: "POST " + path + "/ghost", from: ann, body: `{"run":0}`})
			if replay.status != c.replay || ghost.status != c.ghost {
				t.Errorf("%s %v: the replay gave %d and its ghost %d: %s", c.program.name, c.flags, replay.status, ghost.status, ghost.body)
			}
		}
	})
}
