package server_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"

	"github.com/gridrace/gridrace/rooms/store/boltstore"
	"github.com/gridrace/gridrace/server"
	"github.com/gridrace/gridrace/server/wire"
)

// A Server is an http.Handler, so it can be served by any program.
func Example() {
	dir, err := os.MkdirTemp("", "gridrace")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	store, err := boltstore.Open(dir)
	if err != nil {
		log.Panic(err)
	}
	defer store.Close()
	gridrace, err := server.New(context.Background(), store, server.Options{})
	if err != nil {
		log.Panic(err)
	}
	defer gridrace.Close()

	reply := httptest.NewRecorder()
	gridrace.ServeHTTP(reply, httptest.NewRequest(http.MethodPost, "/api/players", strings.NewReader(`{"name":"Ann"}`)))
	var session wire.Session
	if err := json.NewDecoder(reply.Body).Decode(&session); err != nil {
		log.Panic(err)
	}
	fmt.Println(reply.Code, session.Player.Name)
	// Output: 200 Ann
}
