package metrics

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/singleflight"

	"github.com/gridrace/gridrace/rooms/store"
)

// fullnessTimeout is how long a scrape waits for the store's fullness.
const fullnessTimeout = time.Second

// WatchFullness adds the store's fullness, which is left out of a scrape that cannot learn it. It can be called once.
func (m *Metrics) WatchFullness(s store.Store) {
	const help = "How full the store is, from 0 to 1: the fullest Redis master's memory, or the embedded store's disk."
	m.registry.MustRegister(&fullnessCollector{store: s, desc: prometheus.NewDesc(prefix+"store_fullness_ratio", help, nil, nil)})
}

type fullnessCollector struct {
	store store.Store
	desc  *prometheus.Desc
	calls singleflight.Group // a hung disk ignores a context, and must not gain a goroutine at each scrape
}

func (c *fullnessCollector) Describe(descs chan<- *prometheus.Desc) { descs <- c.desc }

func (c *fullnessCollector) Collect(metrics chan<- prometheus.Metric) {
	answer := c.calls.DoChan("", func() (any, error) {
		// A Cluster with a hung shard answers only when this ends, which must be before the scrape gives up.
		ctx, cancel := context.WithTimeout(context.Background(), fullnessTimeout/2)
		defer cancel()
		return store.Fullness(ctx, c.store)
	})
	select {
	case result := <-answer:
		if result.Err == nil {
			metrics <- prometheus.MustNewConstMetric(c.desc, prometheus.GaugeValue, result.Val.(float64))
		}
	case <-time.After(fullnessTimeout):
	}
}
