package https

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace/internal/acmetest"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

const day = 24 * time.Hour

// node is a Manager whose steps and clock are the test's. The tests are not parallel, because CertMagic
// keeps a process's pending challenges in one map, by domain.
type node struct {
	*Manager
	port80 string
	ahead  time.Duration
	logged strings.Builder
}

func newNode(t *testing.T, authority *acmetest.Authority, st store.Store, changes ...func(*Config)) *node {
	port80 := httptest.NewUnstartedServer(http.NotFoundHandler())
	address := port80.Listener.Addr().(*net.TCPAddr)
	config := Config{Domain: acmetest.Domain, Directory: authority.Directory, Roots: authority.Roots, HTTPAddr: address}
	for _, change := range changes {
		change(&config)
	}
	n := &node{Manager: New(config, st), port80: address.String()}
	t.Cleanup(n.stopIssuer)
	n.now = func() time.Time { return time.Now().Add(n.ahead) }
	n.log = slog.New(slog.NewTextHandler(&n.logged, nil))
	n.RedirectServer(port80.Config)
	port80.Start()
	t.Cleanup(port80.Close)
	return n
}

// serial identifies the certificate that a handshake would get, and is empty if there is none.
func (n *node) serial() string {
	held := n.held.Load()
	if held == nil {
		return ""
	}
	return held.Leaf.SerialNumber.String()
}

func (n *node) stepAt(t *testing.T, ahead time.Duration) {
	n.ahead = ahead
	n.step(t.Context())
}

func (n *node) expectLogged(t *testing.T, text string, times int) {
	t.Helper()
	if got := strings.Count(n.logged.String(), text); got != times {
		t.Errorf("%q was logged %d times, want %d:\n%s", text, got, times, &n.logged)
	}
}

func expectOrders(t *testing.T, authority *acmetest.Authority, want int32) {
	t.Helper()
	if got := authority.Orders.Load(); got != want {
		t.Fatalf("%d orders, want %d", got, want)
	}
}

// faultyStore fails the calls on records while isDown says so.
type faultyStore struct {
	store.Store
	isDown func(value []byte) bool // given what is written, or nil for a read
}

var errDown = errors.New("the store is down")

func (s *faultyStore) Get(ctx context.Context, key string) ([]byte, error) {
	if s.isDown(nil) {
		return nil, errDown
	}
	return s.Store.Get(ctx, key)
}

func (s *faultyStore) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	if s.isDown(value) {
		return errDown
	}
	return s.Store.Swap(ctx, key, old, value, ttl)
}

func TestNodesOrderOnceAndRenewOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		authority := acmetest.Start(t)
		a, b := newNode(t, authority, open()), newNode(t, authority, open())
		authority.Forward(a.port80, b.port80)
		stepTogether := func() {
			var steps sync.WaitGroup
			steps.Go(func() { a.step(t.Context()) })
			steps.Go(func() { b.step(t.Context()) })
			steps.Wait()
			a.step(t.Context())
			b.step(t.Context())
			if a.serial() == "" || a.serial() != b.serial() {
				t.Fatalf("the nodes serve %q and %q:\n%s%s", a.serial(), b.serial(), &a.logged, &b.logged)
			}
		}
		stepTogether()
		first := a.serial()
		a.stepAt(t, 59*day)
		expectOrders(t, authority, 1)

		// Pebble's clock cannot be moved, so the nodes' clock returns to it once they have ordered.
		a.now = func() time.Time {
			if authority.Orders.Load() > 1 {
				return time.Now()
			}
			return time.Now().Add(61 * day)
		}
		b.now = a.now
		stepTogether()
		expectOrders(t, authority, 2)
		if a.serial() == first {
			t.Error("the old certificate is still served")
		}
		a.expectLogged(t, "level=ERROR", 0)
		b.expectLogged(t, "level=ERROR", 0)
	})
}

func TestAFailingStoreCostsNoCertificateAndNoOrder(t *testing.T) {
	authority := acmetest.Start(t)
	st := &faultyStore{Store: storetest.Embedded(t)}
	n := newNode(t, authority, st)
	authority.Forward(n.port80)

	st.isDown = func([]byte) bool { return true }
	n.stepAt(t, 0)
	expectOrders(t, authority, 0)

	st.isDown = func(value []byte) bool { return strings.Contains(string(value), "BEGIN CERTIFICATE") }
	n.stepAt(t, 0)
	issued := n.serial()

	st.isDown = func([]byte) bool { return true }
	n.stepAt(t, 61*day)
	n.expectLogged(t, "cannot check the certificate", 1)
	if issued == "" || n.serial() != issued {
		t.Fatalf("%q was issued, and %q is served", issued, n.serial())
	}

	st.isDown = func([]byte) bool { return false }
	for _, backing := range []store.Store{st.Store, storetest.Embedded(t)} { // back, and then emptied
		st.Store = backing
		n.stepAt(t, 0)
		other := newNode(t, authority, backing)
		other.stepAt(t, 0)
		if other.serial() != issued {
			t.Errorf("another node serves %q, want %q", other.serial(), issued)
		}
	}
	expectOrders(t, authority, 1)
}

func TestAFailureNamesItsLikelyCause(t *testing.T) {
	for cause, arrange := range map[string]func(*acmetest.Authority, *Config){
		"DNS has no usable address for other.example": func(_ *acmetest.Authority, c *Config) { c.Domain = "other.example" },
		"port 80 of race.example cannot be reached":   func(a *acmetest.Authority, _ *Config) { a.ClosePort() },
		"another server answers on port 80":           func(a *acmetest.Authority, _ *Config) { a.Forward() },
		"rate limit is reached":                       func(a *acmetest.Authority, _ *Config) { a.RateLimit.Store(new("too many")) },
		"give its root with --acme-root":              func(_ *acmetest.Authority, c *Config) { c.Roots = nil },
	} {
		t.Run(cause, func(t *testing.T) {
			authority := acmetest.Start(t)
			n := newNode(t, authority, storetest.Embedded(t), func(c *Config) { arrange(authority, c) })
			n.stepAt(t, 0)
			n.stepAt(t, time.Minute)
			n.expectLogged(t, cause, 1)
			n.expectLogged(t, "asking for a certificate", 1)
		})
	}
}

func TestARateLimitIsWaitedOutEvenAcrossARestart(t *testing.T) {
	authority := acmetest.Start(t)
	st := storetest.Embedded(t)
	ends := time.Now().Add(30 * time.Hour).UTC().Format(time.DateTime)
	authority.RateLimit.Store(new("too many certificates (5) already issued for this exact set of identifiers, retry after " + ends + " UTC: see the docs"))
	newNode(t, authority, st).stepAt(t, 0)

	authority.RateLimit.Store(nil)
	restarted := newNode(t, authority, st)
	authority.Forward(restarted.port80)
	restarted.stepAt(t, 29*time.Hour)
	expectOrders(t, authority, 1)
	restarted.expectLogged(t, ends, 1)

	restarted.stepAt(t, 31*time.Hour)
	if restarted.serial() == "" {
		t.Errorf("no certificate after the limit:\n%s", &restarted.logged)
	}
}

func TestTheOrderOfANodeThatDiedIsTakenOver(t *testing.T) {
	authority := acmetest.Start(t)
	n := newNode(t, authority, storetest.Embedded(t))
	authority.Forward(n.port80)
	claimed := record{Attempt: attempt{At: n.now(), RetryAt: n.now().Add(claimTime)}}
	if _, err := n.save(t.Context(), claimed); err != nil {
		t.Fatal(err)
	}
	n.stepAt(t, 0)
	n.stepAt(t, time.Minute)
	expectOrders(t, authority, 0)
	n.expectLogged(t, "waiting for the order", 1)
	n.stepAt(t, claimTime)
	n.expectLogged(t, "serving a certificate", 1)
}

func TestAWrongClockDoesNotOrderAgainAndAgain(t *testing.T) {
	authority := acmetest.Start(t)
	n := newNode(t, authority, storetest.Embedded(t))
	authority.Forward(n.port80)
	n.stepAt(t, 365*day)
	n.stepAt(t, 365*day)
	expectOrders(t, authority, 1)
	n.expectLogged(t, "clock is probably wrong", 1)
}

func TestRetriesStayWithinFiveFailuresAnHour(t *testing.T) {
	for _, c := range []struct {
		alwaysRestarting bool
		wantInADay       int
	}{{false, 11}, {true, 122}} {
		var last attempt
		var tries int
		began := time.Now()
		for elapsed := time.Duration(0); elapsed < day; elapsed += time.Minute {
			if last.allowsRetry(began.Add(elapsed), c.alwaysRestarting) {
				last = last.failed(began.Add(elapsed), acmetest.Domain, errDown)
				tries++
			}
			if allowed := 5 + int(elapsed/(12*time.Minute)); tries > allowed {
				t.Fatalf("%+v: %d tries after %s", c, tries, elapsed)
			}
		}
		if tries != c.wantInADay {
			t.Errorf("%+v: %d tries", c, tries)
		}
	}
}
