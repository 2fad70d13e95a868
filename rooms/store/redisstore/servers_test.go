package redisstore_test

import (
	"context"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/internal/redistest"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
)

// server is a Redis without TLS, and a client that may give it any command.
type server struct {
	redistest.Server
	admin *redis.Client
}

func startServer(t *testing.T, config string, args ...string) server {
	started := redistest.Start(t, func(port string) string { return "port " + port + "\n" + config }, args...)
	admin := redis.NewClient(&redis.Options{Addr: started.Addr})
	t.Cleanup(func() { admin.Close() })
	return server{started, admin}
}

func (s server) hostAndPort() string { return strings.Replace(s.Addr, ":", " ", 1) }

func (s server) awaitInfo(t *testing.T, section, text string) {
	t.Helper()
	redistest.Await(t, text, func() bool { return strings.Contains(s.admin.Info(t.Context(), section).Val(), text) })
}

// cluster is three masters.
type cluster []server

func startCluster(t *testing.T, config string) (c cluster) {
	for range 3 {
		c = append(c, startServer(t, redistest.ClusterConfig(t)+config))
	}
	redistest.FormCluster(t, c.admins())
	return c
}

func (c cluster) admins() (admins []*redis.Client) {
	for _, master := range c {
		admins = append(admins, master.admin)
	}
	return admins
}

// nameOn gives a name that a master holds, whether as a log, a record or a set.
func (s server) nameOn(t *testing.T) (name string) {
	tried := 0
	redistest.Await(t, "a name on "+s.Addr, func() bool {
		tried++
		name = strconv.Itoa(tried)
		return s.admin.Exists(t.Context(), name).Err() == nil // for another's key, a master answers MOVED
	})
	return name
}

func open(t *testing.T, url string) store.Store {
	t.Helper()
	s, err := redisstore.Open(t.Context(), url)
	check(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

// testContext only turns a hang into a failure.
func testContext(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	return ctx
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
