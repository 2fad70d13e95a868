package main

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/server/wire"
)

// relay is the baseline: it acknowledges a move and tells the rival, and checks and stores nothing.
// Each socket has an outbox and a write timeout, the least that a server needs against slow readers.
type relay struct {
	mu    sync.RWMutex
	rooms map[string][]chan []byte
}

func serveRelay(ctx context.Context, address string) error {
	mux := http.NewServeMux()
	mux.Handle("/api/rooms/{code}/ws", &relay{rooms: map[string][]chan []byte{}})
	mux.HandleFunc("/readyz", func(http.ResponseWriter, *http.Request) {})
	server := &http.Server{Addr: address, Handler: mux, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	return server.ListenAndServe()
}

func (x *relay) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ws, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	code := r.PathValue("code")
	id := r.Header.Get("Authorization")[len("Bearer "):]
	outbox := make(chan []byte, 16)
	x.mu.Lock()
	x.rooms[code] = append(x.rooms[code], outbox)
	x.mu.Unlock()
	defer func() {
		x.mu.Lock()
		defer x.mu.Unlock()
		x.rooms[code] = slices.DeleteFunc(x.rooms[code], func(other chan []byte) bool { return other == outbox })
		close(outbox)
	}()
	go writeAll(ws, outbox)
	for {
		var move wire.Command
		if _, data, err := ws.Read(context.Background()); err != nil || json.Unmarshal(data, &move) != nil {
			return
		}
		ack, _ := json.Marshal(wire.Ack{Type: "ack", N: move.N})
		progress, _ := json.Marshal(wire.Progress{Type: "progress", Players: []wire.Lane{{ID: id, Progress: float64(move.N)}}})
		x.mu.RLock()
		for _, other := range x.rooms[code] {
			message := progress
			if other == outbox {
				message = ack
			}
			select {
			case other <- message:
			default: // the load reports the loss
			}
		}
		x.mu.RUnlock()
	}
}

func writeAll(ws *websocket.Conn, outbox chan []byte) {
	defer func() { _ = ws.CloseNow() }()
	for message := range outbox {
		ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		err := ws.Write(ctx, websocket.MessageText, message)
		cancel()
		if err != nil {
			return
		}
	}
}
