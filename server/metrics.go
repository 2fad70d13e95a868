package server

import (
	"net/http"
	"time"
)

// Private serves /metrics and /debug/pprof/. It asks for no password, so keep it from the public.
func (s *Server) Private() http.Handler { return s.metrics.Handler() }

func (s *Server) addGauges() {
	s.metrics.Gauge("sockets", "Open WebSockets.", func() int { return s.limits.Sockets.Held() + s.limits.EventSockets.Held() })
	s.metrics.Gauge("rooms", "Rooms that this node is running.", s.rooms.Running)
	s.metrics.Gauge("waiting_matches", "Quick matches that wait for a rival.", s.limits.Matches.Held)
	s.metrics.Gauge("ready", "1 while /readyz would succeed.", func() int { return oneIf(s.api.Probe() == nil) })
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
	s.metrics.Gauge("archive_up", "1 while the archive can be read.", func() int { return oneIf(archive.Up()) })
}

func (s *Server) addExpiryGauge(expiry func() time.Time) {
	const help = "When the certificate that this node serves expires, or 0 if it has none."
	s.metrics.Gauge("certificate_expiry_timestamp_seconds", help, func() int { return int(max(expiry().Unix(), 0)) })
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
