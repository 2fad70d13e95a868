package hub

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
)

func TestReadingAFrameAllocatesNothing(t *testing.T) {
	const runs, message = 200, `{"type":"move","n":1,"move":{"op":"undo"}}`
	accepted := make(chan *websocket.Conn, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ws, _ := websocket.Accept(w, r, nil) // Dial reports a failure
		accepted <- ws
	}))
	defer server.Close()
	client, _, err := websocket.Dial(t.Context(), server.URL, nil) //nolint:bodyclose // Dial does
	if err != nil {
		t.Fatal(err)
	}
	r := &reader{socket: &socket{ws: <-accepted}}
	t.Cleanup(func() {
		_ = client.CloseNow()
		_ = r.socket.ws.CloseNow()
	})
	for range runs + 1 { // AllocsPerRun warms up with one more
		if err := client.Write(t.Context(), websocket.MessageText, []byte(message)); err != nil {
			t.Fatal(err)
		}
	}
	for range 2 * runs { // under the race detector, a pool drops a quarter of what it is given
		frames.Put(bytes.NewBuffer(make([]byte, 0, 2*bytes.MinRead)))
	}

	allocations := testing.AllocsPerRun(runs, func() {
		err := r.readFrame()
		if err != nil || r.frame.Len() != len(message) {
			t.Fatalf("read %q: %v", r.frame, err)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}
