package redisstore_test

import (
	"bytes"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// silencingWriter passes on what Redis says, until it has passed on the first answer to a subscription.
type silencingWriter struct {
	io.Writer
	used   *atomic.Bool
	silent bool
}

func (m *silencingWriter) Write(p []byte) (int, error) {
	if m.silent {
		return len(p), nil
	}
	m.silent = bytes.Contains(p, []byte("subscribe")) && !m.used.Swap(true)
	return m.Writer.Write(p)
}

func TestASubscriptionThatFallsSilentIsReplaced(t *testing.T) {
	t.Parallel()
	redis := strings.TrimPrefix(storetest.Redis(t), "redis://")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	var used atomic.Bool
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			if server, err := net.Dial("tcp", redis); err == nil {
				go func() { _, _ = io.Copy(server, client); server.Close() }()
				go func() { _, _ = io.Copy(&silencingWriter{Writer: client, used: &used}, server); client.Close() }()
			}
		}
	}()
	s, err := redisstore.Open(t.Context(), "redis://"+listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	heard := make(chan store.Position, 16)
	defer s.Watch("log", func(at store.Position) { heard <- at })()
	next := func() store.Position {
		t.Helper()
		select {
		case at := <-heard:
			return at
		case <-time.After(3 * time.Minute):
			t.Fatal("the watcher was never woken")
			return store.Position{}
		}
	}
	// The watcher is told to catch up on the connection that then falls silent, and again on its replacement.
	for range 2 {
		if at := next(); at != (store.Position{}) {
			t.Fatalf("heard of %v before any append", at)
		}
	}
	// A stalled machine can have the subscription replaced once more, which loses a notice.
	var head, got store.Position
	for got == (store.Position{}) {
		head, err = s.Append(t.Context(), "log", head, []byte("x"), time.Hour)
		if err != nil {
			t.Fatal(err)
		}
		got = next()
	}
	if _, err := s.Read(t.Context(), "log", got); err != nil {
		t.Errorf("heard of %v, which the log does not hold: %v", got, err)
	}
}
