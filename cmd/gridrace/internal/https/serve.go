package https

import (
	"bytes"
	"crypto/tls"
	"errors"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
)

// hsts keeps browsers off plain HTTP for 180 days. It leaves out subdomains, which may be others' sites.
const hsts = "max-age=15552000"

var (
	errOtherName     = errors.New("the client asked for another name")
	errNoCertificate = errors.New("there is no certificate yet")
)

// Listener ends TLS on a listener's connections. It offers only HTTP/1.1: WebSockets need that, and the
// server's limits on slow peers assume one request at a time on a connection.
func (m *Manager) Listener(plain net.Listener) net.Listener {
	return tls.NewListener(plain, &tls.Config{GetCertificate: m.certificateFor, NextProtos: []string{"http/1.1"}})
}

// certificateFor also serves a client that names no server, as a health check by address does.
func (m *Manager) certificateFor(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	if hello.ServerName != "" && !strings.EqualFold(hello.ServerName, m.config.Domain) {
		return nil, errOtherName
	}
	held := m.held.Load()
	if held == nil {
		return nil, errNoCertificate
	}
	return &held.Certificate, nil
}

// SiteServer adapts the site's server to serve a Listener. Only requests for the domain reach the site,
// which takes a passkey's relying party and a link preview's address from the request's host.
func (m *Manager) SiteServer(server *http.Server) *http.Server {
	site := server.Handler
	server.ErrorLog = log.New(errorLog{m.log}, "", 0)
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := url.URL{Host: r.Host}
		if !strings.EqualFold(host.Hostname(), m.config.Domain) && !isProbe(r) {
			m.redirect(w, r)
			return
		}
		w.Header().Set("Strict-Transport-Security", hsts)
		site.ServeHTTP(w, r)
	})
	return server
}

// RedirectServer adapts the site's server to serve port 80. It answers the authority's challenges,
// whichever node they are for, and the health checks. Everything else is sent to HTTPS.
func (m *Manager) RedirectServer(server *http.Server) *http.Server {
	site := server.Handler
	server.Handler = m.issuer.HTTPChallengeHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case isProbe(r):
			site.ServeHTTP(w, r)
		case strings.HasPrefix(r.URL.Path, "/.well-known/acme-challenge/"):
			// An authority would follow a redirect, and report a failure of TLS in place of the true cause.
			http.NotFound(w, r)
		default:
			m.redirect(w, r)
		}
	}))
	return server
}

func isProbe(r *http.Request) bool { return r.URL.Path == "/healthz" || r.URL.Path == "/readyz" }

// redirect takes only the path and the query from the request.
func (m *Manager) redirect(w http.ResponseWriter, r *http.Request) {
	target := url.URL{Scheme: "https", Host: m.config.Domain, Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
	http.Redirect(w, r, target.String(), http.StatusPermanentRedirect)
}

// errorLog lowers failed handshakes to debug level, because scanners cause them all day.
type errorLog struct{ log *slog.Logger }

func (e errorLog) Write(line []byte) (int, error) {
	message := string(bytes.TrimSpace(line))
	if strings.HasPrefix(message, "http: TLS handshake error") {
		e.log.Debug(message)
	} else {
		e.log.Warn(message)
	}
	return len(line), nil
}
