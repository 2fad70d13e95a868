package testbed

import (
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/proxy"
	"github.com/gridrace/gridrace/cmd/internal/child"
)

const (
	masterName = "main"
	// How long Sentinel lets a master be silent, in ms. The short value is set only while a failover
	// is wanted, so that neither a restart nor a busy machine causes one.
	downAfterLong  = "600000"
	downAfterShort = "500"
)

var redisConfig = []string{
	// Under "no" and "always", Redis writes to the file before it replies, so kill -9 must lose nothing.
	"appendonly yes", "appendfsync no",
	"auto-aof-rewrite-percentage 0", "repl-diskless-sync-delay 0",
}

// Store is the Redis side of a Testbed.
type Store struct {
	TrafficFaults

	master, replica redisServer
	sentinel        *child.Process
	sentinelClient  *redis.SentinelClient
}

// redisServer is a master or a replica. Nodes, Sentinel and the other server know only its proxy's
// address. The testbed's own commands bypass the proxy.
type redisServer struct {
	*child.Process
	proxy  *proxy.Proxy
	direct *redis.Client
}

func (s *Store) url() string { return "redis://" + s.sentinel.Addr + "?master_name=" + masterName }

func (s *Store) start(ctx context.Context, dir string) (err error) {
	for i, v := range []*redisServer{&s.master, &s.replica} {
		if err := v.start(ctx, filepath.Join(dir, fmt.Sprint("redis-", i+1)), s.newTap); err != nil {
			return err
		}
	}
	if err := errors.Join(s.master.proxy.Open(), s.attachReplica(ctx)); err != nil {
		return err
	}
	if err := s.awaitReplica(ctx); err != nil { // or Sentinel would learn of it only after 10 s
		return err
	}
	s.sentinel, err = child.Redis(ctx, child.Options{Dir: filepath.Join(dir, "sentinel"), Args: []string{"--sentinel"}},
		"sentinel monitor "+masterName+" "+strings.Replace(s.master.proxy.Addr, ":", " ", 1)+" 1",
		"sentinel down-after-milliseconds "+masterName+" "+downAfterLong,
		"sentinel failover-timeout "+masterName+" 10000")
	if err == nil {
		s.sentinelClient = redis.NewSentinelClient(&redis.Options{Addr: s.sentinel.Addr})
	}
	return err
}

func (v *redisServer) start(ctx context.Context, dir string, newTap func(*proxy.Link) proxy.Tap) (err error) {
	v.Process, err = child.Redis(ctx, child.Options{Dir: dir}, redisConfig...)
	if err != nil {
		return err
	}
	v.direct = redis.NewClient(&redis.Options{Addr: v.Addr})
	v.proxy = &proxy.Proxy{Upstreams: []string{v.Addr}, NewTap: newTap}
	v.proxy.Addr, err = child.FreeAddr()
	if err != nil {
		return err
	}
	_, port, _ := net.SplitHostPort(v.proxy.Addr)
	return errors.Join(v.direct.ConfigSet(ctx, "replica-announce-port", port).Err(), v.direct.ConfigRewrite(ctx).Err())
}

func (v *redisServer) kill() {
	v.Kill()
	v.proxy.Close()
}

func (s *Store) close() {
	if s.sentinel != nil {
		s.sentinelClient.Close()
		s.sentinel.Kill()
	}
	for _, v := range []redisServer{s.replica, s.master} {
		if v.Process != nil {
			v.direct.Close()
			v.proxy.Close()
			_ = v.Stop(2 * time.Second) // SIGTERM before SIGKILL, so that Redis ends any child of its own
		}
	}
}

// attachReplica points the replica at the master, and only then opens the replica's proxy. So no client
// reaches it while it still takes itself for a master.
func (s *Store) attachReplica(ctx context.Context) error {
	host, port, _ := net.SplitHostPort(s.master.proxy.Addr)
	return errors.Join(s.replica.direct.Do(ctx, "REPLICAOF", host, port).Err(), s.replica.proxy.Open())
}

// awaitReplica waits until the replica follows the master, and has its own complete append-only file.
func (s *Store) awaitReplica(ctx context.Context) error {
	return await(ctx, "the replica to catch up", func(ctx context.Context) bool {
		info := s.replica.direct.Info(ctx).Val()
		return strings.Contains(info, "master_link_status:up") &&
			strings.Contains(info, "aof_rewrite_in_progress:0") && strings.Contains(info, "aof_rewrite_scheduled:0")
	})
}

// Restart kills the master and starts it from its append-only file. It counts the keys that came back.
func (s *Store) Restart(ctx context.Context) (keys int, err error) {
	if err := s.awaitReplica(ctx); err != nil {
		return 0, err
	}
	s.master.kill()
	if err := s.master.Start(ctx); err != nil {
		return 0, err
	}
	size, err := s.master.direct.DBSize(ctx).Result()
	return int(size), errors.Join(err, s.master.proxy.Open())
}

// Stall silences the replication link. It calls begin just before, and makes sure that the replica has
// every write from before that call.
func (s *Store) Stall(ctx context.Context, begin func()) error {
	if err := s.awaitReplica(ctx); err != nil {
		return err
	}
	if err := await(ctx, "the replica to confirm a write", s.replicated); err != nil {
		return err
	}
	begin()
	if !s.replicated(ctx) {
		return errors.New("the replica has fallen behind by itself")
	}
	s.replication.Load().Silence()
	return nil
}

// replicated reports whether the replica has every write that the master had when it was called.
func (s *Store) replicated(ctx context.Context) bool {
	conn := s.master.direct.Conn() // WAIT is for the writes of its own connection
	defer conn.Close()
	return conn.Incr(ctx, "faults:marker").Err() == nil && conn.Wait(ctx, 1, 2*time.Second).Val() == 1
}

// FailOver kills the master, and returns once Sentinel has noticed and promoted the replica. It calls
// end as soon as the master is dead.
func (s *Store) FailOver(ctx context.Context, end func()) error {
	s.master.kill()
	end()
	if err := s.sentinelClient.Set(ctx, masterName, "down-after-milliseconds", downAfterShort).Err(); err != nil {
		return err
	}
	if err := await(ctx, "Sentinel to promote the replica", func(ctx context.Context) bool {
		now := s.sentinelClient.Master(ctx, masterName).Val()
		return net.JoinHostPort(now["ip"], now["port"]) == s.replica.proxy.Addr
	}); err != nil {
		return err
	}
	s.master, s.replica = s.replica, s.master
	return s.sentinelClient.Set(ctx, masterName, "down-after-milliseconds", downAfterLong).Err()
}

// Rejoin brings the former master back as the replica.
func (s *Store) Rejoin(ctx context.Context) error {
	if err := s.replica.Start(ctx); err != nil {
		return err
	}
	return s.attachReplica(ctx)
}
