package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/game"
)

// slowReader has players ask for the largest acks that there are, and leave them waiting.
func (b *bench) slowReader(ctx context.Context) error {
	const (
		rectangles = 32
		unread     = 250 // moves
		delay      = 3 * time.Second
	)
	play := stackedRectangles(game.MaxSide)
	b.heading("server", "players", "largest ack, KiB", "players dropped", "node before, MiB", "node's peak, MiB")
	return b.onEachStore(ctx, func(w *workload) error {
		usage := watchMemory(w.ctx, w.deployment.nodes[0])
		solos, err := w.startSolos(b.scale, play.puzzle)
		if err != nil {
			return err
		}
		err = forEach(w.ctx, len(solos), len(solos), func(i int) error {
			s := solos[i]
			for n := range rectangles {
				if err := s.play(w.ctx, play.move(n)); err != nil {
					return err
				}
			}
			// From here the server may drop the socket for reading slowly. That is counted below, and is no failure.
			for range unread {
				_ = s.send(w.ctx, `{"op":"draw","rect":[49,49,1,1]}`)
			}
			_ = sleep(w.ctx, delay)
			err := s.awaitAcks(w.ctx)
			if _, refused := errors.AsType[*client.Error](err); refused {
				return err
			}
			return nil
		})
		if err != nil {
			return err
		}
		largest, dropped := 0, 0
		for _, s := range solos {
			largest = max(largest, s.largestAck)
			if s.acked < s.sent {
				dropped++
			}
		}
		b.row(w.deployment.target, len(solos), formatFigure(float64(largest)/1024, 0), dropped, formatMiB(usage.before), formatMiB(usage.peak()))
		return nil
	})
}

// history has players fill a race with costly play, each way on a new node, and then reads one's replay.
func (b *bench) history(ctx context.Context) error {
	b.heading("server", "play", "players", "moves each", "largest ack, KiB", "CPU, ms a move", "growth in play, MiB", "with the replay, MiB", "replay, s")
	for _, play := range costlyPlays() {
		if err := b.onEachStore(ctx, func(w *workload) error { return w.measureHistory(play) }); err != nil {
			return err
		}
	}
	return nil
}

func (w *workload) measureHistory(play costlyPlay) error {
	d := w.deployment
	usage := watchMemory(w.ctx, d.nodes[0])
	solos, err := w.startSolos(d.scale, play.puzzle)
	if err != nil {
		return err
	}
	cpuBefore := cpuTime(d.nodes...)
	// The time limit keeps the case short on a server that is slow at it.
	stopAt := time.Now().Add(3 * d.window * time.Duration(d.scale))
	err = forEach(w.ctx, len(solos), len(solos), func(i int) error { return solos[i].playUntilFull(w.ctx, play, stopAt) })
	if err != nil {
		return err
	}
	cpu := cpuTime(d.nodes...) - cpuBefore
	peakInPlay := usage.peak()

	moves, largest, replay := 0, 0, ""
	for _, s := range solos {
		moves += s.acked
		largest = max(largest, s.largestAck)
		finished, err := s.command(w.ctx, "giveup", "finished")
		if err != nil {
			return err
		}
		replay = finished.Replay
	}
	began := time.Now()
	if err := w.awaitReplay(replay); err != nil {
		return err
	}
	took := time.Since(began)
	d.row(d.target, play.name, len(solos), moves/len(solos), formatFigure(float64(largest)/1024, 0), formatMillis(cpu, moves),
		formatMiB(peakInPlay-usage.before), formatMiB(usage.peak()-usage.before), fmt.Sprintf("%.2f", took.Seconds()))
	return nil
}

// playUntilFull makes moves until the race has room for no more of them, or it is time to stop.
func (s *solo) playUntilFull(ctx context.Context, play costlyPlay, stopAt time.Time) error {
	for s.sent < maxMoves && time.Now().Before(stopAt) {
		err := s.play(ctx, play.move(s.sent))
		if refusal, ok := errors.AsType[*client.Error](err); ok && refusal.Code == "too_many_moves" {
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// awaitReplay reads a replay. It asks again while there is none, since a race is settled after its finish.
func (w *workload) awaitReplay(id string) error {
	giveUp := time.Now().Add(waitTimeout)
	for {
		err := w.newClient(0).Do(w.ctx, http.MethodGet, "/api/replays/"+id, nil, nil)
		refusal, refused := errors.AsType[*client.Error](err)
		if !refused || refusal.Code != "no_replay" || time.Now().After(giveUp) {
			return err
		}
		if err := sleep(w.ctx, 20*time.Millisecond); err != nil {
			return err
		}
	}
}
