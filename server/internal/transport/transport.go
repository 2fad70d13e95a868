// Package transport is the TCP or TLS connection under a WebSocket. The WebSocket library writes each message
// by itself, and can wait five seconds on a silent peer. A Conn joins messages into one write, and can
// be aborted.
package transport

import (
	"bufio"
	"bytes"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
)

const (
	// bufferSize holds a move. net/http's two buffers would be a third of an idle socket's memory.
	bufferSize = 256
	// maxJoined is how many bytes are joined before they are written.
	maxJoined = 32 << 10
	// subprotocol is for a page that offers its token as another one. A browser needs one of its offers to be chosen.
	subprotocol = "gridrace"
)

// buffers are shared, so that an idle socket holds none.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Conn is safe for concurrent use, but only one goroutine at a time may call WriteTogether.
type Conn struct {
	conn         net.Conn
	writeTimeout time.Duration

	mu      sync.Mutex
	pending *bytes.Buffer // nil outside WriteTogether
}

// Accept upgrades a request, or replies to it and fails. It does not check the origin.
func Accept(w http.ResponseWriter, r *http.Request, writeTimeout time.Duration) (*websocket.Conn, *Conn, error) {
	c := &Conn{writeTimeout: writeTimeout}
	ws, err := websocket.Accept(hijacker{w, c}, r, &websocket.AcceptOptions{InsecureSkipVerify: true, Subprotocols: []string{subprotocol}})
	return ws, c, err
}

// hijacker puts a Conn between the WebSocket library and the network.
type hijacker struct {
	http.ResponseWriter
	conn *Conn
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.conn.conn = conn
	reader := buffered.Reader
	if reader.Buffered() == 0 { // otherwise the peer has already sent something, which must not be lost
		reader = bufio.NewReaderSize(conn, bufferSize)
	}
	return conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.conn, bufferSize)), nil
}

// WriteTogether sends the messages that a function writes to the WebSocket in as few writes as it can.
func (c *Conn) WriteTogether(writeMessages func() error) error {
	c.mu.Lock()
	c.pending = buffers.Get().(*bytes.Buffer)
	c.mu.Unlock()

	err := writeMessages()

	c.mu.Lock()
	defer c.mu.Unlock()
	err = errors.Join(err, c.flush())
	buffers.Put(c.pending)
	c.pending = nil
	return err
}

// Write is for the WebSocket library.
func (c *Conn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pending == nil {
		return c.send(p)
	}
	if len(p) >= maxJoined { // not copied, since a slow peer would keep the copy for seconds
		if err := c.flush(); err != nil {
			return 0, err
		}
		return c.send(p)
	}
	c.pending.Write(p)
	if c.pending.Len() < maxJoined {
		return len(p), nil
	}
	return len(p), c.flush()
}

// Abort closes the connection, which ends any read or write at once.
func (c *Conn) Abort() {
	conn := c.conn
	if secured, ok := conn.(*tls.Conn); ok {
		conn = secured.NetConn() // closing TLS sends an alert, which waits five seconds on a peer that does not read
	}
	_ = conn.Close()
}

func (c *Conn) flush() error {
	defer c.pending.Reset()
	_, err := c.send(c.pending.Bytes())
	return err
}

func (c *Conn) send(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	if err := c.conn.SetWriteDeadline(time.Now().Add(c.writeTimeout)); err != nil {
		return 0, err
	}
	n, err := c.conn.Write(p)
	if err != nil {
		c.Abort() // part of a frame may have gone, so nothing can follow it
	}
	return n, err
}
