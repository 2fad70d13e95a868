package main

import (
	"context"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/cmd/internal/child"
)

const (
	clusterSlots  = 16384
	clusterShards = 3
	clusterNodes  = 2 // the fewest that put rivals on different nodes
)

// startRedis starts the target's Redis servers, if it has any. stopRedis must follow, even after an error.
func (d *deployment) startRedis(ctx context.Context) error {
	switch d.name {
	case onRedis:
		return d.addRedis(ctx)
	case onCluster:
		return d.startCluster(ctx)
	}
	return nil
}

func (d *deployment) addRedis(ctx context.Context, config ...string) error {
	options := d.options(fmt.Sprint("redis", len(d.redis)), redisCore())
	server, err := child.Redis(ctx, options, append(config, "appendonly yes")...)
	if err != nil {
		return err
	}
	d.redis = append(d.redis, server)
	d.admins = append(d.admins, redis.NewClient(&redis.Options{Addr: server.Addr}))
	return nil
}

func (d *deployment) stopRedis() {
	for i, server := range d.redis {
		_ = d.admins[i].Close()
		server.Kill()
	}
}

// redisURL leads to a Cluster too, since a node finds the other shards from any one.
func (d *deployment) redisURL() string { return "redis://" + d.redis[0].Addr }

// startCluster starts masters with no replicas, which share the slots evenly.
func (d *deployment) startCluster(ctx context.Context) error {
	for shard := range clusterShards {
		bus, err := child.FreeAddr()
		if err != nil {
			return err
		}
		_, busPort, _ := net.SplitHostPort(bus)
		if err := d.addRedis(ctx, "cluster-enabled yes", "cluster-port "+busPort); err != nil {
			return err
		}
		first, next := shard*clusterSlots/clusterShards, (shard+1)*clusterSlots/clusterShards
		if err := d.admins[shard].ClusterAddSlotsRange(ctx, first, next-1).Err(); err != nil {
			return err
		}
		host, port, _ := net.SplitHostPort(d.redis[shard].Addr)
		for _, earlier := range d.admins[:shard] {
			if err := earlier.Do(ctx, "CLUSTER", "MEET", host, port, busPort).Err(); err != nil {
				return err
			}
		}
	}
	ctx, cancel := context.WithTimeout(ctx, waitTimeout)
	defer cancel()
	for _, admin := range d.admins {
		for !strings.Contains(admin.ClusterInfo(ctx).Val(), "cluster_state:ok") {
			if err := sleep(ctx, 50*time.Millisecond); err != nil {
				return fmt.Errorf("the Cluster did not form: %w", err)
			}
		}
	}
	return nil
}

// spending is what a deployment has used.
type spending struct {
	nodes    float64   // µs of CPU, of all nodes together
	redis    []float64 // µs of CPU, by shard
	commands []float64 // by shard, with those that scripts call
}

func (d *deployment) spent(ctx context.Context) (spending, error) {
	s := spending{nodes: float64(cpuTime(d.nodes...).Microseconds())}
	for i, server := range d.redis {
		s.redis = append(s.redis, float64(cpuTime(server).Microseconds()))
		info, err := d.admins[i].InfoMap(ctx, "stats").Result()
		if err != nil {
			return s, err
		}
		commands, err := strconv.ParseFloat(info["Stats"]["total_commands_processed"], 64)
		if err != nil {
			return s, err
		}
		s.commands = append(s.commands, commands)
	}
	return s, nil
}

// add adds what was used between two readings.
func (s *spending) add(before, after spending) {
	if s.redis == nil {
		s.redis = make([]float64, len(after.redis))
		s.commands = make([]float64, len(after.redis))
	}
	s.nodes += after.nodes - before.nodes
	for i := range after.redis {
		s.redis[i] += after.redis[i] - before.redis[i]
		s.commands[i] += after.commands[i] - before.commands[i]
	}
}
