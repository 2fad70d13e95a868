package main

import (
	"context"
	"fmt"
	"hash/crc32"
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

type contender struct {
	*field
	kib float64
	cost
}

// compare seats players on each of the servers still to be named. Then they play in turns, so that a
// noisy minute of the machine's does not fall on one alone. Ratios are to the first.
func (b *bench) compare(ctx context.Context, players int, targets []target, all []*contender) (err error) {
	if len(targets) > 0 {
		return b.withField(ctx, targets[0], 1, func(f *field) error {
			kib, err := f.seatAndWeigh("play", players)
			if err != nil {
				return err
			}
			return b.compare(ctx, players, targets[1:], append(all, &contender{field: f, kib: kib}))
		})
	}
	turns := max(1, b.window/longestTurn)
	for range turns {
		for _, c := range all {
			if c.cost, err = c.drive("play", time.Second, warmUp/2, b.window/turns); err != nil {
				return err
			}
		}
	}
	var base struct{ p99, cpu, kib float64 }
	for i, c := range all {
		p99 := c.acks.quantile(0.99)
		b.row(c.site.target, players, int(c.perSecond), &c.acks, figure(p99, base.p99), &c.seen, figure(c.server, base.cpu), figure(c.redis, 0), figure(c.kib, base.kib))
		if i == 0 {
			base.p99, base.cpu, base.kib = p99, c.server, c.kib
		}
	}
	return nil
}

// seatAndWeigh returns how far the server grew for each player, who is racing but has not moved.
func (f *field) seatAndWeigh(name string, players int) (kib float64, err error) {
	before := memory(f.site.nodes...)
	if err := f.seat(players, 2); err != nil {
		return 0, err
	}
	f.site.awaitQuiet(f.ctx)
	defer f.site.profile(name+"-heap", "heap?gc=1")
	return (memory(f.site.nodes...) - before) / float64(players), nil
}

// onEachStore runs a case with one node.
func (b *bench) onEachStore(ctx context.Context, run func(*field) error) error {
	for _, t := range b.targets {
		if err := b.withField(ctx, t, 1, run); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) races(ctx context.Context) error {
	const shortest = 15 // moves; about what a puzzle takes
	b.heading("server", "players", "moves/s", "races/s", ackColumn, "CPU, µs a move", "Redis, µs a move")
	return b.onEachStore(ctx, func(f *field) error {
		// The first races differ in length, so that they end at the steady rate from the warm-up on.
		f.rematch, f.raceLength = true, func(code string, race int) int {
			if race > 1 {
				return raceMoves
			}
			return shortest + int(crc32.ChecksumIEEE([]byte(code))%raceMoves)
		}
		if err := f.seat(b.players, 2); err != nil {
			return err
		}
		c, err := f.drive("races", time.Second, shortest*time.Second+warmUp, b.window)
		if err == nil {
			ended := float64(f.finished.Load()) / b.window.Seconds()
			b.row(f.site.target, b.players, int(c.perSecond), figure(ended, 0), &f.acks, figure(c.server, 0), figure(c.redis, 0))
		}
		return err
	})
}

func (b *bench) idle(ctx context.Context) error {
	const firstPings = 20 * time.Second // before this, a socket has nothing to do at all
	b.heading("server", "sockets, none dropped", "% of a core", "Redis, % of a core", "KiB a socket")
	return b.onEachStore(ctx, func(f *field) error {
		s := f.site
		kib, err := f.seatAndWeigh("idle", 3*b.players)
		if err == nil {
			err = sleep(f.ctx, firstPings)
		}
		if err != nil {
			return err
		}
		server, redis := cpuTime(s.nodes...), cpuTime(s.redis)
		go s.profile("idle-cpu", fmt.Sprintf("profile?seconds=%.0f", b.window.Seconds()-1))
		if err := sleep(f.ctx, b.window); err != nil {
			return err
		}
		percent := func(used time.Duration) string { return figure(100*used.Seconds()/b.window.Seconds(), 0) }
		b.row(s.target, len(f.racers), percent(cpuTime(s.nodes...)-server), percent(cpuTime(s.redis)-redis), figure(kib, 0))
		return nil
	})
}

func (b *bench) crowd(ctx context.Context) error {
	const racers = 4
	b.heading("server", "spectators", "moves/s", "racers' "+ackColumn, "a spectator sees, ms", "% of a core")
	return b.onEachStore(ctx, func(f *field) error {
		if err := f.seat(racers, racers); err != nil {
			return err
		}
		for i := range b.players {
			f.spectators = append(f.spectators, f.newPlayer(i))
			f.spectators[i].code = f.racers[0].code
		}
		if err := each(f.ctx, b.players, atOnce, func(i int) error { return f.spectators[i].connect() }); err != nil {
			return err
		}
		if err := f.until(f.spectators, "watching", func(p *player) bool { return p.in("racing") }); err != nil {
			return err
		}
		c, err := f.drive("crowd", time.Second, 2*warmUp, b.window)
		if err == nil {
			b.row(f.site.target, b.players, int(c.perSecond), &f.acks, &f.watched, figure(c.server*c.perSecond/1e4, 0))
		}
		return err
	})
}

func (b *bench) room(ctx context.Context) error {
	b.heading("server", "moves/s", ackColumn, "the worst-served racer's", "rival sees, ms")
	for _, t := range b.targets {
		if t.name == embedded { // which is for one node
			continue
		}
		err := b.withField(ctx, t, 3, func(f *field) error {
			if err := f.seat(race.Seats, race.Seats); err != nil {
				return err
			}
			c, err := f.drive("room", 200*time.Millisecond, warmUp, b.window)
			if err != nil {
				return err
			}
			worst := &f.racers[0].acks
			for _, p := range f.racers {
				if p.acks.quantile(0.99) > worst.quantile(0.99) {
					worst = &p.acks
				}
			}
			b.row(t, int(c.perSecond), &f.acks, worst, &f.seen)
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
	return b.onEachStore(ctx, func(f *field) error {
		if err := f.seat(b.players, 2); err != nil {
			return err
		}
		if _, err := f.drive("before-reconnect", time.Second, warmUp, b.window); err != nil {
			return err
		}
		made := f.racers[0].n
		f.hangUp()
		for _, node := range f.site.nodes {
			node.Kill()
		}
		began := time.Now()
		for _, node := range f.site.nodes {
			if err := node.Start(ctx); err != nil {
				return err
			}
		}
		restart, began := time.Since(began), time.Now()
		go f.site.profile("reconnect-cpu", "profile?seconds=4")
		err := each(f.ctx, b.players, b.players, func(i int) error {
			if err := f.racers[i].connect(); err != nil {
				return err
			}
			return f.until(f.racers[i:i+1], "racing", func(p *player) bool { return p.in("racing") && p.move(time.Now()) == nil })
		})
		if err == nil {
			err = f.until(f.racers, "answered", (*player).answered)
		}
		if err == nil {
			b.row(f.site.target, b.players, made, figure(restart.Seconds(), 0), figure(time.Since(began).Seconds(), 0), figure(cpuTime(f.site.nodes...).Seconds(), 0))
		}
		return err
	})
}
