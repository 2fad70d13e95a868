package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace/internal/admin"
	"github.com/gridrace/gridrace/cmd/gridrace/internal/https"
	"github.com/gridrace/gridrace/rooms/store/archive"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/server"
)

const (
	requestGrace = 2 * time.Second // for requests under way when the listener closes
	stopTimeout  = 4 * time.Second // for everything after the drain delay
)

// gcPercent makes collections, which delay moves, less frequent. It costs memory, of which a player needs little.
const gcPercent = 200

// node is a server process: what it opens, and the order in which it stops.
type node struct {
	address, privateAddress string
	domain                  *domain // nil without --domain
	where                   *storeLocation
	options                 server.Options
	drainDelay              time.Duration
	archiveEvery            time.Duration

	certificates *https.Manager // nil without --domain
	closers      []func()       // in the order of opening
}

// run serves until ctx ends.
func (n *node) run(ctx context.Context) error {
	defer n.close()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	l, err := n.listenAll()
	if err != nil {
		return err
	}
	handler, err := n.open(ctx)
	if err != nil {
		return err
	}

	failed := make(chan error, 4) // one for each listener
	banner := n.greeting(l)
	if l.private != nil {
		metrics := &http.Server{Handler: handler.Private(), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
		go func() { failed <- metrics.Serve(l.private) }()
		n.closers = append(n.closers, func() { metrics.Close() })
		banner += fmt.Sprintf("Metrics are at http://%s/metrics\n", l.private.Addr())
	}
	public := map[net.Listener]*http.Server{}
	if l.plain != nil {
		public[l.plain] = handler.HTTPServer()
	}
	if n.domain != nil {
		public[n.certificates.Listener(l.https)] = n.certificates.SiteServer(handler.HTTPServer())
		public[l.redirect] = n.certificates.RedirectServer(handler.HTTPServer())
		n.closers = append(n.closers, n.certificates.Start())
	}
	for listener, web := range public {
		go func() { failed <- web.Serve(listener) }()
	}
	n.closers = append(n.closers, func() { shutDown(public) })
	fmt.Print(banner)

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	handler.Drain()
	slog.Info("stopping", "drain_delay", n.drainDelay.String())
	time.Sleep(n.drainDelay)
	return nil
}

// shutDown stops the servers side by side, so that they share one grace period.
func shutDown(servers map[net.Listener]*http.Server) {
	grace, cancel := context.WithTimeout(context.Background(), requestGrace)
	defer cancel()
	var stopping sync.WaitGroup
	for _, web := range servers {
		stopping.Go(func() {
			if web.Shutdown(grace) != nil {
				web.Close()
			}
		})
	}
	stopping.Wait()
}

// open starts the server on its store.
func (n *node) open(ctx context.Context) (*server.Server, error) {
	st, err := n.where.open(ctx)
	if err != nil {
		return nil, err
	}
	n.closers = append(n.closers, func() {
		err := st.Close()
		if err != nil {
			slog.Warn("the store did not close cleanly", "error", err)
		}
	})
	if n.domain != nil {
		n.certificates = https.New(n.domain.Config, st)
		n.options.CertificateExpiry = n.certificates.Expiry
	}
	archived, _ := st.(*archive.Store)
	if archived != nil {
		n.options.Archived = true
		n.options.Archive = archived
	}
	n.options.Shards = redisstore.ShardsOf(withoutArchive(st))
	handler, err := server.New(ctx, st, n.options)
	if err != nil {
		return nil, err
	}
	n.closers = append(n.closers, handler.Close)
	if archived != nil {
		n.startMover(ctx, archived)
	}
	if n.where.redisURL == "" {
		stop, err := admin.Serve(n.where.dataDir, st)
		if err != nil {
			slog.Warn("gridrace admin will work only while this server is stopped", "error", err)
		} else {
			n.closers = append(n.closers, stop)
		}
	}
	return handler, nil
}

// close runs the closers in reverse order, and stops waiting after stopTimeout. That loses nothing, because
// every acknowledged move is already stored.
func (n *node) close() {
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		for _, closer := range slices.Backward(n.closers) {
			closer()
		}
	}()
	select {
	case <-closed:
	case <-time.After(stopTimeout):
		slog.Warn("exiting without waiting longer for the store or a peer")
	}
}
