package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"time"

	"github.com/gridrace/gridrace/server/internal/metrics"
)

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
