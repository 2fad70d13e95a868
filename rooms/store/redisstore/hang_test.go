//go:build unix

package redisstore_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/internal/redistest"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
)

// neverTimeOut is for a URL. With it, a call that waits for a hung server outlasts the test, so these
// tests need not measure how long anything takes.
const neverTimeOut = "read_timeout=1h&write_timeout=1h"

// hang freezes a server for the rest of the test. It goes on accepting connections.
func (s server) hang(t *testing.T) { check(t, s.Process.Signal(syscall.SIGSTOP)) }

// watchedLog is a log that a store both appends to and watches.
type watchedLog struct {
	store store.Store
	name  string
	head  store.Position
	heard chan store.Position
}

func watch(t *testing.T, s store.Store, name string) *watchedLog {
	log := &watchedLog{store: s, name: name, heard: make(chan store.Position, 1000)}
	t.Cleanup(s.Watch(name, func(at store.Position) { log.heard <- at }))
	return log
}

// appendUntilHeard appends again whenever the watcher is told to catch up, since a notice can be lost
// while a subscription is being made.
func (l *watchedLog) appendUntilHeard(ctx context.Context, t *testing.T) {
	t.Helper()
	before := l.head.Seq
	for {
		var err error
		l.head, err = l.store.Append(ctx, l.name, l.head, []byte("x"), time.Hour)
		check(t, err)
		select {
		case at := <-l.heard:
			if at.Seq > before {
				return
			}
		case <-ctx.Done():
			t.Fatal("the watcher was never woken")
		}
	}
}

func TestAHungShardHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	c := startCluster(t, "cluster-require-full-coverage no")
	hungName := c[0].nameOn(t)
	healthyNames := []string{c[1].nameOn(t), c[2].nameOn(t)}
	s := open(t, "redis://"+c[0].Addr+"?"+neverTimeOut)
	ctx := testContext(t)
	watch(t, s, hungName).appendUntilHeard(ctx, t)

	c[0].hang(t)
	watch(t, s, hungName)
	for range 100 { // more than the pool has connections
		go func() { _, _ = s.Get(ctx, hungName) }()
		go func() { _, _ = s.Append(ctx, hungName, store.Position{}, []byte("x"), time.Hour) }()
	}

	for _, name := range healthyNames {
		log := watch(t, s, name)
		log.appendUntilHeard(ctx, t)
		_, err := s.Read(ctx, name, store.Position{})
		check(t, err)
		check(t, s.Swap(ctx, name, nil, []byte("x"), 0))
		_, err = s.Get(ctx, name)
		check(t, err)
		check(t, s.Rank(ctx, name, "member", 1))
		_, err = s.Ranked(ctx, name, store.MaxScore, 1)
		check(t, err)
		// On a stalled machine, a healthy shard can count as silent for a moment.
		redistest.Await(t, "the head of a healthy shard's log", func() bool {
			return slices.Equal(s.Heads(ctx, []string{hungName, name}), []store.Position{{}, log.head})
		})
	}
	for range 20 { // enough for a choice at random to fall on the hung shard
		_, err := s.Time(ctx)
		check(t, err)
	}
	check(t, probe(ctx, s))
	warnings, err := redisstore.CheckSetup(ctx, s)
	if err != nil || len(warnings) > 0 {
		t.Errorf("the set-up is faulted for %q, %v", warnings, err)
	}
	check(t, ctx.Err())
}

// outlastFailover hangs servers while a call waits on the master, which is the first of them. That
// call, and a watcher from before, must then go on with the replica that promote makes the master.
func outlastFailover(t *testing.T, s store.Store, name string, promote func(), hung ...server) {
	ctx := testContext(t)
	log := watch(t, s, name)
	log.appendUntilHeard(ctx, t)
	check(t, s.Swap(ctx, name, nil, []byte("kept"), 0))
	master := hung[0].admin.Conn()
	defer master.Close()
	check(t, master.Set(ctx, name, "last write", 0).Err())
	redistest.Await(t, "the replica to catch up", func() bool { return master.Wait(ctx, 1, time.Second).Val() == 1 })

	for _, server := range hung {
		server.hang(t)
	}
	waiting := make(chan string, 1)
	go func() {
		value, err := s.Get(ctx, name)
		waiting <- fmt.Sprint(string(value), ", ", err)
	}()
	promote()

	if got := <-waiting; got != "kept, <nil>" {
		t.Fatalf("the call that was waiting gave %s", got)
	}
	log.appendUntilHeard(ctx, t)
}

func TestAHungClusterMasterIsLeftOnceItIsReplaced(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	c := startCluster(t, "repl-diskless-sync-delay 0")
	master := c[0]
	masterID := master.admin.ClusterMyID(ctx).Val()
	replica := startServer(t, redistest.ClusterConfig(t))
	redistest.Introduce(t, replica.admin, c.admins())
	redistest.Await(t, "the replica to meet its master", func() bool { return replica.admin.ClusterReplicate(ctx, masterID).Err() == nil })
	replica.awaitInfo(t, "replication", "master_link_status:up")
	redistest.Await(t, "the replica to know all slots", func() bool {
		return strings.Contains(replica.admin.ClusterInfo(ctx).Val(), "cluster_slots_ok:16384")
	})
	for _, admin := range c.admins() {
		redistest.Await(t, "all to know the replica", func() bool { return strings.Contains(admin.ClusterNodes(ctx).Val(), "slave "+masterID) })
	}

	s := open(t, "redis://"+master.Addr+"?"+neverTimeOut)
	promote := func() { check(t, replica.admin.Do(ctx, "CLUSTER", "FAILOVER", "FORCE").Err()) }
	before := redisstore.ShardsOf(s).Failovers()
	outlastFailover(t, s, master.nameOn(t), promote, master)
	if after := redisstore.ShardsOf(s).Failovers(); after <= before {
		t.Errorf("the count of failovers went from %d to %d", before, after)
	}
}

func TestAMasterThatHangsWithItsSentinelIsLeftOnceItIsReplaced(t *testing.T) {
	t.Parallel()
	master := startServer(t, "repl-diskless-sync-delay 0")
	replica := startServer(t, "replicaof "+master.hostAndPort())
	replica.awaitInfo(t, "replication", "master_link_status:up")
	monitor := "sentinel monitor main " + master.hostAndPort() + " 1"
	named := startServer(t, monitor, "--sentinel")
	other := startServer(t, monitor, "--sentinel")
	named.awaitInfo(t, "sentinel", "slaves=1,sentinels=2")
	other.awaitInfo(t, "sentinel", "slaves=1,sentinels=2")

	s := open(t, "redis://"+named.Addr+"?master_name=main&"+neverTimeOut)
	promote := func() {
		redistest.Await(t, "the failover to begin", func() bool {
			return other.admin.Do(t.Context(), "SENTINEL", "FAILOVER", "main").Err() == nil
		})
	}
	outlastFailover(t, s, "name", promote, master, named)
}
