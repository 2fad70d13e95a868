// Package metrics keeps a node's Prometheus metrics, which docs/monitoring.md lists. No label takes
// its value from a client. Whatever a move touches is resolved beforehand, and allocates nothing.
package metrics

import (
	"net/http"
	"net/http/pprof"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const prefix = "gridrace_"

// Outcome is how a command ended.
type Outcome int

// A command is done, refused for a reason of the sender's, or failed for one of the server's.
const (
	Done Outcome = iota
	Refused
	Failed
)

const otherCommand = "other"

var (
	outcomes = [...]string{Done: "ok", Refused: "refused", Failed: "failed"}
	commands = []string{"move", "start", "rematch", "hint", "giveup", "leave", "bot", "remove", "react", "configure", "rename", "ping", otherCommand}
	limits   = []string{
		"too_many_players", "too_many_rooms", "too_many_sockets", "too_many_matches", "too_many_guesses", "too_many_transfers",
		"too_many_moves", "too_large", "too_slow", "cross_origin", "busy", "large_frame", "slow_socket",
	}
	seconds = []float64{.0005, .001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 15}
)

// Metrics is safe for concurrent use.
type Metrics struct {
	registry     *prometheus.Registry
	add          promauto.Factory
	commands     map[string][len(outcomes)]prometheus.Counter
	refusals     map[string]prometheus.Counter
	acks         prometheus.Observer
	requests     *prometheus.CounterVec
	requestTimes *prometheus.HistogramVec
}

// New makes metrics in a registry of their own.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	m := &Metrics{
		registry: registry, add: promauto.With(registry),
		commands: map[string][len(outcomes)]prometheus.Counter{}, refusals: map[string]prometheus.Counter{},
	}
	m.acks = m.histogram("move_ack_seconds", "Time from reading a move until it is stored and its ack is queued.").WithLabelValues()
	m.requests = m.counter("http_requests_total", "HTTP requests answered.", "route", "status")
	m.requestTimes = m.histogram("http_request_seconds", "Time until a reply begins.", "route")

	byType := m.counter("commands_total", "Messages received on sockets.", "type", "outcome")
	for _, command := range commands {
		var counters [len(outcomes)]prometheus.Counter
		for i, outcome := range outcomes {
			counters[i] = byType.WithLabelValues(command, outcome)
		}
		m.commands[command] = counters
	}
	byLimit := m.counter("refusals_total", "Requests, commands and sockets that met a limit.", "limit")
	for _, limit := range limits {
		m.refusals[limit] = byLimit.WithLabelValues(limit)
	}
	return m
}

func (m *Metrics) counter(name, help string, labels ...string) *prometheus.CounterVec {
	return m.add.NewCounterVec(prometheus.CounterOpts{Name: prefix + name, Help: help}, labels)
}

func (m *Metrics) histogram(name, help string, labels ...string) *prometheus.HistogramVec {
	return m.add.NewHistogramVec(prometheus.HistogramOpts{Name: prefix + name, Help: help, Buckets: seconds}, labels)
}

// Gauge adds a figure that is read at each scrape.
func (m *Metrics) Gauge(name, help string, read func() int) {
	m.add.NewGaugeFunc(prometheus.GaugeOpts{Name: prefix + name, Help: help}, func() float64 { return float64(read()) })
}

// Counter adds a count that is read at each scrape.
func (m *Metrics) Counter(name, help string, read func() uint64) {
	m.add.NewCounterFunc(prometheus.CounterOpts{Name: prefix + name, Help: help}, func() float64 { return float64(read()) })
}

// Command counts a message from a socket, whatever type it claims.
func (m *Metrics) Command(kind string, outcome Outcome, took time.Duration) {
	counters, known := m.commands[kind]
	if !known {
		counters = m.commands[otherCommand]
	}
	counters[outcome].Inc()
	if kind == "move" && outcome == Done {
		m.acks.Observe(took.Seconds())
	}
}

// Refusal counts an error's code if it is a limit's.
func (m *Metrics) Refusal(code string) {
	if counter := m.refusals[code]; counter != nil {
		counter.Inc()
	}
}

// Request counts a reply. The route is a pattern, never a path.
func (m *Metrics) Request(route string, status int, took time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	m.requestTimes.WithLabelValues(route).Observe(took.Seconds())
}

// Handler serves /metrics and /debug/pprof/, but not the command line, which may hold secrets.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux
}
