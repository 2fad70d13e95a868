package testbed

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/cmd/internal/child"
)

const (
	clusterSlots  = 16384
	clusterShards = 3
	// How long a Cluster lets a master be silent, in ms. The short value is set only while a failover is
	// wanted, so that a busy machine causes none.
	nodeTimeoutDefault = "15000"
	nodeTimeoutShort   = "1000"
)

// Cluster is a Redis Cluster whose shards start with equal shares of the slots.
type Cluster struct {
	Shards []*Pair

	servers         []*Server
	config          []string
	defaultTimeouts bool
}

func (tb *Testbed) startClusterWithoutReplicas(ctx context.Context) (url string, err error) {
	// By default a Cluster that has lost a shard refuses commands on the others too.
	return tb.startCluster(ctx, false, "cluster-require-full-coverage no")
}

func (tb *Testbed) startClusterWithReplicas(ctx context.Context) (url string, err error) {
	return tb.startCluster(ctx, true, "cluster-replica-validity-factor 0", "cluster-allow-replica-migration no")
}

func (tb *Testbed) startCluster(ctx context.Context, replicas bool, config ...string) (url string, err error) {
	c := &Cluster{config: config, defaultTimeouts: tb.layout.DefaultTimeouts}
	tb.Cluster = c
	for i := range clusterShards {
		shard := new(Pair)
		c.Shards = append(c.Shards, shard)
		shard.Master, err = c.addServer(ctx, tb)
		if err == nil && replicas {
			shard.Replica, err = c.addServer(ctx, tb)
		}
		if err != nil {
			return "", err
		}
		first := i * clusterSlots / clusterShards
		last := (i+1)*clusterSlots/clusterShards - 1
		if err := shard.Master.admin.ClusterAddSlotsRange(ctx, first, last).Err(); err != nil {
			return "", err
		}
	}
	for _, shard := range c.Shards {
		if err := attachReplica(ctx, shard); err != nil {
			return "", err
		}
	}
	// A node can start while any one of the servers that its URL names is up.
	return "redis://" + c.Shards[0].Master.Addr + "?addr=" + c.Shards[1].Master.Addr, c.AwaitHealthy(ctx)
}

// addServer starts a server, and introduces it to the others.
func (c *Cluster) addServer(ctx context.Context, tb *Testbed) (*Server, error) {
	bus, err := child.FreeAddr()
	if err != nil {
		return nil, err
	}
	_, busPort, _ := net.SplitHostPort(bus)
	server, err := tb.startDataServer(ctx, slices.Concat([]string{"cluster-enabled yes", "cluster-port " + busPort}, c.config)...)
	if err != nil {
		return nil, err
	}
	// With equal epochs, the servers would take seconds to settle whose word counts.
	err = server.admin.Do(ctx, "CLUSTER", "SET-CONFIG-EPOCH", len(c.servers)+1).Err()
	host, port, _ := net.SplitHostPort(server.Addr)
	for _, earlier := range c.servers {
		err = errors.Join(err, earlier.admin.Do(ctx, "CLUSTER", "MEET", host, port, busPort).Err())
	}
	c.servers = append(c.servers, server)
	return server, err
}

func attachReplica(ctx context.Context, shard *Pair) error {
	if shard.Replica == nil {
		return nil
	}
	return await(ctx, "a replica to meet its master", func(ctx context.Context) bool {
		return shard.Replica.admin.ClusterReplicate(ctx, shard.Master.clusterID(ctx)).Err() == nil
	})
}

func (s *Server) clusterID(ctx context.Context) string { return s.admin.ClusterMyID(ctx).Val() }

// AwaitHealthy waits until every server counts every slot as served, and knows each replica as its master's.
func (c *Cluster) AwaitHealthy(ctx context.Context) error {
	err := awaitAll(ctx, "the Cluster to serve all slots", c.servers, func(s *Server) bool {
		info := s.admin.ClusterInfo(ctx).Val()
		return strings.Contains(info, "cluster_state:ok") && strings.Contains(info, fmt.Sprint("cluster_slots_ok:", clusterSlots))
	})
	for _, shard := range c.Shards {
		if shard.Replica == nil || err != nil {
			continue
		}
		role := "slave " + shard.Master.clusterID(ctx)
		err = errors.Join(shard.AwaitReplica(ctx), awaitAll(ctx, "the Cluster to know a replica", c.servers, func(s *Server) bool {
			return strings.Contains(s.admin.ClusterNodes(ctx).Val(), role)
		}))
	}
	return err
}

// AwaitFailover waits until the Cluster has replaced a shard's master, which is down.
func (c *Cluster) AwaitFailover(ctx context.Context, shard *Pair) error {
	if c.defaultTimeouts {
		return shard.AwaitPromotion(ctx)
	}
	down := shard.Master
	setTimeout := func(ms string) (err error) {
		for _, server := range c.servers {
			if server != down {
				err = errors.Join(err, server.admin.ConfigSet(ctx, "cluster-node-timeout", ms).Err())
			}
		}
		return err
	}
	return errors.Join(setTimeout(nodeTimeoutShort), shard.AwaitPromotion(ctx), setTimeout(nodeTimeoutDefault))
}

// ShardOf finds the shard that holds a key's slot. No server may be down.
func (c *Cluster) ShardOf(ctx context.Context, key string) (*Pair, error) {
	slot, err := c.servers[0].admin.ClusterKeySlot(ctx, key).Result()
	if err != nil {
		return nil, err
	}
	owner := ownerOf(c.servers[0].slotMap(ctx), int(slot))
	i := slices.IndexFunc(c.Shards, func(shard *Pair) bool { return shard.Master.Addr == owner })
	if i < 0 {
		return nil, fmt.Errorf("slot %d is at %q, which the tool did not make a master", slot, owner)
	}
	return c.Shards[i], nil
}

func (s *Server) slotMap(ctx context.Context) []redis.ClusterSlot {
	return s.admin.ClusterSlots(ctx).Val() //nolint:staticcheck // its successor, CLUSTER SHARDS, is misleading after a failover
}

// ownerOf gives the address of the master that has a slot.
func ownerOf(known []redis.ClusterSlot, slot int) string {
	for _, slots := range known {
		if slots.Start <= slot && slot <= slots.End {
			return slots.Nodes[0].Addr
		}
	}
	return ""
}
