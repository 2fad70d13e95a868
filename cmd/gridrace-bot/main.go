// Gridrace-bot is an example to copy. It declares itself a bot, joins a room by its code, and races there
// through the public protocol until it is stopped. See docs/bots.md.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/server/wire"
)

func main() {
	server := flag.String("server", "http://localhost:8080", "the server's address")
	name := flag.String("name", "Robin", "the bot's name")
	pace := flag.Duration("pace", 1500*time.Millisecond, "the time that each move takes")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: gridrace-bot [--server URL] [--name NAME] [--pace 1.5s] CODE")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, strings.TrimRight(*server, "/"), flag.Arg(0), *name, *pace)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

// run stays in a room until ctx ends or the server sends the bot away.
func run(ctx context.Context, server, code, name string, pace time.Duration) error {
	token, err := signUp(server, name)
	if err != nil {
		return err
	}
	address := server + "/api/rooms/" + url.PathEscape(code) + "/ws"
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + token}}}
	for {
		socket, reply, err := websocket.Dial(ctx, address, options) //nolint:bodyclose // Dial closes it
		if err == nil {
			err = play(ctx, socket, pace)
		} else if reply != nil && reply.StatusCode < 500 {
			return refusal(reply)
		}
		if ctx.Err() != nil {
			return nil
		}
		if websocket.CloseStatus(err) >= wire.CloseLeft { // these codes ask for no reconnect
			return err
		}
		log.Print("reconnecting: ", err)
		time.Sleep(time.Second)
	}
}

// signUp makes a player who is declared a bot.
func signUp(server, name string) (token string, err error) {
	body, err := json.Marshal(wire.NewPlayer{Name: name, Bot: true})
	if err != nil {
		return "", err
	}
	reply, err := http.Post(server+"/api/players", "application/json", bytes.NewReader(body))
	if err != nil {
		return "", err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return "", refusal(reply)
	}
	var session wire.Session
	if err := json.NewDecoder(reply.Body).Decode(&session); err != nil {
		return "", err
	}
	if !session.Player.Bot {
		return "", errors.New("this server is too old to label a bot, so the bot would pass for a person")
	}
	return session.Token, nil
}

func refusal(reply *http.Response) error {
	body, _ := io.ReadAll(reply.Body) // the status says enough without it
	return fmt.Errorf("%s: %s", reply.Status, bytes.TrimSpace(body))
}
