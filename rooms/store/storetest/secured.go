package storetest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	password      = "test-password"  // of the user gridrace
	adminPassword = "admin-password" // of the default user, which sets the servers up
	// users gives Gridrace the rights that docs/configuration.md asks for.
	users = "requirepass " + adminPassword + "\nmasterauth " + adminPassword +
		"\nuser gridrace on >" + password + " ~gridrace:* &gridrace:* +@all -@dangerous +info\n"
)

// SecuredRedis is Redis with TLS from a private authority, client certificates and an ACL user.
func SecuredRedis(t testing.TB) string {
	c := newCertificates(t)
	return c.url(c.start(t, ""))
}

func (c certificates) url(server *redis.Client) string {
	return fmt.Sprintf("rediss://gridrace:%s@%s?%s", password, server.Options().Addr, c.query())
}

// start runs a server, and returns its administrator's client.
func (c certificates) start(t testing.TB, config string) *redis.Client {
	return c.dial(t, startRedis(t, func(port string) string { return c.config(port) + users + config }), adminPassword)
}

func (c certificates) dial(t testing.TB, addr, password string) *redis.Client {
	client := redis.NewClient(&redis.Options{Addr: addr, Password: password, TLSConfig: c.client, MaxRetries: -1})
	t.Cleanup(func() { client.Close() })
	return client
}

func hostAndPort(server *redis.Client) string {
	return strings.Replace(server.Options().Addr, ":", " ", 1)
}

// monitor runs a Sentinel, which has a password of its own.
func (c certificates) monitor(t testing.TB, master *redis.Client) (url string, sentinel *redis.Client) {
	addr := startRedis(t, func(port string) string {
		return c.config(port) + fmt.Sprintf("requirepass sentinel-%s\nsentinel monitor main %s 1\nsentinel auth-pass main %s", password, hostAndPort(master), adminPassword)
	}, "--sentinel")
	url = fmt.Sprintf("rediss://:sentinel-%s@%s?master_name=main&username=gridrace&password=%[1]s&%[3]s", password, addr, c.query())
	return url, c.dial(t, addr, "sentinel-"+password)
}

// sentinel runs a master and a Sentinel, and returns the URL that finds the one through the other.
func sentinel(t testing.TB) string {
	c := newCertificates(t)
	url, _ := c.monitor(t, c.start(t, ""))
	return url
}

// Replicated is a secured master with a replica and a Sentinel. failOver ends the master once the
// replica has caught up, and returns when Sentinel has promoted the replica.
func Replicated(t testing.TB) (url string, failOver func()) {
	c, ctx := newCertificates(t), t.Context()
	master := c.start(t, "repl-diskless-sync no")
	replica := c.start(t, "replicaof "+hostAndPort(master))
	await(t, "the replica", func() bool { return strings.Contains(master.Info(ctx, "replication").Val(), "state=online") })
	url, sentinel := c.monitor(t, master)
	asked := func(question string) string { return fmt.Sprint(sentinel.Do(ctx, "SENTINEL", question, "main").Val()) }
	return url, func() {
		await(t, "Sentinel to meet the replica", func() bool { return strings.Contains(asked("REPLICAS"), "master-link-status:ok") })
		check(t, master.Set(ctx, "last", "write", 0).Err())
		await(t, "the replica to catch up", func() bool { return replica.Exists(ctx, "last").Val() == 1 })
		check(t, sentinel.Do(ctx, "SENTINEL", "SET", "main", "down-after-milliseconds", 500, "failover-timeout", 3000).Err())
		_ = master.Do(ctx, "SHUTDOWN", "NOSAVE", "NOW").Err() // a server that shuts down does not answer
		await(t, "the failover", func() bool { return asked("GET-MASTER-ADDR-BY-NAME") == "["+hostAndPort(replica)+"]" })
	}
}

// cluster runs three masters, and returns a URL that names only one of them.
func cluster(t testing.TB) string {
	const slots, masters = 16384, 3
	c := newCertificates(t)
	var nodes []*redis.Client
	for i := range masters {
		var bus string
		addr := startRedis(t, func(port string) string {
			bus = freePort(t)
			return c.config(port) + users + "cluster-enabled yes\ncluster-port " + bus
		})
		node := c.dial(t, addr, adminPassword)
		check(t, node.ClusterAddSlotsRange(t.Context(), i*slots/masters, (i+1)*slots/masters-1).Err())
		host, port, _ := strings.Cut(addr, ":")
		for _, earlier := range nodes {
			check(t, earlier.Do(t.Context(), "CLUSTER", "MEET", host, port, bus).Err())
		}
		nodes = append(nodes, node)
	}
	for _, node := range nodes {
		await(t, "the cluster to form", func() bool { return strings.Contains(node.ClusterInfo(t.Context()).Val(), "cluster_state:ok") })
	}
	return c.url(nodes[0])
}

// await polls until done. Its limit only turns a hang into a failure. It allows for a Sentinel that,
// starved of the processor for 2 s, stands still for 30 s before it acts again.
func await(t testing.TB, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(3 * time.Minute)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatal("timed out waiting for", what)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
