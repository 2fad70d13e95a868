package hangs

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/cmd/internal/child"
)

const (
	clusterSlots  = 16384
	clusterShards = 3

	dueKey = "gridrace:set:{due}"
)

// cluster is a Redis Cluster. Its first clusterShards servers are masters, and share the slots evenly.
type cluster struct {
	config  []string
	servers []redisServer
}

func (d *deployment) startCluster(ctx context.Context, config ...string) (*cluster, error) {
	c := &cluster{config: config}
	for i := range clusterShards {
		master, err := c.addServer(ctx, d)
		if err != nil {
			return nil, err
		}
		first := i * clusterSlots / clusterShards
		last := (i+1)*clusterSlots/clusterShards - 1
		err = master.admin.ClusterAddSlotsRange(ctx, first, last).Err()
		if err != nil {
			return nil, err
		}
	}
	return c, c.awaitHealthy(ctx)
}

// awaitHealthy waits until every server counts every slot as served.
func (c *cluster) awaitHealthy(ctx context.Context) error {
	return c.awaitAll(ctx, "the Cluster to serve all slots", func(s redisServer) bool {
		info := s.admin.ClusterInfo(ctx).Val()
		return strings.Contains(info, "cluster_state:ok") && strings.Contains(info, fmt.Sprint("cluster_slots_ok:", clusterSlots))
	})
}

func (c *cluster) url() string { return "redis://" + c.servers[0].Addr }

// addServer starts a server, and introduces it to the others.
func (c *cluster) addServer(ctx context.Context, d *deployment) (redisServer, error) {
	bus, err := child.FreeAddr()
	if err != nil {
		return redisServer{}, err
	}
	_, busPort, _ := net.SplitHostPort(bus)
	config := []string{"cluster-enabled yes", "cluster-port " + busPort, "repl-diskless-sync-delay 0"}
	server, err := d.startRedis(ctx, nil, slices.Concat(config, c.config)...)
	if err != nil {
		return redisServer{}, err
	}
	host, port, _ := net.SplitHostPort(server.Addr)
	for _, earlier := range c.servers {
		err := earlier.admin.Do(ctx, "CLUSTER", "MEET", host, port, busPort).Err()
		if err != nil {
			return redisServer{}, err
		}
	}
	c.servers = append(c.servers, server)
	return server, nil
}

// addReplica returns once the replica follows the master, and every server knows that.
func (c *cluster) addReplica(ctx context.Context, d *deployment, master redisServer) (redisServer, error) {
	masterID, err := master.admin.ClusterMyID(ctx).Result()
	if err != nil {
		return redisServer{}, err
	}
	replica, err := c.addServer(ctx, d)
	if err != nil {
		return redisServer{}, err
	}
	err = await(ctx, "the replica to meet its master", func() bool { return replica.admin.ClusterReplicate(ctx, masterID).Err() == nil })
	if err != nil {
		return redisServer{}, err
	}
	// A replica that has not yet heard of its master's slots would be promoted without them.
	if err := c.awaitHealthy(ctx); err != nil {
		return redisServer{}, err
	}
	return replica, c.awaitAll(ctx, "the replica to catch up", func(s redisServer) bool {
		return replica.followsMaster(ctx) && strings.Contains(s.admin.ClusterNodes(ctx).Val(), "slave "+masterID)
	})
}

func (c *cluster) awaitAll(ctx context.Context, what string, done func(redisServer) bool) error {
	for _, server := range c.servers {
		if err := await(ctx, what, func() bool { return done(server) }); err != nil {
			return err
		}
	}
	return nil
}

// masterOf finds the master that was given a key's slot. No server may be hung.
func (c *cluster) masterOf(ctx context.Context, key string) (redisServer, error) {
	slot, err := c.servers[0].admin.ClusterKeySlot(ctx, key).Result()
	shard := 0
	for int(slot) >= (shard+1)*clusterSlots/clusterShards {
		shard++
	}
	return c.servers[shard], err
}

func (s redisServer) followsMaster(ctx context.Context) bool {
	return strings.Contains(s.admin.Info(ctx, "replication").Val(), "master_link_status:up")
}

func (s redisServer) isMaster(ctx context.Context) bool {
	return strings.Contains(s.admin.Info(ctx, "replication").Val(), "role:master")
}
