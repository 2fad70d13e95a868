package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/gridrace/gridrace/rooms/race"
)

const (
	warmUp    = 2 * time.Second
	ackColumn = "ack, ms (p50 / p99 / max)"
)

// forEachKind runs a case with the settings of each kind in turn.
func (b *bench) forEachKind(run func(*bench) error) error {
	for _, kind := range b.kinds {
		one := *b
		one.kind = kind
		if err := run(&one); err != nil {
			return fmt.Errorf("%s: %w", kind, err)
		}
	}
	return nil
}

func (b *bench) onEachStoreAndKind(ctx context.Context, run func(*workload) error) error {
	return b.forEachKind(func(b *bench) error { return b.onEachStore(ctx, run) })
}

// labels are the first cells of a row.
func (w *workload) labels(players int) []any {
	return []any{w.deployment.target, w.deployment.kind, players}
}

// onEachStore runs a case with as few nodes as each store takes.
func (b *bench) onEachStore(ctx context.Context, run func(*workload) error) error {
	for _, t := range b.targets {
		if err := b.withWorkload(ctx, t, 1, run); err != nil {
			return err
		}
	}
	return nil
}

// redisTargets lists the targets for a case that needs several nodes, or counts Redis commands.
func (b *bench) redisTargets() []target {
	return slices.DeleteFunc(slices.Clone(b.targets), func(t target) bool { return t.name == embedded })
}

func (b *bench) idle(ctx context.Context) error {
	const firstPings = 20 * time.Second // before this, a socket has nothing to do at all
	b.heading("server", "sockets, none dropped", "% of a core", "Redis, % of a core", "KiB a socket")
	return b.onEachStore(ctx, func(w *workload) error {
		d := w.deployment
		kib, err := w.seatAndMeasureMemory("idle", 3*b.players)
		if err == nil {
			err = sleep(w.ctx, firstPings)
		}
		if err != nil {
			return err
		}
		return b.repeat([]any{d.target, len(w.racers)}, func(int) ([]figure, error) {
			server, redis := cpuTime(d.nodes...), cpuTime(d.redis...)
			go d.profile("idle-cpu", fmt.Sprintf("profile?seconds=%.0f", b.window.Seconds()-1))
			err := sleep(w.ctx, b.window)
			percent := func(used time.Duration) figure { return amount(100 * used.Seconds() / b.window.Seconds()) }
			return []figure{percent(cpuTime(d.nodes...) - server), percent(cpuTime(d.redis...) - redis), amount(kib)}, err
		})
	})
}

func (b *bench) crowd(ctx context.Context) error {
	const racers = 4
	b.heading("server", "kind", "spectators", "moves/s", "racers' "+ackColumn, "a spectator sees, ms", "% of a core")
	return b.onEachStoreAndKind(ctx, func(w *workload) error {
		if err := w.seat(racers, racers); err != nil {
			return err
		}
		for i := range b.players {
			w.spectators = append(w.spectators, w.newPlayer(i))
			w.spectators[i].code = w.racers[0].code
		}
		if err := forEach(w.ctx, b.players, setupConcurrency, func(i int) error { return w.spectators[i].connect() }); err != nil {
			return err
		}
		if err := w.waitUntil(w.spectators, "watching", func(p *player) bool { return p.in("racing") }); err != nil {
			return err
		}
		return b.repeat(w.labels(b.players), func(run int) ([]figure, error) {
			settle := warmUp / 2
			if run == 0 {
				settle = 2 * warmUp // the crowd's arrival is still being announced
			}
			w.beginRun()
			err := w.drive("crowd", time.Second, settle, b.window)
			busy := 100 * w.spent.nodes / float64(b.window.Microseconds())
			return []figure{w.rate(), w.acks.figure(), w.watched.figure(), amount(busy)}, err
		})
	})
}

func (b *bench) room(ctx context.Context) error {
	b.heading("server", "moves/s", ackColumn, "the worst-served racer's", "rival sees, ms")
	for _, t := range b.redisTargets() {
		err := b.withWorkload(ctx, t, 3, func(w *workload) error {
			if err := w.seat(race.Seats, race.Seats); err != nil {
				return err
			}
			return b.repeat([]any{t}, func(int) ([]figure, error) {
				w.beginRun()
				err := w.drive("room", 200*time.Millisecond, warmUp, b.window)
				worst := slices.MaxFunc(w.racers, func(p, q *player) int { return cmp.Compare(p.acks.quantile(0.99), q.acks.quantile(0.99)) })
				return []figure{w.rate(), w.acks.figure(), worst.acks.figure(), w.seen.figure()}, err
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}
