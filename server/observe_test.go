package server

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/internal/logtest"
	"github.com/gridrace/gridrace/server/wire"
)

func (n *node) scrape() string {
	w := httptest.NewRecorder()
	n.Private().ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return w.Body.String()
}

// shows waits for samples, since a command is counted after it is answered.
func (n *node) shows(t *testing.T, samples ...string) {
	t.Helper()
	for _, sample := range samples {
		eventually(t, sample, func() bool { return strings.Contains(n.scrape(), "\ngridrace_"+sample+"\n") })
	}
}

func TestMetricsFollowARaceAndHoldNothingThatAClientChose(t *testing.T) {
	s := storetest.Embedded(t)
	n := startNode(t, s, Options{})
	ann, bob := n.meet(t, shikaku)
	n.begin("start", ann, bob)
	ann.play(1, ann.solution().Moves()[:2]...)
	ann.refused(moveMessage(9, `{"op":"undo"}`), "out_of_order")
	ann.refused(wire.Command{Type: "chosen"}, "bad_request")
	ann.call("GET", "/chosen", nil)
	ann.call("CONNECT", "/api/rooms/chosen", nil)
	ann.call("POST", "/api/players", strings.Repeat(" ", httpjson.MaxMessage+1))
	_ = n.store.Swap(t.Context(), "missing", []byte("1"), nil, 0)
	n.shows(t, "sockets 2", "rooms 1", "ready 1", "waiting_matches 0", "move_ack_seconds_count 2",
		`commands_total{outcome="ok",type="move"} 2`, `commands_total{outcome="refused",type="move"} 1`,
		`commands_total{outcome="refused",type="other"} 1`, `refusals_total{limit="too_large"} 1`,
		`http_requests_total{route="/api/rooms/{code}/ws",status="101"} 2`, `http_requests_total{route="/",status="404"} 1`,
		`store_errors_total{op="swap"} 0`, `store_seconds_count{op="rank"} 1`)
	all, manual := n.scrape(), string(must(os.ReadFile("../docs/monitoring.md")))
	if strings.Contains(all, "chosen") || strings.Contains(all, ann.state.Code) || strings.Contains(all, `conflicts_total{op="swap"} 0`) || !strings.Contains(all, "go_goroutines") {
		t.Errorf("the metrics are\n%s", all)
	}
	for _, name := range regexp.MustCompile(`TYPE (gridrace_\w+)`).FindAllStringSubmatch(all, -1) {
		if !strings.Contains(manual, "`"+name[1]+"`") {
			t.Errorf("the docs lack %s", name[1])
		}
	}

	bob.sendUnchecked(strings.Repeat(" ", httpjson.MaxMessage+1))
	bob.closedWith(websocket.StatusMessageTooBig)
	_ = ann.ws.CloseNow()
	n.shows(t, `refusals_total{limit="large_frame"} 1`, "sockets 0", "rooms 0")
	s.Close()
	n.shows(t, "ready 0")
	if strings.Contains(n.scrape(), `store_errors_total{op="swap"} 0`) {
		t.Error("a closed store gave no error")
	}
}

// panicking is a store that, once armed, panics at the next reading of a player.
type panicking struct {
	store.Store
	armed chan struct{}
}

func (s panicking) Get(ctx context.Context, key string) ([]byte, error) {
	if strings.HasPrefix(key, "player:") && len(s.armed) > 0 {
		<-s.armed
		panic("a bug")
	}
	return s.Store.Get(ctx, key)
}

func TestACommandThatPanicsFailsAlone(t *testing.T) {
	logtest.Capture(t)
	s := panicking{storetest.Embedded(t), make(chan struct{}, 1)}
	n := startNode(t, s, Options{})
	ann, bob := n.meet(t, shikaku)
	s.armed <- struct{}{}
	ann.refused(wire.Command{Type: "rename", Name: "Anne"}, "internal")
	n.shows(t, `commands_total{outcome="failed",type="rename"} 1`)
	n.begin("start", ann, bob)
}
