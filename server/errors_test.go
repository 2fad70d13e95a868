package server

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/logtest"
	"github.com/gridrace/gridrace/server/wire"
)

func TestAnErrorCarriesItsReasonAndArguments(t *testing.T) {
	n := embeddedNode(t)
	u := newUser(t, n.url, "Ann")
	for _, c := range []struct{ method, path, body, want string }{
		{"POST", "/api/players", `{"name":"abcdefghijklmnopqrstuvwxy"}`, `bad_name name_too_long {"length":25,"max":24}`},
		{"POST", "/api/rooms", `{"kind":"shikaku","size":"7"}`, `bad_request field_not_integer {"field":"size"}`},
		{"POST", "/api/rooms", `{"kind":"shikaku","bestOf":4}`, `bad_settings bad_series {"bestOf":4}`},
		{"POST", "/api/rooms", `{"puzzle":"2x2:3c"}`, `bad_puzzle no_solution {}`},
		{"GET", "/api/rooms/AAAAAA", ``, `no_room no_room {}`},
		{"GET", "/api/rooms", ``, `bad_method bad_method {"methods":"POST"}`},
		{"POST", "/api/daily/chess", ``, `no_daily no_daily_series {"dailies":"shikaku, shikaku-hard, heyawake, heyawake-nikoli"}`},
	} {
		var e wire.Error
		must(0, json.Unmarshal(u.call(c.method, c.path, c.body).body, &e))
		if got := e.Code + " " + e.Reason + " " + string(e.Args); got != c.want {
			t.Errorf("%s %s %s gave %s, want %s", c.method, c.path, c.body, got, c.want)
		}
	}

	ann, bob := n.meet(t, shikaku)
	n.begin("start", ann, bob)
	r := ann.refused(moveMessage(3, `{"op":"undo"}`), "out_of_order")
	if r.Reason != "out_of_order" || r.Args != `{"expected":1,"n":3}` || r.N != 3 {
		t.Errorf("a move out of order gave %+v", r)
	}
}

func TestAnUnknownErrorIsInternalAndOnlyTheLogHasItsCause(t *testing.T) {
	logged := logtest.Capture(t)
	s := panicking{storetest.Embedded(t), make(chan struct{}, 1)}
	ann := newUser(t, startNode(t, s, Options{}).url, "Ann")

	must(0, s.Swap(t.Context(), "replay:X", nil, []byte("garbage"), 0))
	ann.fails("GET", "/api/replays/X", nil, 500, "internal", "its log has the cause")
	s.armed <- struct{}{}
	ann.fails("POST", "/api/session", nil, 500, "internal", "its log has the cause")

	if log := logged(); !strings.Contains(log, `replay:X\" is damaged`) || !strings.Contains(log, "panic: a bug") {
		t.Error("the log lacks a cause")
	}
	if told := strings.Join(ann.received, ""); strings.Contains(told, "damaged") || strings.Contains(told, "a bug") {
		t.Errorf("the client was told %s", told)
	}
}
