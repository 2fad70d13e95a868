package server

import (
	"context"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

// delayingProxy is a listener whose connections take half a round trip each way. It uses pipes, so
// that the test runs on synctest's clock and measures the server, not the machine.
type delayingProxy chan net.Conn

func (p delayingProxy) Accept() (net.Conn, error) {
	if conn, ok := <-p; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p delayingProxy) Close() error   { close(p); return nil }
func (p delayingProxy) Addr() net.Addr { return &net.UnixAddr{} }

func (p delayingProxy) client(roundTrip time.Duration) *http.Client {
	return &http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
		client, near := net.Pipe()
		far, server := net.Pipe()
		go forward(near, far, roundTrip/2)
		go forward(far, near, roundTrip/2)
		p <- server
		return client, nil
	}}}
}

func forward(from, to net.Conn, delay time.Duration) {
	type packet struct {
		data []byte
		due  time.Time
	}
	inFlight := make(chan packet, 10_000)
	defer close(inFlight)
	go func() {
		defer to.Close()
		for p := range inFlight {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data)
		}
	}()
	for {
		data := make([]byte, 4096)
		n, err := from.Read(data)
		if err != nil {
			return
		}
		inFlight <- packet{data[:n], time.Now().Add(delay)}
	}
}

// simulated runs a server in a synctest bubble, and returns a way to make its players.
func simulated(t *testing.T) (player func(name string, roundTrip time.Duration) *user) {
	t.Cleanup(func() { time.Sleep(time.Minute) }) // for what is still in flight
	s, proxy := must(New(t.Context(), storetest.Embedded(t), Options{})), make(delayingProxy)
	web := s.HTTPServer()
	go web.Serve(proxy) //nolint:errcheck // it ends with the test
	t.Cleanup(func() {
		s.Close()
		web.Close()
	})
	return func(name string, roundTrip time.Duration) *user {
		u := stranger(t, "http://gridrace.test")
		u.client = proxy.client(roundTrip)
		return u.signUp(name)
	}
}

func TestALongBacklogIsPacedAndNotLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := simulated(t)("Ann", 0)
		ann := u.join(u.createRoom(shikaku))
		const backlog = 500 + 40*50 // the burst and 40 s more, which is longer than a ping and its timeout
		burst, began := make(chan bool), time.Now()
		go func() {
			defer close(burst)
			for range backlog {
				ann.send(wire.Command{Type: "ping"})
			}
		}()
		for range backlog {
			ann.expect("pong", nil)
		}
		<-burst
		if time.Since(began) < 39*time.Second {
			t.Errorf("it took only %v", time.Since(began))
		}
	})
}

func TestEqualSolvesTieOverASlowAndAFastConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player := simulated(t)
		near, far := player("Near", 0), player("Far", 200*time.Millisecond)
		code := near.createRoom(shikaku)
		tabs := []*tab{near.join(code), far.join(code)}
		tabs[0].send(wire.Command{Type: "start"})

		done := make(chan bool)
		for _, c := range tabs {
			go func() {
				defer func() { done <- true }()
				c.await("racing")
				time.Sleep(5 * time.Second) // from when each saw the puzzle
				for i, move := range c.solution().Moves() {
					c.send(moveMessage(i+1, move))
				}
				c.await("finished")
			}()
		}
		<-done
		<-done
		for _, p := range tabs[0].state.Players {
			if p.Ms < 4975 || p.Ms > 5025 {
				t.Errorf("%s solved it in 5000 ms, and was given %d", p.Name, p.Ms)
			}
		}
	})
}
