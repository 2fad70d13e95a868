package main

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server"
	"github.com/gridrace/gridrace/server/wire"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// site is a real server on loopback. Its clock is manual, so that no test waits for a countdown.
type site struct {
	url     string
	clock   *clock.Manual
	sockets chan net.Conn // as they are opened
}

func startSite(t *testing.T) site {
	s := site{clock: clock.NewManual(time.UnixMilli(1.8e12)), sockets: make(chan net.Conn, 100)}
	options := server.Options{Options: rooms.Options{Clock: s.clock}, NoRateLimits: true}
	gridrace, err := server.New(t.Context(), storetest.Embedded(t), options)
	check(t, err)
	listener := httptest.NewUnstartedServer(gridrace)
	listener.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateHijacked {
			s.sockets <- conn
		}
	}
	listener.Start()
	t.Cleanup(func() {
		gridrace.Close()
		listener.Close()
	})
	s.url = listener.URL
	return s
}

// room has a host who does not race, and the bot.
type room struct {
	site
	t       *testing.T
	ctx     context.Context
	code    string
	host    *websocket.Conn
	stopped chan error // with what run returned
}

func roomWithBot(t *testing.T, settings wire.Settings) room {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	r := room{site: startSite(t), t: t, ctx: ctx, stopped: make(chan error, 1)}
	ann, _, err := client.Client{URL: r.url, HTTP: http.DefaultClient}.NewPlayer(ctx, "Ann")
	check(t, err)
	r.code, err = ann.CreateRoom(ctx, wire.NewRoom{Settings: settings, Organise: true})
	check(t, err)
	r.host, err = ann.Dial(ctx, r.code, false)
	check(t, err)
	t.Cleanup(func() { _ = r.host.CloseNow() })
	<-r.sockets
	go func() { r.stopped <- run(ctx, r.url, r.code, "Robin", 5*time.Millisecond) }()
	r.until(func(s wire.State) bool { return len(s.Players) == 1 })
	return r
}

// until reads the host's socket. A progress message's players are decoded as a state's are.
func (r room) until(done func(wire.State) bool) wire.State {
	r.t.Helper()
	for {
		var state wire.State
		check(r.t, wsjson.Read(r.ctx, r.host, &state))
		if done(state) {
			return state
		}
	}
}

func (r room) begin(command string) {
	check(r.t, wsjson.Write(r.ctx, r.host, wire.Command{Type: command}))
	r.until(func(s wire.State) bool { return s.Phase == "countdown" })
	r.clock.Advance(3 * time.Second)
}

// awaitMoves polls a spectator's first state, since no progress is sent while the clock stands still.
func (r room) awaitMoves(enough func(wire.Player) bool) {
	r.t.Helper()
	for {
		socket, err := client.Client{URL: r.url, HTTP: http.DefaultClient}.Dial(r.ctx, r.code, true)
		check(r.t, err)
		var state wire.State
		check(r.t, wsjson.Read(r.ctx, socket, &state))
		_ = socket.CloseNow()
		<-r.sockets
		if enough(state.Players[0]) {
			return
		}
	}
}

func TestTheBotSolvesEveryKindAndStaysForARematch(t *testing.T) {
	for _, kind := range kinds.All() {
		t.Run(kind.Info().Name, func(t *testing.T) {
			t.Parallel()
			r := roomWithBot(t, wire.Settings{Kind: kind.Info().Name, Size: kind.Info().MinSize})
			for _, command := range []string{"start", "rematch"} {
				r.begin(command)
				bot := r.until(func(s wire.State) bool { return s.Phase == "finished" }).Players[0]
				if bot.Status != "solved" || !bot.Bot {
					t.Fatalf("after a %s, the bot is %+v", command, bot)
				}
			}
		})
	}
}

func TestTheBotSprintsOnAfterAReconnectAndStopsWhenRemoved(t *testing.T) {
	t.Parallel()
	r := roomWithBot(t, wire.Settings{Kind: "shikaku", Sprint: true})
	botSocket := <-r.sockets
	r.begin("start")
	var bot wire.Player
	r.awaitMoves(func(p wire.Player) bool {
		bot = p
		return p.Tally != nil && p.Tally.Score > 0
	})
	check(t, botSocket.Close())
	r.until(func(s wire.State) bool { return s.Type == "state" && s.Players[0].Away })
	back := r.until(func(s wire.State) bool { return s.Type == "state" && !s.Players[0].Away }).Players[0]
	r.awaitMoves(func(p wire.Player) bool { return p.Tally.Score > back.Tally.Score })

	check(t, wsjson.Write(r.ctx, r.host, wire.Command{Type: "remove", Player: bot.ID}))
	if err := <-r.stopped; websocket.CloseStatus(err) != wire.CloseRemoved {
		t.Errorf("the bot stopped with %v", err)
	}
}

func TestTheBotSaysThatACodeIsWrong(t *testing.T) {
	err := run(t.Context(), startSite(t).url, "AAAAAA", "Robin", 0)
	if err == nil || !strings.Contains(err.Error(), "there is no room with that code") {
		t.Errorf("got %v", err)
	}
}

func TestTheBotStaysOffAServerThatWouldNotLabelIt(t *testing.T) {
	firstRelease := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(wire.Session{Token: "token", Player: wire.Identity{ID: "ABC", Name: "Robin"}})
	}))
	defer firstRelease.Close()
	_, err := signUp(firstRelease.URL, "Robin")
	if err == nil {
		t.Error("the bot plays as a person")
	}
}
