package hangs

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/proxy"
	"github.com/gridrace/gridrace/cmd/internal/child"
)

// deployment starts the processes of one case, and ends them.
type deployment struct {
	binary, dir string
	seed        uint64

	started int      // processes so far, which numbers their folders
	closers []func() // in the order of starting
}

func (d *deployment) close() {
	for _, closer := range slices.Backward(d.closers) {
		closer()
	}
}

func (d *deployment) newFolder(name string) string {
	d.started++
	return filepath.Join(d.dir, fmt.Sprint(d.started, "-", name))
}

// redisServer is a master, a replica or a Sentinel, with a client for the tool's own commands.
type redisServer struct {
	*child.Process
	admin *redis.Client
}

func (d *deployment) startRedis(ctx context.Context, args []string, config ...string) (redisServer, error) {
	process, err := child.Redis(ctx, child.Options{Dir: d.newFolder("redis"), Args: args}, config...)
	if err != nil {
		return redisServer{}, err
	}
	admin := redis.NewClient(&redis.Options{Addr: process.Addr})
	d.closers = append(d.closers, process.Kill, func() { admin.Close() })
	return redisServer{process, admin}, nil
}

// startNodes runs two nodes on a Redis.
func (d *deployment) startNodes(ctx context.Context, redisURL string) (nodes []*child.Process, err error) {
	for range 2 {
		options := child.Options{Dir: d.newFolder("node"), Args: []string{"--redis", redisURL, "--rate-limits=false"}}
		node, err := child.Node(ctx, d.binary, options)
		if err != nil {
			return nil, err
		}
		d.closers = append(d.closers, node.Kill)
		nodes = append(nodes, node)
	}
	return nodes, nil
}

// startSite runs nodes behind the tool's own balancer, and returns the balancer's URL.
func (d *deployment) startSite(ctx context.Context, redisURL string) (url string, err error) {
	nodes, err := d.startNodes(ctx, redisURL)
	if err != nil {
		return "", err
	}
	front := new(proxy.Proxy)
	for _, node := range nodes {
		front.Upstreams = append(front.Upstreams, node.Addr)
	}
	front.Addr, err = child.FreeAddr()
	if err != nil {
		return "", err
	}
	d.closers = append(d.closers, front.Close)
	return "http://" + front.Addr, front.Open()
}

// await polls until done, and fails if that takes two minutes.
func await(ctx context.Context, what string, done func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	poll := time.Tick(25 * time.Millisecond)
	for !done() {
		select {
		case <-poll:
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s: %w", what, ctx.Err())
		}
	}
	return nil
}
