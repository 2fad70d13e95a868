package main

import (
	"context"
	"time"
)

const longestTurn = 5 * time.Second

func (b *bench) play(ctx context.Context) error {
	b.heading("server", "kind", "players", "moves/s", ackColumn, "p99 ack", "rival sees, ms",
		"CPU, µs a move", "Redis, µs a move", "Redis commands a move", "KiB a socket")
	cases, sizes := b.targets, []int{b.players}
	if b.url == "" && len(b.builds) == 0 {
		cases = append([]target{{name: baseline}}, cases...)
	}
	if b.players >= 200 {
		sizes = []int{b.players / 20 * 2, b.players}
	}
	return b.forEachKind(func(b *bench) error {
		for _, players := range sizes {
			if err := b.seatAndCompare(ctx, players, cases, nil); err != nil {
				return err
			}
		}
		return nil
	})
}

type candidate struct {
	*workload
	kib  float64
	runs [][]figure
}

// seatAndCompare recurses to keep all the servers running at once: each call starts targets[0], seats players
// on it, and adds it to all.
func (b *bench) seatAndCompare(ctx context.Context, players int, targets []target, all []*candidate) error {
	if len(targets) == 0 {
		return b.compare(all)
	}
	return b.withWorkload(ctx, targets[0], 1, func(w *workload) error {
		kib, err := w.seatAndMeasureMemory("play", players)
		if err != nil {
			return err
		}
		return b.seatAndCompare(ctx, players, targets[1:], append(all, &candidate{workload: w, kib: kib}))
	})
}

// compare has the candidates play in turns, so that a noisy minute on the machine does not fall on one alone.
// Ratios are to the first candidate's figures in the same run.
func (b *bench) compare(all []*candidate) error {
	turns := max(1, b.window/longestTurn)
	for range b.runs {
		for _, c := range all {
			c.beginRun()
		}
		for range turns {
			for _, c := range all {
				if err := c.drive("play", time.Second, warmUp/2, b.window/turns); err != nil {
					return err
				}
			}
		}
		all[0].record(0, 0, 0)
		for _, c := range all[1:] {
			c.record(all[0].acks.quantile(0.99), all[0].cpuPerMove(), all[0].kib)
		}
	}
	for _, c := range all {
		b.medianRow([]any{c.deployment.target, b.kind, len(c.racers)}, c.runs)
	}
	return nil
}

// record keeps the figures of a run.
func (c *candidate) record(baseP99, baseCPU, baseKiB float64) {
	c.runs = append(c.runs, []figure{
		c.rate(),
		c.acks.figure(),
		relative(c.acks.quantile(0.99), baseP99),
		c.seen.figure(),
		relative(c.cpuPerMove(), baseCPU),
		byShard(c.spent.redis, c.moves()),
		byShard(c.spent.commands, c.moves()),
		relative(c.kib, baseKiB),
	})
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
