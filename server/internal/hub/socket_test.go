package hub

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/logtest"
	"github.com/gridrace/gridrace/server/internal/metrics"
	"github.com/gridrace/gridrace/server/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// socketPair connects a client to a bare socket whose reader runs until the connection ends.
func socketPair(t *testing.T) (client *websocket.Conn, sock *socket) {
	opened, ended := make(chan *socket), make(chan struct{})
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := New(Config{Metrics: metrics.New(), Stopping: context.Background(), Now: time.Now})
		s, err := h.accept(w, r, rooms.Bearer{})
		if err != nil {
			panic(err)
		}
		opened <- s
		_, _, _ = s.ws.Read(context.Background())
		s.close()
		close(ended)
	}))
	client, _, err := websocket.Dial(t.Context(), web.URL, nil) //nolint:bodyclose // Dial does
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = client.CloseNow()
		<-ended
		web.Close()
	})
	return client, <-opened
}

func TestAPeerThatDoesNotReadIsDroppedWithoutBlockingTheSender(t *testing.T) {
	_, sock := socketPair(t)
	for range 40 { // far fewer messages than an outbox takes
		sock.reply(strings.Repeat("x", 1<<20))
	}
	if reason := context.Cause(sock.ctx); !errors.Is(reason, errSlowReader) {
		t.Fatalf("dropped for %v", reason)
	}
}

func TestAClientThatReadsLateHasItsCommandsWaitAndIsNotDropped(t *testing.T) {
	for _, size := range []int{10, 60 << 10} {
		synctest.Test(t, func(t *testing.T) {
			client, sock, _ := pipedSocket(t, true)
			client.SetReadLimit(-1)
			const commands = 1000
			var handled atomic.Int64
			go func() {
				for range commands {
					sock.awaitReader()
					handled.Add(1)
					sock.reply(strings.Repeat("x", size))
				}
			}()
			time.Sleep(3 * time.Second)
			if n := int(handled.Load()); n > maxReplies.Messages || (n-1)*size > maxReplies.Bytes {
				t.Errorf("%d answers of %d bytes are waiting", n, size)
			}
			for range commands {
				if _, _, err := client.Read(t.Context()); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestALargeStateArrivesWhole(t *testing.T) {
	client, sock := socketPair(t)
	client.SetReadLimit(-1)
	host := strings.Repeat("x", 10*maxJoinedMessage)
	sock.Send(&rooms.Update{State: &rooms.Snapshot{View: race.View{Host: host}, Viewer: "ann"}})
	sock.reply(wire.Pong{Type: "pong"})
	var state wire.State
	var pong wire.Pong
	err := errors.Join(wsjson.Read(t.Context(), client, &state), wsjson.Read(t.Context(), client, &pong))
	if err != nil || state.Host != host || state.You.ID != "ann" || pong.Type != "pong" {
		t.Errorf("got %v, a host of %d bytes, %+v and %+v", err, len(state.Host), state.You, pong)
	}
}

func TestAPanicInEncodingClosesOnlyThatSocket(t *testing.T) {
	logtest.Capture(t)
	client, sock := socketPair(t)
	sock.Send(&rooms.Update{Ack: &rooms.Ack{}}) // which has no board
	if _, _, err := client.Read(t.Context()); websocket.CloseStatus(err) != wire.CloseRoomGone {
		t.Fatalf("the socket ended with %v", err)
	}
}

func TestOnlyAnOutageClosesASocketAsOne(t *testing.T) {
	logtest.Capture(t)
	closed := storetest.Embedded(t)
	_ = closed.Close()
	_, outage := failure.MarkStoreErrors(closed).Get(t.Context(), "key")
	for why, want := range map[error]string{
		rooms.ErrLeft:       "4000 you left the room",
		rooms.ErrResync:     "1012 the room has changed; connect again",
		failure.ErrStopping: "1012 the server is stopping; connect again",
		errSlowReader:       "1013 you are reading too slowly",
		outage:              "1013 store_unavailable: the store is unavailable",
		errors.New("a bug"): "1011 something went wrong in the server; its log has the cause",
	} {
		if code, text := closeFrame(why); fmt.Sprintf("%d %s", code, text) != want {
			t.Errorf("%v closes with %d %s, want %s", why, code, text, want)
		}
	}
}
