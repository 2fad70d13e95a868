package storetest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store/internal/redistest"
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
	server := redistest.Start(t, func(port string) string { return c.config(port) + users + config })
	return c.dial(t, server.Addr, adminPassword)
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
	addr := redistest.Start(t, func(port string) string {
		return c.config(port) + fmt.Sprintf("requirepass sentinel-%s\nsentinel monitor main %s 1\nsentinel auth-pass main %s", password, hostAndPort(master), adminPassword)
	}, "--sentinel").Addr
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
	redistest.Await(t, "the replica", func() bool { return strings.Contains(master.Info(ctx, "replication").Val(), "state=online") })
	url, sentinel := c.monitor(t, master)
	asked := func(question string) string { return fmt.Sprint(sentinel.Do(ctx, "SENTINEL", question, "main").Val()) }
	return url, func() {
		redistest.Await(t, "Sentinel to meet the replica", func() bool { return strings.Contains(asked("REPLICAS"), "master-link-status:ok") })
		check(t, master.Set(ctx, "last", "write", 0).Err())
		redistest.Await(t, "the replica to catch up", func() bool { return replica.Exists(ctx, "last").Val() == 1 })
		check(t, sentinel.Do(ctx, "SENTINEL", "SET", "main", "down-after-milliseconds", 500, "failover-timeout", 3000).Err())
		_ = master.Do(ctx, "SHUTDOWN", "NOSAVE", "NOW").Err() // a server that shuts down does not answer
		redistest.Await(t, "the failover", func() bool { return asked("GET-MASTER-ADDR-BY-NAME") == "["+hostAndPort(replica)+"]" })
	}
}

// cluster runs three masters, and returns a URL that names only one of them.
func cluster(t testing.TB) string {
	c := newCertificates(t)
	var masters []*redis.Client
	for range 3 {
		addr := redistest.Start(t, func(port string) string { return c.config(port) + users + redistest.ClusterConfig(t) }).Addr
		masters = append(masters, c.dial(t, addr, adminPassword))
	}
	redistest.FormCluster(t, masters)
	return c.url(masters[0])
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
