package live

import (
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/rooms/store"
)

// A node audits its rooms, in case the store failed to report an append or another node has died. It
// asks the store about many rooms at once and wakes only those that have something to do, so an idle
// room costs little.
const (
	AuditEvery = 3 * time.Second
	auditBatch = 128

	concurrentRetries = 64
)

// status is what an audit needs to know of a room.
type status struct {
	hasConns bool
	head     store.Position
	hasWork  bool // a count of spectators may be unreported, or a race is waiting to be started
}

func (r *room) currentStatus() status {
	return status{
		hasConns: !r.audience.empty(),
		head:     r.log.head,
		hasWork:  len(r.audience.conns) >= SmallAudience || r.log.state.StartsItself(),
	}
}

func (r *room) lastStatus() status {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.status
}

func (rs *Rooms) audit() {
	rs.mu.Lock()
	running := slices.Collect(maps.Values(rs.byCode))
	rs.mu.Unlock()

	peerDied := rs.peers.forgetDead(rs.ctx, rs.Member)
	ctx, cancel := rs.storeContext()
	defer cancel()
	for batch := range slices.Chunk(running, auditBatch) {
		// If the store is down, every room looks out of date, tries to read, and tells its players.
		for i, head := range rs.Member.Store.Heads(ctx, logNames(batch)) {
			status := batch[i].lastStatus()
			if status.hasConns && (peerDied || status.hasWork || status.head != head) {
				batch[i].wake(func(w *wakeups) { w.audit = true })
			}
		}
	}
}

func logNames(rooms []*room) []string {
	names := make([]string, len(rooms))
	for i, r := range rooms {
		names[i] = r.log.name
	}
	return names
}

// retryDisconnects opens the rooms in which an outage lost a Disconnect. Opening a room audits it,
// which stores the Disconnect. No other node would do that, since this node is alive.
func (rs *Rooms) retryDisconnects() {
	var retries errgroup.Group
	retries.SetLimit(concurrentRetries) // more than one, since a room's shard may still be down
	for code := range rs.pendingDisconnects.Range {
		if rs.ctx.Err() != nil {
			break
		}
		rs.pendingDisconnects.Delete(code)
		retries.Go(func() error {
			if _, err := rs.State(code.(string)); worthRetrying(err) {
				rs.pendingDisconnects.Store(code, nil)
			}
			return nil
		})
	}
	_ = retries.Wait() // every function returns nil
}
