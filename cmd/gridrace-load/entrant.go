package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/server/wire"
)

// entrant does what an event's page does: it holds the event's socket, and goes to the heat that this names.
// It decodes as little as it can, since a thousand entrants share one core.
type entrant struct {
	event *eventLoad
	share float64 // how slow they are, from 0 to 1
	api   client.Client
	id    string

	// Only the reader of the event's socket uses these.
	entered bool
	room    string
	played  int // rounds
}

func (en *entrant) join(anonymous client.Client) error {
	e := en.event
	api, identity, err := anonymous.NewPlayer(e.ctx, "")
	if err != nil {
		return err
	}
	en.api = api
	en.id = identity.ID
	ws, err := api.DialEvent(e.ctx, e.code)
	if err != nil {
		return err
	}
	e.start(func() error { return e.readAll(ws, en.onEventMessage) })
	return api.Do(e.ctx, http.MethodPost, e.path()+"/join", nil, nil)
}

// onEventMessage reads only "you", which is an event's last field and has the entrant's row of the standings.
func (en *entrant) onEventMessage(data []byte, now time.Time) error {
	if client.TypeOf(data) != "event" {
		return nil
	}
	const field = `,"you":`
	at := bytes.LastIndex(data, []byte(field))
	if at < 0 {
		return errors.New(`an event has no "you"`)
	}
	var you wire.EventYou
	if err := json.Unmarshal(data[at+len(field):len(data)-1], &you); err != nil {
		return err
	}
	e := en.event
	if you.Entered && !en.entered {
		en.entered = true
		e.entered.Add(1)
	}
	if you.Standing != nil && len(you.Standing.Results) > en.played {
		e.rounds[en.played].standings.add(now)
		en.played++
	}
	if you.Room != "" && you.Room != en.room {
		en.room = you.Room
		seat := &heatSeat{entrant: en, round: e.rounds[en.played], room: you.Room}
		e.start(seat.take)
	}
	return nil
}

// start runs a part of an entrant in the background. Its failure ends the case.
func (e *eventLoad) start(work func() error) {
	e.running.Go(func() {
		if err := work(); err != nil {
			e.fail(err)
		}
	})
}

// errDone is how a handler of messages closes its socket.
var errDone = errors.New("done with the socket")

// readAll passes a socket's messages to handle, which must not keep them, until that fails or the case ends.
func (e *eventLoad) readAll(ws *websocket.Conn, handle func(data []byte, now time.Time) error) error {
	defer ws.CloseNow() //nolint:errcheck // nothing more is wanted from it
	detach := context.AfterFunc(e.ctx, func() { _ = ws.CloseNow() })
	defer detach()
	var buffer bytes.Buffer
	for {
		buffer.Reset()
		_, reader, err := ws.Reader(context.Background())
		if err == nil {
			_, err = buffer.ReadFrom(reader)
		}
		if err != nil {
			return fmt.Errorf("a socket was lost: %w", err)
		}
		e.received.Add(int64(buffer.Len()))
		if err := handle(buffer.Bytes(), time.Now()); errors.Is(err, errDone) {
			return nil
		} else if err != nil {
			return err
		}
	}
}
