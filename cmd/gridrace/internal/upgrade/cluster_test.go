package upgrade

import "testing"

// cluster is a release and the working tree on one Redis. Tests name the nodes first and second, and
// run with each program in each role.
type cluster struct {
	pair
	releasedNode, currentNode *node
	first, second             *node
	ann, bob                  player // made on first, and on second
}

func eachWay(t *testing.T, test func(*testing.T, cluster)) {
	forEachRelease(t, func(t *testing.T, p pair) {
		for _, first := range []program{p.released, p.current} {
			t.Run(first.name+" first", func(t *testing.T) {
				t.Parallel()
				released, current := p.serveBoth(t)
				c := cluster{pair: p, releasedNode: released, currentNode: current, first: released, second: current}
				if first == p.current {
					c.first, c.second = current, released
				}
				c.ann = c.first.newPlayer("Ann")
				c.bob = c.second.newPlayer("Bob")
				test(t, c)
			})
		}
	})
}

// enter seats Ann through the first node and Bob through the second.
func (c cluster) enter(code string) *room {
	return &room{
		code:    code,
		players: []player{c.ann, c.bob},
		sockets: []*socket{c.first.join(c.ann, code), c.second.join(c.bob, code)},
	}
}

// results is what a node tells Ann and Bob of a settled race, and of all that it could have changed.
func (c cluster) results(n *node, r *room) object {
	paths := []string{
		"/api/replays/" + r.host().state.Replay,
		"/api/players/" + c.ann.id,
		"/api/players/" + c.bob.id,
		"/api/ratings/shikaku",
	}
	all := object{}
	for _, p := range r.players {
		for _, path := range paths {
			all[p.name+"'s "+path] = get[object](n, p, path)
		}
	}
	return all
}

// wantSameResult waits until no race is left to settle, and compares what the two nodes tell of one.
func (c cluster) wantSameResult(t *testing.T, r *room) {
	t.Helper()
	openDueList(t, c.first.store).awaitSettled()
	c.compare(t, "results", c.results(c.releasedNode, r), c.results(c.currentNode, r))
	for _, p := range r.players {
		released := c.releasedNode.join(p, r.code).firstState()
		current := c.currentNode.join(p, r.code).firstState()
		c.compare(t, p.name+"'s state", released, current)
	}
}
