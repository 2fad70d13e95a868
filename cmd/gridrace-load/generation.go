package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

// generation measures races beside a guest who starts one race after another on a kind's largest expert
// puzzle. The guest never pauses, so the stock is always out and the generator always running.
func (b *bench) generation(ctx context.Context) error {
	b.heading("server", "generating", "racers' "+ackColumn, "races set up", "wait for one, ms")
	players := max(2, b.players/20*2)
	measure := func(generating string, guest func(context.Context, *workload, *latencies) error) error {
		return b.onEachStore(ctx, func(w *workload) error {
			if err := w.seat(players, 2); err != nil {
				return err
			}
			var waits latencies
			var guests errgroup.Group
			measuring, stop := context.WithCancel(w.ctx)
			guests.Go(func() error { return guest(measuring, w, &waits) })
			err := w.drive("generation", time.Second, warmUp, b.window)
			stop()
			err = errors.Join(err, guests.Wait())
			if err == nil {
				b.row(w.deployment.target, generating, &w.acks, waits.count(), &waits)
			}
			return err
		})
	}
	if err := measure("nothing", func(context.Context, *workload, *latencies) error { return nil }); err != nil {
		return err
	}
	for _, kind := range kinds.All() {
		info := kind.Info()
		settings := wire.Settings{Kind: info.Name, Size: info.MaxSize, Difficulty: string(game.Expert)}
		err := measure(fmt.Sprintf("%s %d×%[2]d", info.Name, info.MaxSize), func(measuring context.Context, w *workload, waits *latencies) error {
			for measuring.Err() == nil {
				wait, err := w.setUpRace(settings)
				if err != nil {
					return err
				}
				waits.add(wait)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// setUpRace has a new guest make a room with a bot, and returns how long they waited from then until the countdown.
func (w *workload) setUpRace(settings wire.Settings) (time.Duration, error) {
	api, _, err := w.newClient(0).NewPlayer(w.ctx, "")
	if err != nil {
		return 0, err
	}
	began := time.Now()
	code, err := api.CreateRoom(w.ctx, wire.NewRoom{Settings: settings})
	if err != nil {
		return 0, err
	}
	s, err := dialSolo(w.ctx, api, code, false)
	if err != nil {
		return 0, err
	}
	defer s.close()
	if err := s.ws.Write(w.ctx, websocket.MessageText, []byte(`{"type":"bot","strength":1}`)); err != nil {
		return 0, err
	}
	_, err = s.command(w.ctx, "start", "countdown")
	return time.Since(began), err
}
