// Package storetest gives this module's tests real stores, embedded and on Redis. Importing it takes
// over go-redis's logger, whose lines are then shown only for a test that fails.
package storetest

import (
	"testing"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
	"github.com/gridrace/gridrace/rooms/store/internal/redistest"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
)

// Each runs a test on a new embedded store and on a new Redis. Every call of open gives a handle on
// the same data, as one more node would have. The handles are closed when the test ends.
func Each(t *testing.T, test func(t *testing.T, open func() store.Store)) {
	t.Run("embedded", func(t *testing.T) {
		s := Embedded(t)
		test(t, func() store.Store { return s })
	})
	runOnRedis(t, "redis", Redis, test)
}

// Every is Each, and then the same through Sentinel and on a Cluster, which are slower to start.
// Those two require TLS, a client certificate and an ACL user's password.
func Every(t *testing.T, test func(t *testing.T, open func() store.Store)) {
	Each(t, test)
	runOnRedis(t, "sentinel", sentinel, test)
	runOnRedis(t, "cluster", cluster, test)
}

func runOnRedis(t *testing.T, name string, start func(testing.TB) string, test func(t *testing.T, open func() store.Store)) {
	t.Run(name, func(t *testing.T) {
		url := start(t)
		test(t, func() store.Store {
			s, err := redisstore.Open(t.Context(), url)
			return closeAtCleanup(t, s, err)
		})
	})
}

// Redis runs a redis-server on a free loopback port until the test ends, and returns its URL.
// It skips the test if the program is not installed.
func Redis(t testing.TB) string {
	return "redis://" + redistest.Start(t, func(port string) string { return "port " + port }).Addr
}

// Cluster runs a Cluster of three masters until the test ends, and returns its URL and a client of each master.
func Cluster(t testing.TB) (url string, masters []*redis.Client) {
	for range 3 {
		server := redistest.Start(t, func(port string) string { return "port " + port + "\n" + redistest.ClusterConfig(t) })
		master := redis.NewClient(&redis.Options{Addr: server.Addr})
		t.Cleanup(func() { _ = master.Close() })
		masters = append(masters, master)
	}
	redistest.FormCluster(t, masters)
	return "redis://" + masters[0].Options().Addr, masters
}

// Embedded opens a store in a temporary folder, until the test ends.
func Embedded(t testing.TB) store.Store {
	s, err := boltstore.Open(t.TempDir())
	return closeAtCleanup(t, s, err)
}

func closeAtCleanup(t testing.TB, s store.Store, err error) store.Store {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}
