// Package testbed is the system under test: nodes behind a balancer, and their store, all on loopback.
package testbed

import (
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/proxy"
	"github.com/gridrace/gridrace/cmd/internal/child"
	"github.com/gridrace/gridrace/cmd/internal/client"
)

// recoveryTimeout bounds every wait for a process to recover.
const recoveryTimeout = 90 * time.Second

// Layout says what to run.
type Layout struct {
	Store           Store
	DefaultTimeouts bool // a Cluster takes Redis's default time to replace a master, not a short one
	Nginx           bool // two nodes behind deploy/nginx.conf, in place of three behind the tool's balancer
	FromRelease     bool // the nodes start as the latest release
	Archive         bool // the current build runs with --archive, on a PostgreSQL
}

// Store starts a sort of Redis, and returns the URL that nodes are given.
type Store func(*Testbed, context.Context) (url string, err error)

// The sorts of Redis.
var (
	OneRedis               Store = (*Testbed).startOneRedis
	OneSentinel            Store = (*Testbed).startSentinel
	ThreeSentinels         Store = (*Testbed).startQuorum
	ClusterWithReplicas    Store = (*Testbed).startClusterWithReplicas
	ClusterWithoutReplicas Store = (*Testbed).startClusterWithoutReplicas
)

// Binaries are the paths of gridrace's builds.
type Binaries struct{ Current, Released string }

// Testbed is the running processes. It is not safe for concurrent use.
type Testbed struct {
	URL   string // at which players connect
	Nodes []*child.Process

	// Each of these is nil unless the layout has it.
	Front    *proxy.Proxy // the tool's balancer
	Sentinel *Sentinel
	Quorum   *Quorum
	Cluster  *Cluster
	Archive  *Archive

	layout      Layout
	binaries    Binaries
	dir         string
	nodeArgs    []string
	dataServers []*Server // masters and replicas
	started     int       // processes so far, which numbers their folders
	closers     []func()  // in the order of starting
}

// Start runs everything in a folder. On failure, nothing is left running.
func Start(ctx context.Context, layout Layout, binaries Binaries, dir string) (*Testbed, error) {
	tb := &Testbed{layout: layout, binaries: binaries, dir: dir}
	err := tb.start(ctx)
	if err != nil {
		tb.Close()
	}
	return tb, err
}

func (tb *Testbed) start(ctx context.Context) error {
	redisURL, err := tb.layout.Store(tb, ctx)
	if err != nil {
		return err
	}
	if tb.layout.Archive {
		if err := tb.startArchive(ctx); err != nil {
			return err
		}
	}
	tb.nodeArgs = []string{"--redis", redisURL, "--rate-limits=false"}
	if tb.layout.Nginx {
		return tb.startBehindNginx(ctx)
	}
	return tb.startBehindBalancer(ctx)
}

func (tb *Testbed) startBehindNginx(ctx context.Context) error {
	tb.nodeArgs = append(tb.nodeArgs, "--trusted-proxies", "127.0.0.1", "--drain-delay", "500ms")
	if err := tb.startNodes(ctx, 2); err != nil {
		return err
	}
	nginx, err := child.Nginx(ctx, child.Options{Dir: tb.newFolder("nginx")}, tb.Nodes[0], tb.Nodes[1])
	if err != nil {
		return err
	}
	tb.onClose(func() { _ = nginx.Stop(10 * time.Second) })
	tb.URL = nginx.URL()
	return nil
}

func (tb *Testbed) startBehindBalancer(ctx context.Context) error {
	if err := tb.startNodes(ctx, 3); err != nil {
		return err
	}
	addr, err := child.FreeAddr()
	if err != nil {
		return err
	}
	tb.Front = &proxy.Proxy{Addr: addr}
	for _, node := range tb.Nodes {
		tb.Front.Upstreams = append(tb.Front.Upstreams, node.Addr)
	}
	tb.onClose(tb.Front.Close)
	tb.URL = "http://" + addr
	return tb.Front.Open()
}

func (tb *Testbed) startNodes(ctx context.Context, count int) error {
	binary, args := tb.binaries.Current, tb.currentArgs()
	if tb.layout.FromRelease {
		binary, args = tb.binaries.Released, tb.nodeArgs
	}
	for range count {
		node, err := child.Node(ctx, binary, child.Options{Dir: tb.newFolder("node"), Args: args})
		if err != nil {
			return err
		}
		tb.onClose(node.Kill)
		tb.Nodes = append(tb.Nodes, node)
	}
	return nil
}

// currentArgs adds the flags that the release lacks.
func (tb *Testbed) currentArgs() []string {
	if tb.Archive == nil {
		return tb.nodeArgs
	}
	return slices.Concat(tb.nodeArgs, []string{"--archive", tb.Archive.url, "--archive-every", "1s"})
}

// Restart stops a node, which must exit cleanly, and starts the current build in its place.
func (tb *Testbed) Restart(ctx context.Context, node *child.Process) error {
	if err := node.Stop(15 * time.Second); err != nil {
		return err
	}
	node.Install(tb.binaries.Current, tb.currentArgs())
	return node.Start(ctx)
}

func (tb *Testbed) newFolder(name string) string {
	tb.started++
	return filepath.Join(tb.dir, fmt.Sprint(tb.started, "-", name))
}

func (tb *Testbed) onClose(closer func()) { tb.closers = append(tb.closers, closer) }

// Close ends every process.
func (tb *Testbed) Close() {
	for _, closer := range slices.Backward(tb.closers) {
		closer()
	}
}

// AwaitReady waits until every node can write to the store. It fails if one has died by itself.
func (tb *Testbed) AwaitReady(ctx context.Context) error {
	for _, node := range tb.Nodes {
		select {
		case <-node.Exited():
			return fmt.Errorf("%s died:\n%s", node, node.Tail())
		default:
		}
		if err := await(ctx, node.String()+" to be ready", func(ctx context.Context) bool {
			return client.Client{URL: node.URL()}.Do(ctx, http.MethodGet, "/readyz", nil, nil) == nil
		}); err != nil {
			return err
		}
	}
	return nil
}

func await(ctx context.Context, what string, done func(context.Context) bool) error {
	ctx, cancel := context.WithTimeoutCause(ctx, recoveryTimeout, fmt.Errorf("waited %v in vain for %s", recoveryTimeout, what))
	defer cancel()
	poll := time.Tick(25 * time.Millisecond)
	for !done(ctx) {
		select {
		case <-poll:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}
