// Package proxy is a TCP proxy whose connections can be cut, silenced or rewritten.
package proxy

import (
	"maps"
	"net"
	"slices"
	"sync"
	"sync/atomic"
)

// Tap sees the traffic of one link. Its two methods are called from different goroutines.
type Tap interface {
	// Up sees what the client sent, before the server does.
	Up(chunk []byte)
	// Down returns what the client gets in place of what the server sent.
	Down(chunk []byte) []byte
}

// Proxy passes each connection to the next of its upstreams that accepts it, as a load balancer
// without sticky routing does. It is safe for concurrent use.
type Proxy struct {
	Addr      string
	Upstreams []string
	NewTap    func(*Link) Tap // optional

	nextUpstream atomic.Int64
	workers      sync.WaitGroup

	mu       sync.Mutex
	listener net.Listener     // nil while closed
	links    map[string]*Link // by the client's address
}

// Open starts to accept connections, at first or after Close.
func (p *Proxy) Open() error {
	listener, err := net.Listen("tcp", p.Addr)
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.listener = listener
	p.links = map[string]*Link{}
	p.workers.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			p.workers.Go(func() { p.serve(client) })
		}
	})
	return nil
}

// Close cuts every link and refuses new ones.
func (p *Proxy) Close() {
	p.mu.Lock()
	if p.listener != nil {
		p.listener.Close()
		p.listener = nil
	}
	p.mu.Unlock()
	for _, l := range p.Links() {
		l.Cut()
	}
	p.workers.Wait()
}

// Links lists the open connections.
func (p *Proxy) Links() []*Link {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Collect(maps.Values(p.links))
}

// Link finds a connection by its client's address. It is nil if that has ended.
func (p *Proxy) Link(from string) *Link {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.links[from]
}

func (p *Proxy) serve(client net.Conn) {
	defer client.Close()
	l := &Link{client: client}
	first := int(p.nextUpstream.Add(1))
	for i := 0; i < len(p.Upstreams) && l.server == nil; i++ {
		l.Upstream = p.Upstreams[(first+i)%len(p.Upstreams)]
		l.server, _ = net.Dial("tcp", l.Upstream) // an upstream that is down is skipped
	}
	if l.server == nil {
		return
	}
	defer l.server.Close()
	if p.NewTap != nil {
		l.tap = p.NewTap(l)
	}
	from := client.RemoteAddr().String()
	p.mu.Lock()
	open := p.listener != nil
	if open {
		p.links[from] = l
	}
	p.mu.Unlock()
	if !open {
		return
	}
	l.run()
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.links[from] == l {
		delete(p.links, from)
	}
}
