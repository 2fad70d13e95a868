package server

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/gridrace/gridrace/server/internal/httpjson"
)

const (
	maxHeader    = 32 << 10    // bytes
	replyTimeout = time.Minute // from a request's header to the end of its reply
	idleTimeout  = 2 * time.Minute
)

// HTTPServer serves s within the limits on large headers and slow peers. Shutting it down also
// tells sockets and waiting quick matches to go elsewhere.
func (s *Server) HTTPServer() *http.Server {
	server := &http.Server{
		Handler:        s,
		MaxHeaderBytes: maxHeader,
		ReadTimeout:    httpjson.ReadTimeout,
		WriteTimeout:   replyTimeout,
		IdleTimeout:    idleTimeout,
		ErrorLog:       slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(s.disconnectAll)
	return server
}

// Drain fails readiness and refuses new sockets and quick matches. Those that are open go on.
func (s *Server) Drain() { s.access.Drain() }

func (s *Server) disconnectAll() {
	s.Drain()
	s.stop()
}

// Close tells every socket to reconnect, waits for them, and stops the node. It leaves the store open.
func (s *Server) Close() {
	s.disconnectAll()
	s.hub.Wait()
	s.sweeper.Wait()
	s.rooms.Close()
}
