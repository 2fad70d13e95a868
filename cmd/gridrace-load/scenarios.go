package main

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"github.com/gridrace/gridrace/rooms/race"
)

const (
	warmUp      = 2 * time.Second
	longestTurn = 5 * time.Second
	ackColumn   = "ack, ms (p50 / p99 / max)"
	raceMoves   = 60 // of each player, in the races that end
)

func (b *bench) play(ctx context.Context) error {
	b.heading("server", "players", "moves/s", ackColumn, "p99 ack", "rival sees, ms", "CPU, µs a move", "Redis, µs a move", "KiB a socket")
	cases, sizes := b.targets, []int{b.players}
	if b.url == "" && len(b.builds) == 0 {
		cases = append([]target{{name: baseline}}, cases...)
	}
	if b.players >= 200 {
		sizes = []int{b.players / 20 * 2, b.players}
	}
	for _, players := range sizes {
		if err := b.compare(ctx, players, cases, nil); err != nil {
			return err
		}
	}
	return nil
}

type candidate struct {
	*workload
	kib float64
	cost
}

// compare seats players on every target, and then has the targets play in turns, so that a noisy minute
// on the machine does not fall on one alone. Ratios are to the first target.
//
// It recurses to keep all the servers running at once: each call starts targets[0], and adds it to all.
func (b *bench) compare(ctx context.Context, players int, targets []target, all []*candidate) (err error) {
	if len(targets) > 0 {
		return b.withWorkload(ctx, targets[0], 1, func(w *workload) error {
			kib, err := w.seatAndMeasureMemory("play", players)
			if err != nil {
				return err
			}
			return b.compare(ctx, players, targets[1:], append(all, &candidate{workload: w, kib: kib}))
		})
	}
	turns := max(1, b.window/longestTurn)
	for range turns {
		for _, c := range all {
			c.cost, err = c.drive("play", time.Second, warmUp/2, b.window/turns)
			if err != nil {
				return err
			}
		}
	}
	var base struct{ p99, cpu, kib float64 }
	for i, c := range all {
		p99 := c.acks.quantile(0.99)
		b.row(c.deployment.target, players, int(c.perSecond), &c.acks, formatFigure(p99, base.p99), &c.seen, formatFigure(c.server, base.cpu), formatFigure(c.redis, 0), formatFigure(c.kib, base.kib))
		if i == 0 {
			base.p99 = p99
			base.cpu = c.server
			base.kib = c.kib
		}
	}
	return nil
}

// seatAndMeasureMemory returns the server's growth in KiB for each player, who is racing but has not moved.
func (w *workload) seatAndMeasureMemory(name string, players int) (kib float64, err error) {
	before := memory(w.deployment.nodes...)
	if err := w.seat(players, 2); err != nil {
		return 0, err
	}
	w.deployment.awaitIdle(w.ctx)
	defer w.deployment.profile(name+"-heap", "heap?gc=1")
	return (memory(w.deployment.nodes...) - before) / float64(players), nil
}

// onEachStore runs a case with one node.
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

func (b *bench) races(ctx context.Context) error {
	const shortest = 15 // moves; about what a puzzle takes
	b.heading("server", "players", "moves/s", "races/s", ackColumn, "CPU, µs a move", "Redis, µs a move")
	return b.onEachStore(ctx, func(w *workload) error {
		// The first races differ in length, so that they end at the steady rate from the warm-up on.
		w.rematch = true
		w.raceLength = func(code string, race int) int {
			if race > 1 {
				return raceMoves
			}
			return shortest + int(crc32.ChecksumIEEE([]byte(code))%raceMoves)
		}
		if err := w.seat(b.players, 2); err != nil {
			return err
		}
		c, err := w.drive("races", time.Second, shortest*time.Second+warmUp, b.window)
		if err == nil {
			ended := float64(w.finished.Load()) / b.window.Seconds()
			b.row(w.deployment.target, b.players, int(c.perSecond), formatFigure(ended, 0), &w.acks, formatFigure(c.server, 0), formatFigure(c.redis, 0))
		}
		return err
	})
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
		server, redis := cpuTime(d.nodes...), cpuTime(d.redis)
		go d.profile("idle-cpu", fmt.Sprintf("profile?seconds=%.0f", b.window.Seconds()-1))
		if err := sleep(w.ctx, b.window); err != nil {
			return err
		}
		percent := func(used time.Duration) string { return formatFigure(100*used.Seconds()/b.window.Seconds(), 0) }
		b.row(d.target, len(w.racers), percent(cpuTime(d.nodes...)-server), percent(cpuTime(d.redis)-redis), formatFigure(kib, 0))
		return nil
	})
}

func (b *bench) crowd(ctx context.Context) error {
	const racers = 4
	b.heading("server", "spectators", "moves/s", "racers' "+ackColumn, "a spectator sees, ms", "% of a core")
	return b.onEachStore(ctx, func(w *workload) error {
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
		c, err := w.drive("crowd", time.Second, 2*warmUp, b.window)
		if err == nil {
			b.row(w.deployment.target, b.players, int(c.perSecond), &w.acks, &w.watched, formatFigure(c.server*c.perSecond/1e4, 0))
		}
		return err
	})
}

func (b *bench) room(ctx context.Context) error {
	b.heading("server", "moves/s", ackColumn, "the worst-served racer's", "rival sees, ms")
	for _, t := range b.redisTargets() {
		err := b.withWorkload(ctx, t, 3, func(w *workload) error {
			if err := w.seat(race.Seats, race.Seats); err != nil {
				return err
			}
			c, err := w.drive("room", 200*time.Millisecond, warmUp, b.window)
			if err != nil {
				return err
			}
			worst := &w.racers[0].acks
			for _, p := range w.racers {
				if p.acks.quantile(0.99) > worst.quantile(0.99) {
					worst = &p.acks
				}
			}
			b.row(t, int(c.perSecond), &w.acks, worst, &w.seen)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) reconnect(ctx context.Context) error {
	b.heading("server", "players", "moves each has made", "restart, s", "then until all have a new move acknowledged, s", "CPU, s")
	return b.onEachStore(ctx, func(w *workload) error {
		if err := w.seat(b.players, 2); err != nil {
			return err
		}
		if _, err := w.drive("before-reconnect", time.Second, warmUp, b.window); err != nil {
			return err
		}
		made := w.racers[0].n
		w.disconnect()
		for _, node := range w.deployment.nodes {
			node.Kill()
		}
		began := time.Now()
		for _, node := range w.deployment.nodes {
			if err := node.Start(ctx); err != nil {
				return err
			}
		}
		restart, began := time.Since(began), time.Now()
		go w.deployment.profile("reconnect-cpu", "profile?seconds=4")
		err := forEach(w.ctx, b.players, b.players, func(i int) error {
			if err := w.racers[i].connect(); err != nil {
				return err
			}
			return w.waitUntil(w.racers[i:i+1], "racing", func(p *player) bool { return p.in("racing") && p.move(time.Now()) == nil })
		})
		if err == nil {
			err = w.waitUntil(w.racers, "answered", (*player).answered)
		}
		if err == nil {
			b.row(w.deployment.target, b.players, made, formatFigure(restart.Seconds(), 0), formatFigure(time.Since(began).Seconds(), 0), formatFigure(cpuTime(w.deployment.nodes...).Seconds(), 0))
		}
		return err
	})
}
