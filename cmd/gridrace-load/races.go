package main

import (
	"context"
	"hash/crc32"
	"time"
)

const (
	raceMoves    = 60 // of each player
	shortestRace = 15 // moves; about what a puzzle takes
)

// races has every race end, be settled and be followed by a rematch on a puzzle that the server generates.
// Its costs a move and a race are the same total, divided by the moves and by the races.
func (b *bench) races(ctx context.Context) error {
	b.heading("server", "kind", "players", "moves/s", "races/s", ackColumn,
		"a rematch waits, ms", "rooms left waiting", "rematches refused",
		"CPU, µs a move", "Redis, µs a move", "Redis commands a move",
		"CPU, ms a race", "Redis, ms a race", "Redis commands a race")
	return b.onEachStoreAndKind(ctx, func(w *workload) error {
		w.rematch = true
		w.raceLength = staggeredLength
		if err := w.seat(b.players, 2); err != nil {
			return err
		}
		if err := w.advance(shortestRace - 1); err != nil {
			return err
		}
		return b.repeat(w.labels(b.players), func(int) ([]figure, error) {
			w.beginRun()
			err := w.drive("races", time.Second, warmUp, b.window)
			return w.raceFigures(), err
		})
	})
}

// staggeredLength makes the first races differ in length, so that they end at the steady rate from the start.
func staggeredLength(code string, race int) int {
	if race > 1 {
		return raceMoves
	}
	return shortestRace + int(crc32.ChecksumIEEE([]byte(code))%raceMoves)
}

func (w *workload) raceFigures() []figure {
	races := float64(w.finished.Load())
	var cpuPerRace figure
	if races > 0 {
		cpuPerRace = amount(w.spent.nodes / races / 1000)
	}
	return []figure{
		w.rate(),
		amount(races / w.driven.Seconds()),
		w.acks.figure(),
		w.rematchWaits.figure(),
		whole(float64(w.awaitingPuzzles.Load())),
		whole(float64(w.refused.Load())),
		amount(w.cpuPerMove()),
		byShard(w.spent.redis, w.moves()),
		byShard(w.spent.commands, w.moves()),
		cpuPerRace,
		byShard(w.spent.redis, races*1000),
		byShard(w.spent.commands, races),
	}
}

// askForRematch is for a host whose race has just finished. The caller holds p.mu.
func (p *player) askForRematch(now time.Time) error {
	if p.workload.measures(now) {
		p.workload.finished.Add(1)
	}
	p.askedAt = now
	p.workload.awaitingPuzzles.Add(1)
	return p.write([]byte(`{"type":"rematch"}`))
}

// onRematch counts a wait in the window in which it ends, since it can be longer than a window. The caller holds p.mu.
func (p *player) onRematch(now time.Time) {
	if p.workload.measures(now) {
		p.workload.rematchWaits.add(now.Sub(p.askedAt))
	}
	p.askedAt = time.Time{}
	p.workload.awaitingPuzzles.Add(-1)
}

// retryRematch asks again, as a person would, if the server gave up on making the puzzle in time.
func (p *player) retryRematch(refusal error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.askedAt.IsZero() {
		return refusal
	}
	p.workload.refused.Add(1)
	return p.write([]byte(`{"type":"rematch"}`))
}
