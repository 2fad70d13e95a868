package api

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/gridrace/gridrace/server/wire"
)

const probeTimeout = 2 * time.Second

var healthy = wire.Health{Status: "ok"}

// Healthy answers as long as the process runs.
func Healthy(http.ResponseWriter, *http.Request) (any, error) { return healthy, nil }

// Ready answers if Probe succeeds.
func (a *API) Ready(http.ResponseWriter, *http.Request) (any, error) { return healthy, a.Probe() }

// Probe fails if the node is draining or cannot write to the store. Anyone can ask for it, so those who
// ask together share one write.
func (a *API) Probe() error {
	if err := a.Access.CheckOpen(); err != nil {
		return err
	}
	_, err, _ := a.probes.Do("", func() (any, error) {
		ctx, cancel := context.WithTimeout(a.Stopping, probeTimeout)
		defer cancel()
		return nil, a.probeStore(ctx)
	})
	return err
}

// prober is a store that has its own test of whether rooms can be played. A wrapper around a store that has
// none returns errors.ErrUnsupported.
type prober interface {
	Probe(ctx context.Context) error
}

// probeStore prefers the store's own test to a write of the node's heartbeat. On Redis, that write needs
// no right to publish, and depends on one shard of a Cluster.
func (a *API) probeStore(ctx context.Context) error {
	if store, ok := a.Store.(prober); ok {
		err := store.Probe(ctx)
		if !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
	}
	return a.Rooms.Ready(ctx)
}
