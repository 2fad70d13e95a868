// Package cluster is what the nodes that share a store know of each other: who is alive, what time
// it is, and which stored format all of them can read.
package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"time"

	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/store"
)

// StoreTimeout is how long the store may take before it counts as unavailable.
const StoreTimeout = 5 * time.Second

// A node's heartbeat is a record that it keeps alive in the store. Once the record expires, other
// nodes mark that node's players as away. If the node was only slow, it tells them to connect again.
const (
	heartbeatPrefix = "node:"
	heartbeatEvery  = 3 * time.Second
	heartbeatTTL    = 10 * time.Second
)

// Member is this node's membership. It is safe for concurrent use.
type Member struct {
	ID    string
	Store store.Store
	Clock clock.Clock

	format   int // the newest that this node reads
	features []string
	gate     *gate
}

// Join announces a node that reads formats up to the given one. A nil clock stands for the store's.
// The node stays a member only while Run runs.
func Join(ctx context.Context, s store.Store, c clock.Clock, format int, features ...string) (*Member, error) {
	m := &Member{ID: rand.Text()[:10], Store: s, Clock: c, format: format, features: features, gate: newGate()}
	if c == nil {
		m.Clock = new(storeClock)
	}
	return m, m.beat(ctx)
}

// Now is the time on the clock that all nodes share, in Unix milliseconds.
func (m *Member) Now() int64 { return m.Clock.Now().UnixMilli() }

// Run sends heartbeats until ctx ends, and logs when the store goes and comes back.
func (m *Member) Run(ctx context.Context) {
	wasDown := false
	everyHeartbeat(ctx, func() {
		err := m.beat(ctx)
		switch {
		case ctx.Err() != nil:
		case err != nil && !wasDown:
			slog.Error("the store is unavailable", "error", err)
		case err == nil && wasDown:
			slog.Info("the store is back")
		}
		wasDown = err != nil
	})
}

// everyHeartbeat uses real time and not the injected clock, because records expire in real time.
func everyHeartbeat(ctx context.Context, do func()) {
	ticker := time.NewTicker(heartbeatEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			do()
		case <-ctx.Done():
			return
		}
	}
}

// beat announces the node first, because a slow reading of the clock must not make it look dead.
func (m *Member) beat(ctx context.Context) error {
	withTimeout := func(call func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, StoreTimeout)
		defer cancel()
		return call(ctx)
	}
	err := withTimeout(m.Announce)
	if c, ok := m.Clock.(*storeClock); ok && err == nil {
		err = withTimeout(func(ctx context.Context) error { return c.sync(ctx, m.Store) })
	}
	return err
}

// Announce writes the node's heartbeat.
func (m *Member) Announce(ctx context.Context) error {
	key := heartbeatPrefix + m.ID
	value := encodeHeartbeat(m.format, m.features)
	err := m.Store.Swap(ctx, key, value, value, heartbeatTTL)
	if errors.Is(err, store.ErrConflict) { // there is no record yet, or it has expired
		err = m.Store.Swap(ctx, key, nil, value, heartbeatTTL)
	}
	if errors.Is(err, store.ErrConflict) { // another call has just made it
		return nil
	}
	return err
}

// Alive reports whether a node has a heartbeat. One that cannot be read just now counts as there, since
// the fault may be in a shard that has nothing else to do with the node's players.
func (m *Member) Alive(ctx context.Context, node string) bool {
	heartbeat, err := GetBriefly(ctx, m, func(ctx context.Context) ([]byte, error) {
		return m.Store.Get(ctx, heartbeatPrefix+node)
	})
	return heartbeat != nil || err != nil
}
