// Package server is Gridrace's HTTP API, WebSocket hub and pages, as docs/protocol.md describes them.
//
// This package wires the parts together and gives them their routes. The handlers are in internal/api,
// and the sockets are in internal/hub.
package server

import (
	"context"
	"io/fs"
	"net/http"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/hub"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/internal/metrics"
	"github.com/gridrace/gridrace/server/internal/origins"
	"github.com/gridrace/gridrace/server/internal/pages"
	"github.com/gridrace/gridrace/server/internal/tokens"
	"github.com/gridrace/gridrace/server/wire"
	"github.com/gridrace/gridrace/web"
)

// Options configure a Server. The zero value is fit for use.
type Options struct {
	rooms.Options
	SigningKey string // for players' tokens, 32 bytes or more; default: one made and kept in the store
	// OldSigningKeys sign nothing, but their tokens are accepted and renewed. "stored" is the store's key.
	OldSigningKeys []string
	TrustedProxies []string // addresses and CIDR ranges whose X-Forwarded-For is believed
	Origins        []string // other sites whose pages may call the server and read its replies, like "https://example.org"
	NoRateLimits   bool     // for load tests; also turns CellFloor off
	NoNameFilter   bool     // accept obscene names, and those that pose as the operator
	Contact        string   // how to reach the operator, as the privacy page shows it
	Web            fs.FS    // the client's files, read anew for each request; default: the embedded ones
	// CertificateExpiry is exported as a metric, if it is set. It returns the zero time while there is no certificate.
	CertificateExpiry func() time.Time
	// Archive is exported as metrics, if it is set.
	Archive ArchiveStats
}

// Server is one node's http.Handler.
type Server struct {
	rooms   *rooms.Node
	limits  *limits.Limits
	access  *access.Control
	api     *api.API
	hub     *hub.Hub
	metrics *metrics.Metrics
	handler http.Handler

	stop    context.CancelFunc
	sweeper sync.WaitGroup
}

// New starts a node on a store.
func New(ctx context.Context, st store.Store, options Options) (*Server, error) {
	s := &Server{metrics: metrics.New()}
	s.metrics.WatchFullness(st)
	st = failure.MarkStoreErrors(s.metrics.Measure(st))
	now := time.Now
	if options.Clock != nil {
		now = options.Clock.Now
	}
	if options.NoRateLimits {
		options.CellFloor = 0
	}
	otherSites, err := origins.Allow(options.Origins)
	if err != nil {
		return nil, err
	}
	proxies, err := limits.Trust(options.TrustedProxies)
	if err != nil {
		return nil, err
	}
	signer, err := tokens.Open(ctx, st, options.SigningKey, options.OldSigningKeys, now)
	if err != nil {
		return nil, err
	}
	s.rooms, err = rooms.Start(ctx, st, options.Options)
	if err != nil {
		return nil, err
	}

	stopping, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.limits = limits.New(now, !options.NoRateLimits)
	s.access = &access.Control{Tokens: signer, Players: players.In(st), Rooms: s.rooms, Limits: s.limits, Proxies: proxies}
	s.access.NoNameFilter = options.NoNameFilter
	s.api = &api.API{Access: s.access, Limits: s.limits, Rooms: s.rooms, Players: players.In(st), Store: st, Stopping: stopping}
	s.api.Privacy = wire.Privacy{Contact: options.Contact, ReplayDays: int(options.ReplayRetention / (24 * time.Hour))}
	site, build := clientSite(options.Web, s.api.Preview)
	s.api.Site = site
	s.hub = hub.New(hub.Config{
		Access:   s.access,
		Limits:   s.limits,
		Metrics:  s.metrics,
		Stopping: stopping,
		Now:      now,
		Build:    build,
		Unpaced:  options.NoRateLimits,
	})
	s.handler = otherSites.Guard(newMux(s.api, s.hub, site))
	s.addGauges()
	if options.CertificateExpiry != nil {
		s.addExpiryGauge(options.CertificateExpiry)
	}
	if options.Archive != nil {
		s.addArchiveMetrics(options.Archive)
	}
	s.sweeper.Go(func() { s.limits.KeepSweeping(stopping) })
	return s, nil
}

// clientSite serves the embedded client, unless other files are given. Those can change under the
// server, and so have no one build.
func clientSite(files fs.FS, preview func(*http.Request, pages.Sentences) pages.Preview) (site *pages.Site, build string) {
	if files != nil {
		return &pages.Site{Files: files, Live: true, Preview: preview}, ""
	}
	return &pages.Site{Files: web.Files(), Preview: preview}, pages.Build(web.Files())
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w = &observed{ResponseWriter: w, request: r, metrics: s.metrics, began: time.Now()}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "same-origin") // whoever has a page's address can enter its room
	s.handler.ServeHTTP(w, r)
}
