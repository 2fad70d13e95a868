// Package https serves one domain over TLS, with a certificate that it gets and renews by ACME.
//
// CertMagic speaks the protocol, and keeps the account and the pending challenges in the store. It was
// chosen over autocert, which hides why a challenge or a renewal failed, and orders during a visitor's
// handshake. When to order is decided here: CertMagic's own schedule is in one process's memory, so a
// node that restarts every second would spend the authority's rate limits.
package https

import (
	"context"
	"crypto/x509"
	"errors"
	"log/slog"
	"net"
	"sync/atomic"
	"time"

	"github.com/caddyserver/certmagic"

	"github.com/gridrace/gridrace/rooms/store"
)

// LetsEncrypt is the directory of the usual authority.
const LetsEncrypt = certmagic.LetsEncryptProductionCA

const (
	storeTimeout = 5 * time.Second
	orderTimeout = 2 * time.Minute
	// claimTime is how long other nodes leave an order to the node that began it, which may have died.
	claimTime = orderTimeout + 30*time.Second

	// The store is read often while a certificate is wanted, because another node may be getting it.
	wantingInterval = time.Second
	holdingInterval = time.Minute
)

// Config says what to ask for, and whom.
type Config struct {
	Domain    string         // as ParseDomain returns it
	Directory string         // the URL of the authority's ACME directory
	Email     string         // for the authority's notices; optional
	Roots     *x509.CertPool // that the directory's own certificate is checked against; default: the system's
	HTTPAddr  *net.TCPAddr   // where the caller serves RedirectServer
}

// Manager holds a node's copy of the certificate. Handshakes read only that copy, so no visitor can
// cause an order, and a store outage does not reach them.
type Manager struct {
	config     Config
	store      store.Store
	issuer     *certmagic.ACMEIssuer
	stopIssuer func()
	now        func() time.Time
	log        *slog.Logger

	held atomic.Pointer[certificate] // nil until there is one

	// These belong to the goroutine that calls step.
	hasTried    bool      // this process has begun an order
	lastFailure attempt   // the latest that was logged
	lastClaim   time.Time // of another process, the latest that was logged
	storeIsDown bool
}

// New makes a Manager that holds no certificate yet.
func New(config Config, st store.Store) *Manager {
	m := &Manager{config: config, store: st, now: time.Now, log: slog.With("domain", config.Domain)}
	m.issuer, m.stopIssuer = newIssuer(config, st)
	return m
}

// Start takes the stored certificate if there is one. It then orders and renews in the background until stop is called.
func (m *Manager) Start() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	_, _ = m.synchronise(ctx) // the first step reports a failure
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for ctx.Err() == nil {
			m.step(ctx)
			select {
			case <-time.After(m.interval()):
			case <-ctx.Done():
			}
		}
	}()
	return func() {
		cancel()
		<-stopped
		m.stopIssuer()
	}
}

// Expiry is when the certificate that this node serves expires, or the zero time if it has none.
func (m *Manager) Expiry() time.Time { return m.held.Load().expiry() }

func (m *Manager) interval() time.Duration {
	untilRenewal := m.held.Load().renewalTime().Sub(m.now())
	return min(max(untilRenewal, wantingInterval), holdingInterval)
}

// step does whatever is due, and reports an outage of the store once.
func (m *Manager) step(ctx context.Context) {
	err := m.orderIfDue(ctx)
	if errors.Is(err, store.ErrConflict) || ctx.Err() != nil {
		return // the next step reads what the other node wrote
	}
	if err != nil && !m.storeIsDown {
		m.log.Warn("cannot check the certificate in the store; serving any that this node holds, and ordering none", "error", err)
	}
	m.storeIsDown = err != nil
}

// orderIfDue returns only the store's errors. A failed order is logged and stored.
func (m *Manager) orderIfDue(ctx context.Context) error {
	stored, err := m.synchronise(ctx)
	if err != nil || m.now().Before(m.held.Load().renewalTime()) {
		return err
	}
	// This node's own failure counts too, in case the store was down when it should have been written.
	if !stored.Attempt.allowsRetry(m.now(), !m.hasTried) || !m.lastFailure.allowsRetry(m.now(), !m.hasTried) {
		m.reportClaim(stored.Attempt)
		m.reportFailure(stored.Attempt)
		return nil
	}

	// The certificate and the claim are one record, so the swap fails if another node has changed either.
	claim := attempt{At: m.now(), RetryAt: m.now().Add(claimTime), Failures: stored.Attempt.Failures}
	stored.Attempt = claim
	stored, err = m.save(ctx, stored)
	if err != nil {
		return err
	}
	m.hasTried = true
	m.log.Info("asking for a certificate", "authority", m.config.Directory)
	issued, err := m.order(ctx)
	if err == nil {
		m.hold(issued)
		stored.PEM = issued.pem
	}
	if err == nil && !m.now().Before(issued.renewalTime()) {
		err = errAlreadyDue // otherwise every step would order another
	}
	stored.Attempt = attempt{}
	if err != nil {
		stored.Attempt = claim.failed(m.now(), m.config.Domain, err)
		m.reportFailure(stored.Attempt)
	}
	_, err = m.save(context.WithoutCancel(ctx), stored)
	return err
}

// synchronise leaves the node and the store with the later of their two certificates. The node's is the
// later if the store was down when it was issued, or has lost it since.
func (m *Manager) synchronise(ctx context.Context) (record, error) {
	stored, err := m.load(ctx)
	if err != nil {
		return record{}, err
	}
	held := m.held.Load()
	found, _ := parseCertificate(stored.PEM, m.config.Domain) // a damaged one is as good as none
	switch {
	case held.issueTime().After(found.issueTime()): // not by expiry, since an authority can shorten its lifetimes
		stored.PEM = held.pem
		stored.Attempt = attempt{}
		return m.save(ctx, stored)
	case found != nil && (held == nil || held.pem != found.pem):
		m.hold(found)
	}
	return stored, nil
}

func (m *Manager) hold(c *certificate) {
	m.held.Store(c)
	m.log.Info("serving a certificate", "expires", c.expiry(), "renewal", c.renewalTime())
}

// reportClaim explains, once, why a node that wants a certificate does not order one.
func (m *Manager) reportClaim(a attempt) {
	if a.Cause != "" || !a.At.After(m.lastClaim) {
		return
	}
	m.lastClaim = a.At
	m.log.Info("waiting for the order that another process began", "until", a.RetryAt.Truncate(time.Second))
}

// reportFailure logs each failure once, whichever node or earlier process met it.
func (m *Manager) reportFailure(a attempt) {
	if a.Cause == "" || !a.At.After(m.lastFailure.At) {
		return
	}
	m.lastFailure = a
	m.log.Error("cannot get a certificate: "+a.Cause, "next_try", a.nextTry(!m.hasTried).Truncate(time.Second), "error", a.Error)
}
