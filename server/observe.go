package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"time"

	"github.com/gridrace/gridrace/server/internal/metrics"
)

// Private serves /metrics and /debug/pprof/. It asks for no password, so keep it from the public.
func (s *Server) Private() http.Handler { return s.metrics.Handler() }

func (s *Server) addGauges() {
	s.metrics.Gauge("sockets", "Open WebSockets.", func() int { return s.limits.Sockets.Held() + s.limits.EventSockets.Held() })
	s.metrics.Gauge("rooms", "Rooms that this node is running.", s.rooms.Running)
	s.metrics.Gauge("waiting_matches", "Quick matches that wait for a rival.", s.limits.Matches.Held)
	s.metrics.Gauge("ready", "1 while /readyz would succeed.", func() int {
		if s.api.Probe() != nil {
			return 0
		}
		return 1
	})
}

// ArchiveStats is what the metrics tell of an archive.Store.
type ArchiveStats interface {
	Up() bool
	Moved() uint64
	Failures() uint64
}

func (s *Server) addArchiveMetrics(archive ArchiveStats) {
	s.metrics.Counter("archive_moved_total", "Records and logs that this node has moved to the archive.", archive.Moved)
	s.metrics.Counter("archive_errors_total", "Reads of the archive, and passes of the mover, that failed.", archive.Failures)
	s.metrics.Gauge("archive_up", "1 while the archive can be read.", func() int {
		if !archive.Up() {
			return 0
		}
		return 1
	})
}

func (s *Server) addExpiryGauge(expiry func() time.Time) {
	const help = "When the certificate that this node serves expires, or 0 if it has none."
	s.metrics.Gauge("certificate_expiry_timestamp_seconds", help, func() int { return int(max(expiry().Unix(), 0)) })
}

// observed counts and logs a reply as it begins, so a socket counts when it opens.
type observed struct {
	http.ResponseWriter
	request *http.Request
	metrics *metrics.Metrics
	began   time.Time
	counted bool
}

// Unwrap lets a WebSocket take the connection over.
func (o *observed) Unwrap() http.ResponseWriter { return o.ResponseWriter }

// CountFailure implements httpjson.FailureCounter.
func (o *observed) CountFailure(code string) { o.metrics.Refusal(code) }

func (o *observed) WriteHeader(status int) {
	o.count(status)
	o.ResponseWriter.WriteHeader(status)
}

func (o *observed) Write(data []byte) (int, error) {
	o.count(http.StatusOK)
	return o.ResponseWriter.Write(data)
}

// count uses the route's pattern and not the path, which can hold a room's code or a replay's id.
func (o *observed) count(status int) {
	if o.counted {
		return
	}
	o.counted = true
	route, took := cmp.Or(o.request.Pattern, "none"), time.Since(o.began)
	if o.request.Method == http.MethodConnect { // ServeMux can give its path as its pattern
		route = "none"
	}
	o.metrics.Request(route, status, took)
	slog.LogAttrs(o.request.Context(), slog.LevelDebug, "request",
		slog.String("method", o.request.Method), slog.String("route", route), slog.Int("status", status), slog.Duration("took", took))
}
