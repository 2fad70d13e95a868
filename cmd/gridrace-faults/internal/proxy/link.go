package proxy

import (
	"net"
	"sync"
	"sync/atomic"
)

// Link is one connection through a Proxy.
type Link struct {
	Upstream string

	client, server net.Conn
	tap            Tap
	silent         atomic.Bool
	up, down       atomic.Int64
}

// Cut resets both ends.
func (l *Link) Cut() {
	for _, end := range []net.Conn{l.client, l.server} {
		_ = end.(*net.TCPConn).SetLinger(0) // fails only if it is closed already
		end.Close()
	}
}

// Silence leaves the link half-open: from now on nothing passes in either direction, not even a close.
func (l *Link) Silence() { l.silent.Store(true) }

// Silent reports whether the link has been silenced.
func (l *Link) Silent() bool { return l.silent.Load() }

// Traffic counts the bytes that the client and the server have sent.
func (l *Link) Traffic() (up, down int64) { return l.up.Load(), l.down.Load() }

func (l *Link) run() {
	var upward sync.WaitGroup
	defer upward.Wait()
	upward.Go(func() {
		l.forward(l.client, l.server, &l.up, func(chunk []byte) []byte {
			l.tap.Up(chunk)
			return chunk
		})
	})
	l.forward(l.server, l.client, &l.down, func(chunk []byte) []byte { return l.tap.Down(chunk) })
}

// forward copies one direction of the link until its source ends. A silenced link is still read, so that
// the sender does not block.
func (l *Link) forward(from, to net.Conn, count *atomic.Int64, tap func([]byte) []byte) {
	buffer := make([]byte, 16<<10)
	for {
		n, err := from.Read(buffer)
		count.Add(int64(n))
		chunk := buffer[:n]
		if l.tap != nil && n > 0 {
			chunk = tap(chunk)
		}
		if l.Silent() {
			if err != nil {
				return
			}
			continue
		}
		if len(chunk) > 0 {
			_, _ = to.Write(chunk) // if that end is gone, the other direction's read fails
		}
		if err != nil {
			to.Close()
			return
		}
	}
}
