package match

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/partition"
	"github.com/gridrace/gridrace/rooms/race"
)

// Times are in milliseconds.
const (
	// partitionWait is how long a ticket waits in a partition before it goes to the main queue.
	partitionWait = 1000
	// rotateEvery is how often a node takes the next partition, so that even one node loads all shards alike.
	rotateEvery = 2000
)

// Matcher finds rivals of one kind for one node's players. It is safe for concurrent use.
type Matcher struct {
	node       *cluster.Member
	main       *queueClient
	partitions [partition.Count]*queueClient
	offset     int64 // nodes with the same one share their partition at all times
	rush       rushMeter

	mu     sync.Mutex
	routes map[string]*route // by player
}

// route is the queues that a waiting player's tickets go through. All of them take the same route, so that
// two tabs lead to one match.
type route struct {
	first   *queueClient // nil if the tickets go straight to the main queue
	until   int64        // when they leave it
	tickets int
}

// NewMatcher returns a matcher, which answers only while Run runs.
func NewMatcher(node *cluster.Member, kind string) *Matcher {
	m := &Matcher{node: node, offset: int64(partition.Of(node.ID)), routes: map[string]*route{}}
	key := "queue:" + kind
	m.main = newQueueClient(node, key, func() { m.rush.note(node.Now()) })
	for i, name := range partition.Names(key) {
		m.partitions[i] = newQueueClient(node, name, func() {})
	}
	return m
}

// Run serves the queues until ctx ends. A queue in which none of the node's players waits costs nothing.
func (m *Matcher) Run(ctx context.Context) {
	var clients sync.WaitGroup
	for _, client := range m.partitions {
		clients.Go(func() { client.run(ctx) })
	}
	m.main.run(ctx)
	clients.Wait()
}

// Wait returns once the player has a rival or a bot, or ctx ends.
func (m *Matcher) Wait(ctx context.Context, player race.Entrant) (Pairing, error) {
	t := ticket{ID: rand.Text(), Player: player, Since: m.node.Now()}
	m.rush.note(t.Since)
	spread := m.rush.on(t.Since) && m.node.CommonFormat(ctx) >= partition.Format
	r := m.enter(player.ID, spread)
	defer m.leave(player.ID)
	if r.first != nil {
		pairing, err := m.waitInPartition(ctx, t, r)
		if err == nil || ctx.Err() != nil {
			return pairing, err
		}
		m.moveToMain(player.ID)
	}
	return m.main.wait(ctx, t, never)
}

// waitInPartition fails once the ticket can be paired there no more: it has been withdrawn or, if the partition's
// shard is down, it has gone stale.
func (m *Matcher) waitInPartition(ctx context.Context, t ticket, r route) (Pairing, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stop := m.node.Clock.At(time.UnixMilli(r.until+staleAfter), cancel)
	defer stop()
	return r.first.wait(ctx, t, r.until)
}

// enter returns a player's route, which their first ticket chooses.
func (m *Matcher) enter(player string, spread bool) route {
	m.mu.Lock()
	defer m.mu.Unlock()
	r := m.routes[player]
	if r == nil {
		r = new(route)
		m.routes[player] = r
		if spread {
			now := m.node.Now()
			r.first = m.partitions[(m.offset+now/rotateEvery)%partition.Count]
			r.until = now + partitionWait
		}
	}
	r.tickets++
	return *r
}

func (m *Matcher) moveToMain(player string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.routes[player].first = nil
}

func (m *Matcher) leave(player string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.routes[player].tickets--
	if m.routes[player].tickets == 0 {
		delete(m.routes, player)
	}
}
