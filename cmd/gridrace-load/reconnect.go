package main

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"
)

func (b *bench) reconnect(ctx context.Context) error {
	b.heading("server", "kind", "players", "moves each has made", "restart, s", "then until all have a new move acknowledged, s",
		"CPU, s", "Redis, s", "the load's own CPU, s")
	return b.onEachStoreAndKind(ctx, func(w *workload) error {
		if err := w.seat(b.players, 2); err != nil {
			return err
		}
		if err := w.advance(int((warmUp + b.window).Seconds())); err != nil {
			return err
		}
		return b.repeat(w.labels(b.players), func(int) ([]figure, error) { return w.crashAndReconnect() })
	})
}

func (w *workload) crashAndReconnect() ([]figure, error) {
	d, made := w.deployment, w.racers[0].n
	w.crash()
	runtime.GC() // as in drive
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	began := time.Now()
	for _, node := range d.nodes {
		if err := node.Start(w.ctx); err != nil {
			return nil, err
		}
	}
	restart := time.Since(began)
	nodesBefore, redisBefore, ownBefore := cpuTime(d.nodes...), cpuTime(d.redis...), ownCPUTime()
	profiled := make(chan struct{})
	defer func() { <-profiled }()
	go func() {
		defer close(profiled)
		d.profile("reconnect-cpu", fmt.Sprintf("profile?seconds=%.0f", d.window.Seconds()))
	}()
	began = time.Now()
	err := forEach(w.ctx, len(w.racers), len(w.racers), func(i int) error { return w.racers[i].resume() })
	if err == nil {
		err = w.waitUntil(w.racers, "back and answered", func(p *player) bool { return p.in("racing") && p.answered() })
	}
	return []figure{
		whole(float64(made)),
		amount(restart.Seconds()),
		amount(time.Since(began).Seconds()),
		amount((cpuTime(d.nodes...) - nodesBefore).Seconds()),
		amount((cpuTime(d.redis...) - redisBefore).Seconds()),
		amount((ownCPUTime() - ownBefore).Seconds()),
	}, err
}

// crash kills the nodes while the sockets are open, so that no node sees a player leave.
func (w *workload) crash() {
	w.crashing.Store(true)
	defer w.crashing.Store(false)
	for _, node := range w.deployment.nodes {
		node.Kill()
	}
	w.disconnect()
}

// resume connects again, and has the player move as soon as they are shown the race.
func (p *player) resume() error {
	p.mu.Lock()
	p.resuming = true
	p.mu.Unlock()
	return p.connect()
}
