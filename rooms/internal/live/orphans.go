package live

import (
	"context"
	"sync"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/race"
)

// peers are the nodes that have had connections in this node's rooms, and were alive when last checked.
type peers struct{ ids sync.Map }

func (p *peers) note(s race.State) {
	for _, node := range nodesIn(s) {
		p.ids.LoadOrStore(node, nil)
	}
}

// forgetDead reports whether any peer has died. If a room's audit then fails to clear that peer out,
// the room notes it again.
func (p *peers) forgetDead(ctx context.Context, self *cluster.Member) (anyDead bool) {
	for node := range p.ids.Range {
		if !self.Alive(ctx, node.(string)) {
			p.ids.Delete(node)
			anyDead = true
		}
	}
	return anyDead
}

// nodesIn lists the nodes that have a player or a spectator in a room. A node can be listed many times.
func nodesIn(s race.State) []string {
	nodes := s.WatchedFrom()
	for caller := range s.Connected() {
		nodes = append(nodes, nodeOf(caller.Session))
	}
	return nodes
}

// releaseOrphans removes the sessions and spectators that a crash or an outage left in the room's state.
func (r *room) releaseOrphans(d *draft) {
	self, state := r.rooms.Member, r.log.state
	livePeer := map[string]bool{self.ID: false} // this node's own sessions are checked one by one
	for _, node := range nodesIn(state) {
		if _, checked := livePeer[node]; !checked {
			_, watched := r.rooms.peers.ids.Load(node) // then the node's audit checks it, outside any room's turn
			livePeer[node] = watched || self.Alive(r.rooms.ctx, node)
		}
	}
	for caller := range state.Connected() {
		if !livePeer[nodeOf(caller.Session)] && !r.audience.has(caller.Session) {
			_ = d.decide(race.DropOrphan{Caller: caller}) // never refused
		}
	}
	for _, node := range state.WatchedFrom() {
		if node != self.ID && !livePeer[node] {
			_ = d.decide(race.Watched{Node: node, Count: 0}) // only a full log refuses it
		}
	}
}
