package live

import "github.com/gridrace/gridrace/rooms/race"

// SmallAudience is how many spectators a node reports as they come and go. A larger count waits for
// an audit, so that a crowd does not fill the log.
const SmallAudience = 20

func (c *Conn) spectates() bool { return !c.seated && !c.seatedInDraft && !c.listens }

// countSpectators puts this node's count in a draft, if it has changed and is due to be reported.
//
// A crashed node's count stays in the log until its heartbeat expires, and by then its spectators have
// reconnected elsewhere. So those who came from another node are taken off that node's count. If it is
// alive, it corrects its own count in its next turn.
func (a *audience) countSpectators(d *draft, audit bool) {
	count := 0
	arrivals := map[string]int{} // by the node that they came from
	for _, c := range a.conns {
		if !c.spectates() {
			continue
		}
		count++
		if c.cameFrom != a.node && d.state.WatchedOn(c.cameFrom) > 0 {
			arrivals[c.cameFrom]++
		}
	}
	if count == d.state.WatchedOn(a.node) || !audit && count >= SmallAudience {
		return
	}
	// Only a full log refuses these.
	_ = d.decide(race.Watched{Node: a.node, Count: count})
	for node, arrived := range arrivals {
		_ = d.decide(race.Watched{Node: node, Count: max(0, d.state.WatchedOn(node)-arrived)})
	}
	d.countsSpectators = true
}

// forgetArrivals is for when a draft that counted the spectators has been stored.
func (a *audience) forgetArrivals() {
	for _, c := range a.conns {
		c.cameFrom = ""
	}
}
