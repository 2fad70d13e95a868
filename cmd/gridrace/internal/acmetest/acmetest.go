// Package acmetest runs Let's Encrypt's test authority, Pebble, in a test's process and on loopback alone.
// Only tests import it.
package acmetest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// Domain is the one name that the authority's DNS knows. It points to loopback.
const Domain = "race.example"

// Authority is a certificate authority, with the DNS and the port 80 that it sees.
type Authority struct {
	Directory string
	RootFile  string         // trusts the directory
	Roots     *x509.CertPool // trusts the directory, and the certificates that are issued

	Orders    atomic.Int32           // how many were asked for, refused ones included
	RateLimit atomic.Pointer[string] // if set, orders are refused with this message

	port80     *httptest.Server
	nodes      []string
	nodesKnown chan struct{}
}

// Pebble takes these settings only from the environment. By default it delays and refuses at random.
var configure = sync.OnceFunc(func() {
	_ = os.Setenv("PEBBLE_VA_NOSLEEP", "1")
	_ = os.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	_ = os.Setenv("PEBBLE_AUTHZREUSE", "0")
})

// Start runs an authority until the test ends. Its challenges wait for Forward or ClosePort.
func Start(t testing.TB) *Authority {
	configure()
	a := &Authority{Roots: x509.NewCertPool(), nodesKnown: make(chan struct{})}
	a.port80 = httptest.NewServer(http.HandlerFunc(a.askEveryNode))
	t.Cleanup(a.port80.Close)

	silent := log.New(io.Discard, "", 0)
	database := db.NewMemoryStore()
	signer := ca.New(silent, database, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {}})
	validator := va.New(silent, a.port80.Listener.Addr().(*net.TCPAddr).Port, 0, false, startDNS(t), database)
	frontEnd := wfe.New(silent, database, validator, signer, []string{"pebble.example"}, false, false, 0, 0)
	server := httptest.NewUnstartedServer(a.watchOrders(frontEnd.Handler()))
	server.Config.ErrorLog = silent
	server.StartTLS()
	t.Cleanup(server.Close)

	a.Directory = server.URL + wfe.DirectoryPath
	a.Roots.AddCert(server.Certificate())
	a.Roots.AddCert(signer.GetRootCert(0).Cert)
	a.RootFile = filepath.Join(t.TempDir(), "root.pem")
	root := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	if err := os.WriteFile(a.RootFile, root, 0o600); err != nil {
		t.Fatal(err)
	}
	return a
}

// Forward sends the domain's port 80 to nodes' addresses. A challenge passes only if all of them answer it.
func (a *Authority) Forward(nodes ...string) {
	a.nodes = nodes
	close(a.nodesKnown)
}

// ClosePort is a firewall that refuses connections to the domain's port 80.
func (a *Authority) ClosePort() { a.port80.Close() }

// Client trusts the authority, follows no redirect, and connects to one address whatever the URL says.
func (a *Authority) Client(address string) *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			TLSClientConfig:   &tls.Config{RootCAs: a.Roots},
			DisableKeepAlives: true,
			DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
				return new(net.Dialer).DialContext(ctx, network, address)
			},
		},
	}
}

func (a *Authority) askEveryNode(w http.ResponseWriter, r *http.Request) {
	select {
	case <-a.nodesKnown:
	case <-r.Context().Done():
		return
	}
	var answer []byte
	for _, node := range a.nodes {
		response, err := a.Client(node).Get("http://" + Domain + r.URL.Path)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		answer, err = io.ReadAll(response.Body)
		response.Body.Close()
		if err != nil || response.StatusCode != http.StatusOK {
			http.NotFound(w, r)
			return
		}
	}
	_, _ = w.Write(answer) // a failure fails the challenge
}

// watchOrders counts orders and adds a rate limit, which Pebble lacks.
func (a *Authority) watchOrders(pebble http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		isOrder := r.URL.Path == "/order-plz"
		if isOrder {
			a.Orders.Add(1)
		}
		message := a.RateLimit.Load()
		if !isOrder || message == nil {
			pebble.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/problem+json")
		w.WriteHeader(http.StatusTooManyRequests)
		_ = json.NewEncoder(w).Encode(map[string]string{"type": "urn:ietf:params:acme:error:rateLimited", "detail": *message})
	})
}

func startDNS(t testing.TB) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	server := &dns.Server{Listener: listener, Handler: dns.HandlerFunc(answerDNS)}
	go func() { _ = server.ActivateAndServe() }() // until the listener closes
	return listener.Addr().String()
}

func answerDNS(w dns.ResponseWriter, query *dns.Msg) {
	reply := new(dns.Msg).SetReply(query)
	question := query.Question[0]
	if question.Name == Domain+"." && question.Qtype == dns.TypeA {
		header := dns.RR_Header{Name: question.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}
		reply.Answer = []dns.RR{&dns.A{Hdr: header, A: net.IPv4(127, 0, 0, 1)}}
	}
	_ = w.WriteMsg(reply) // a failure fails the challenge
}
