package testbed

import (
	"context"
	"errors"
	"net"
	"slices"
)

// Migration moves slots from one shard to another, in the steps of redis-cli --cluster reshard. Unlike that, it
// takes each step for all its slots, so that a caller can hold the Cluster in the states between.
type Migration struct {
	cluster  *Cluster
	from, to *Server
	slots    []int
}

// Keys lists what a shard holds.
func (p *Pair) Keys(ctx context.Context) ([]string, error) {
	return p.Master.admin.Keys(ctx, "*").Result()
}

// Subscribed reports whether a node listens to a shard channel on this shard.
func (p *Pair) Subscribed(ctx context.Context, channel string) bool {
	return p.Master.admin.PubSubShardNumSub(ctx, channel).Val()[channel] > 0
}

// BeginMigration marks the slots of some keys as moving. From then on, new keys of those slots go to the second shard.
func (c *Cluster) BeginMigration(ctx context.Context, from, to *Pair, keys []string) (*Migration, error) {
	m := &Migration{cluster: c, from: from.Master, to: to.Master}
	for _, key := range keys {
		slot, err := m.from.admin.ClusterKeySlot(ctx, key).Result()
		if err != nil {
			return nil, err
		}
		m.slots = append(m.slots, int(slot))
	}
	slices.Sort(m.slots)
	m.slots = slices.Compact(m.slots)
	if err := m.setSlots(ctx, m.to, "IMPORTING", m.from); err != nil {
		return nil, err
	}
	return m, m.setSlots(ctx, m.from, "MIGRATING", m.to)
}

// MoveKeys empties the slots. The first shard still owns them, and answers ASK.
func (m *Migration) MoveKeys(ctx context.Context) error {
	host, port, _ := net.SplitHostPort(m.to.Addr)
	for _, slot := range m.slots {
		keys, err := m.from.admin.ClusterGetKeysInSlot(ctx, slot, 1000).Result()
		for _, key := range keys {
			err = errors.Join(err, m.from.admin.Do(ctx, "MIGRATE", host, port, key, 0, 10_000).Err())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Finish hands the slots over. The first shard then answers MOVED, and ends the subscriptions to their channels.
func (m *Migration) Finish(ctx context.Context) error {
	for _, server := range []*Server{m.to, m.from} {
		if err := m.setSlots(ctx, server, "NODE", m.to); err != nil {
			return err
		}
	}
	return nil
}

// AwaitAgreement waits until every server knows that the slots have moved.
func (m *Migration) AwaitAgreement(ctx context.Context) error {
	return awaitAll(ctx, "the Cluster to agree on the moved slots", m.cluster.servers, func(s *Server) bool {
		known := s.slotMap(ctx)
		return !slices.ContainsFunc(m.slots, func(slot int) bool { return ownerOf(known, slot) != m.to.Addr })
	})
}

func (m *Migration) setSlots(ctx context.Context, on *Server, state string, other *Server) error {
	id := other.clusterID(ctx)
	pipe := on.admin.Pipeline()
	for _, slot := range m.slots {
		pipe.Do(ctx, "CLUSTER", "SETSLOT", slot, state, id)
	}
	_, err := pipe.Exec(ctx)
	return err
}
