package testbed

import (
	"context"
	"errors"
	"net"
	"strings"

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

var appendOnly = []string{
	// Under "no" and "always", Redis writes to the file before it replies, so kill -9 must lose nothing.
	"appendonly yes", "appendfsync no",
	"auto-aof-rewrite-percentage 0",
}

// Sentinel is a master, a replica and one Sentinel. Every connection to the first two passes through a proxy.
type Sentinel struct {
	TrafficFaults

	master, replica proxiedServer
	sentinel        *Server
	sentinelClient  *redis.SentinelClient
}

// proxiedServer is a master or a replica. Nodes, Sentinel and the other server know only its proxy's
// address. The testbed's own commands bypass the proxy.
type proxiedServer struct {
	*Server
	proxy *proxy.Proxy
}

func (tb *Testbed) startSentinel(ctx context.Context) (url string, err error) {
	s := new(Sentinel)
	tb.Sentinel = s
	for _, v := range []*proxiedServer{&s.master, &s.replica} {
		if err := v.start(ctx, tb, s.newTap); err != nil {
			return "", err
		}
	}
	if err := errors.Join(s.master.proxy.Open(), s.attachReplica(ctx)); err != nil {
		return "", err
	}
	if err := s.awaitReplica(ctx); err != nil { // or Sentinel would learn of it only after 10 s
		return "", err
	}
	s.sentinel, err = tb.startRedis(ctx, []string{"--sentinel"},
		"sentinel monitor "+masterName+" "+hostAndPort(s.master.proxy.Addr)+" 1",
		"sentinel down-after-milliseconds "+masterName+" "+downAfterLong,
		"sentinel failover-timeout "+masterName+" 10000")
	if err != nil {
		return "", err
	}
	s.sentinelClient = redis.NewSentinelClient(&redis.Options{Addr: s.sentinel.Addr})
	tb.onClose(func() { s.sentinelClient.Close() })
	return "redis://" + s.sentinel.Addr + "?master_name=" + masterName, nil
}

func (v *proxiedServer) start(ctx context.Context, tb *Testbed, newTap func(*proxy.Link) proxy.Tap) (err error) {
	v.Server, err = tb.startDataServer(ctx, appendOnly...)
	if err != nil {
		return err
	}
	v.proxy = &proxy.Proxy{Upstreams: []string{v.Addr}, NewTap: newTap}
	tb.onClose(v.proxy.Close)
	v.proxy.Addr, err = child.FreeAddr()
	if err != nil {
		return err
	}
	_, port, _ := net.SplitHostPort(v.proxy.Addr)
	return errors.Join(v.admin.ConfigSet(ctx, "replica-announce-port", port).Err(), v.admin.ConfigRewrite(ctx).Err())
}

func (v *proxiedServer) kill() {
	v.Kill()
	v.proxy.Close()
}

// attachReplica points the replica at the master, and only then opens the replica's proxy. So no client
// reaches it while it still takes itself for a master.
func (s *Sentinel) attachReplica(ctx context.Context) error {
	host, port, _ := net.SplitHostPort(s.master.proxy.Addr)
	return errors.Join(s.replica.admin.Do(ctx, "REPLICAOF", host, port).Err(), s.replica.proxy.Open())
}

// awaitReplica waits until the replica follows the master, and has its own complete append-only file.
func (s *Sentinel) awaitReplica(ctx context.Context) error {
	return await(ctx, "the replica to catch up", func(ctx context.Context) bool {
		info := s.replica.admin.Info(ctx).Val()
		return strings.Contains(info, "master_link_status:up") &&
			strings.Contains(info, "aof_rewrite_in_progress:0") && strings.Contains(info, "aof_rewrite_scheduled:0")
	})
}

// Restart kills the master and starts it from its append-only file. It counts the keys that came back.
func (s *Sentinel) Restart(ctx context.Context) (keys int, err error) {
	if err := s.awaitReplica(ctx); err != nil {
		return 0, err
	}
	s.master.kill()
	if err := s.master.Start(ctx); err != nil {
		return 0, err
	}
	size, err := s.master.admin.DBSize(ctx).Result()
	return int(size), errors.Join(err, s.master.proxy.Open())
}

// Stall silences the replication link. It calls begin just before, and makes sure that the replica has
// every write from before that call.
func (s *Sentinel) Stall(ctx context.Context, begin func()) error {
	if err := s.awaitReplica(ctx); err != nil {
		return err
	}
	if err := (&Pair{s.master.Server, s.replica.Server}).beginTail(ctx, begin); err != nil {
		return err
	}
	s.replication.Load().Silence()
	return nil
}

// FailOver kills the master, and returns once Sentinel has noticed and promoted the replica. It calls
// end as soon as the master is dead.
func (s *Sentinel) FailOver(ctx context.Context, end func()) error {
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
func (s *Sentinel) Rejoin(ctx context.Context) error {
	if err := s.replica.Start(ctx); err != nil {
		return err
	}
	return s.attachReplica(ctx)
}
