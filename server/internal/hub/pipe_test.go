package hub

import (
	"context"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/rooms"
)

// pipeListener accepts one connection that is in memory.
type pipeListener struct {
	net.Listener
	conns chan net.Conn
}

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, ok := <-l.conns; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (pipeListener) Close() error { return nil }

// pipedSocket is socketPair for a synctest bubble. The connection has no buffer, so a write waits until the
// client reads.
func pipedSocket(t *testing.T, answersPings bool) (client *websocket.Conn, sock *socket, ended chan struct{}) {
	near, far := net.Pipe()
	listener := pipeListener{conns: make(chan net.Conn, 1)}
	listener.conns <- far
	close(listener.conns)
	opened, ended := make(chan *socket, 1), make(chan struct{})
	_ = http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s, err := New(Config{Stopping: context.Background(), Now: time.Now}).accept(w, r, rooms.Bearer{})
		if err != nil {
			panic(err)
		}
		opened <- s
		_, _, _ = s.ws.Read(context.Background())
		s.close()
		close(ended)
	}))
	dial := func(context.Context, string, string) (net.Conn, error) { return near, nil }
	client, _, err := websocket.Dial(t.Context(), "ws://pipe", &websocket.DialOptions{ //nolint:bodyclose // Dial does
		HTTPClient:     &http.Client{Transport: &http.Transport{DialContext: dial}},
		OnPingReceived: func(context.Context, []byte) bool { return answersPings },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = client.CloseNow()
		<-ended
		time.Sleep(time.Second) // for the idle writers to end
	})
	return client, <-opened, ended
}
