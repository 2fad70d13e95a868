// Package testbed is the system under test: three nodes behind a balancer, and a Redis master, replica
// and Sentinel. Every connection to a node or to Redis's data passes through a proxy.
package testbed

import (
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/proxy"
	"github.com/gridrace/gridrace/cmd/internal/child"
	"github.com/gridrace/gridrace/cmd/internal/client"
)

const (
	nodes = 3
	// recoveryTimeout bounds every wait for a process to recover.
	recoveryTimeout = 45 * time.Second
)

// Testbed is the running processes and their proxies. It is not safe for concurrent use.
type Testbed struct {
	Nodes []*child.Process
	Front *proxy.Proxy // the load balancer, through which players connect
	Store Store
}

// Start runs everything in a folder. On failure, nothing is left running.
func Start(ctx context.Context, binary, dir string) (*Testbed, error) {
	tb := &Testbed{Front: new(proxy.Proxy)}
	err := tb.start(ctx, binary, dir)
	if err != nil {
		tb.Close()
	}
	return tb, err
}

func (tb *Testbed) start(ctx context.Context, binary, dir string) (err error) {
	if err := tb.Store.start(ctx, dir); err != nil {
		return err
	}
	for i := range nodes {
		node, err := child.Node(ctx, binary, child.Options{
			Dir: filepath.Join(dir, fmt.Sprint("node-", i+1)), Args: []string{"--redis", tb.Store.url(), "--rate-limits=false"},
		})
		if err != nil {
			return err
		}
		tb.Nodes = append(tb.Nodes, node)
		tb.Front.Upstreams = append(tb.Front.Upstreams, node.Addr)
	}
	tb.Front.Addr, err = child.FreeAddr()
	if err != nil {
		return err
	}
	return tb.Front.Open()
}

// Close ends every process.
func (tb *Testbed) Close() {
	tb.Front.Close()
	for _, node := range tb.Nodes {
		node.Kill()
	}
	tb.Store.close()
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
