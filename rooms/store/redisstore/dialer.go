package redisstore

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync"
	"syscall"
	"time"

	"github.com/redis/go-redis/v9"
)

// errReplaced is the error of a connection to a server that is no longer a master.
var errReplaced = errors.New("redis: the server has been replaced as master")

// dialer opens connections to masters, and can cut all those to one server. A hung master closes no
// connection itself, so calls would wait on it for their whole timeout although its successor is ready.
type dialer struct {
	connect func(ctx context.Context, network, addr string) (net.Conn, error)
	open    context.Context // ends when the store is closed

	mu      sync.Mutex
	servers map[string]lifetime // by address
}

// lifetime is shared by a server's connections, which are closed when it ends.
type lifetime struct {
	context.Context
	end context.CancelFunc
}

func newDialer(open context.Context, timeout time.Duration, config *tls.Config) *dialer {
	return &dialer{
		connect: redis.NewDialer(&redis.Options{DialTimeout: timeout, TLSConfig: config}),
		open:    open,
		servers: map[string]lifetime{},
	}
}

func (d *dialer) lifetimeOf(addr string) lifetime {
	d.mu.Lock()
	defer d.mu.Unlock()
	life, ok := d.servers[addr]
	if !ok {
		life.Context, life.end = context.WithCancel(d.open)
		d.servers[addr] = life
	}
	return life
}

// retire cuts the connections to a server. It also refuses new ones for a while, because the calls that
// were queued for that server would dial it next.
func (d *dialer) retire(addr string) {
	d.lifetimeOf(addr).end()
	time.AfterFunc(backgroundTimeout, func() { d.admit(addr) })
}

// admit allows connections to a retired server again.
func (d *dialer) admit(addr string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if life, ok := d.servers[addr]; ok && life.Err() != nil {
		delete(d.servers, addr)
	}
}

func (d *dialer) dial(ctx context.Context, network, addr string) (net.Conn, error) {
	life := d.lifetimeOf(addr)
	if life.Err() != nil {
		return nil, errReplaced
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stopWatching := context.AfterFunc(life, cancel) // a TLS handshake waits for a hung server too
	defer stopWatching()
	plain, err := d.connect(ctx, network, addr)
	if err != nil {
		return nil, life.explain(err)
	}
	conn := &cuttableConn{Conn: plain, life: life}
	conn.stopWatching = context.AfterFunc(life, func() { plain.Close() })
	if socket, ok := plain.(syscall.Conn); ok {
		return cuttableSocket{conn, socket}, nil
	}
	return conn, nil
}

// explain gives errReplaced for an error that the end of the lifetime caused.
func (l lifetime) explain(err error) error {
	if err != nil && l.Err() != nil {
		return errReplaced
	}
	return err
}

// cuttableConn fails with errReplaced once its server is retired.
type cuttableConn struct {
	net.Conn
	life         lifetime
	stopWatching func() bool
}

// cuttableSocket lets go-redis reach the socket, on which it checks that an idle connection is still open.
type cuttableSocket struct {
	*cuttableConn
	syscall.Conn
}

func (c *cuttableConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	return n, c.life.explain(err)
}

func (c *cuttableConn) Write(p []byte) (int, error) {
	n, err := c.Conn.Write(p)
	return n, c.life.explain(err)
}

func (c *cuttableConn) Close() error {
	stillOpen := c.stopWatching()
	if stillOpen {
		return c.Conn.Close()
	}
	return nil // it has been cut, or closed before
}
