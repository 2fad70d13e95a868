package api

import (
	"context"
	"net/http"
	"time"
)

const probeTimeout = 2 * time.Second

type health struct {
	Status string `json:"status"`
}

// Healthy answers as long as the process runs.
func Healthy(http.ResponseWriter, *http.Request) (any, error) { return health{"ok"}, nil }

// Ready answers if Probe succeeds.
func (a *API) Ready(http.ResponseWriter, *http.Request) (any, error) { return health{"ok"}, a.Probe() }

// Probe fails if the node is draining or cannot write to the store. Anyone can ask for it, so those who
// ask together share one write.
func (a *API) Probe() error {
	if err := a.Access.CheckOpen(); err != nil {
		return err
	}
	_, err, _ := a.probes.Do("", func() (any, error) {
		ctx, cancel := context.WithTimeout(a.Stopping, probeTimeout)
		defer cancel()
		return nil, a.Rooms.Ready(ctx)
	})
	return err
}
