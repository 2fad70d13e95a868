package hub

import (
	"context"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
)

// pipeListener accepts one connection that is in memory, so that a test can run on a simulated clock.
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

// survives reports whether a peer is still connected after an hour.
func survives(t *testing.T, answersPings bool) (alive bool) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		listener := pipeListener{conns: make(chan net.Conn, 1)}
		listener.conns <- far
		close(listener.conns)
		ended := make(chan struct{})
		_ = http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			s, err := New(Config{Stopping: context.Background(), Now: time.Now}).accept(w, r)
			if err != nil {
				panic(err)
			}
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
		client.CloseRead(t.Context())
		select {
		case <-ended:
		case <-time.After(time.Hour):
			alive = true
		}
		_ = client.CloseNow()
		<-ended
		time.Sleep(time.Second) // for the idle writers to end
	})
	return alive
}

func TestAPeerThatAnswersPingsIsKept(t *testing.T) {
	if !survives(t, true) {
		t.Error("it was dropped")
	}
}

func TestASilentPeerIsDropped(t *testing.T) {
	if survives(t, false) {
		t.Error("it is still connected")
	}
}
