package main

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

// beginRun forgets what earlier runs measured. The players stay where they are.
func (w *workload) beginRun() {
	for _, l := range []*latencies{&w.acks, &w.seen, &w.watched, &w.rematchWaits} {
		l.clear()
	}
	for _, p := range w.racers {
		p.acks.clear()
	}
	w.finished.Store(0)
	w.refused.Store(0)
	w.driven = 0
	w.spent = spending{}
}

func (w *workload) moves() float64 { return float64(w.acks.count()) }

// rate is in moves a second.
func (w *workload) rate() figure { return whole(w.moves() / w.driven.Seconds()) }

// cpuPerMove is the nodes' time, in µs.
func (w *workload) cpuPerMove() float64 { return w.spent.nodes / w.moves() }

// advance has each racer of rooms of two make some moves, unmeasured, as fast as the server takes them. Rivals
// take turns, so that each move is a log entry of its own, as it is in play.
func (w *workload) advance(moves int) error {
	for turn := range 2 * moves {
		for i := turn % 2; i < len(w.racers); i += 2 {
			if err := w.racers[i].move(time.Now()); err != nil {
				return err
			}
		}
		if err := w.waitUntil(w.racers, "answered", (*player).answered); err != nil {
			return err
		}
	}
	return nil
}

// measures reports whether a move that fell due at this time is inside the window.
func (w *workload) measures(due time.Time) bool {
	window := w.window.Load()
	return window != nil && !due.Before(window[0]) && due.Before(window[1])
}

// drive has each racer move once in every period, and measures for length after warming up. The schedule
// does not wait for the server, so a stall delays every move that falls due during it, and the number of
// moves measured does not depend on the server's speed. What it measures is added to the run's totals.
func (w *workload) drive(name string, period, warmUp, length time.Duration) error {
	runtime.GC() // now, so that the load's own collections seldom add to the latencies
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	d, start := w.deployment, time.Now()
	from, to := start.Add(warmUp), start.Add(warmUp+length)
	w.window.Store(&[2]time.Time{from, to})
	var movers sync.WaitGroup
	defer movers.Wait()
	rng := rand.New(rand.NewPCG(1, 2))
	for _, p := range w.racers {
		due := start.Add(time.Duration(rng.Int64N(int64(period))))
		movers.Go(func() {
			for ; due.Before(to) && w.ctx.Err() == nil; due = due.Add(period) {
				time.Sleep(time.Until(due))
				if err := p.move(due); err != nil {
					w.fail(err)
				}
			}
		})
	}
	if err := sleep(w.ctx, time.Until(from)); err != nil {
		return err
	}
	before, err := d.spent(w.ctx)
	if err != nil {
		return err
	}
	movers.Go(func() { d.profile(name+"-cpu", fmt.Sprintf("profile?seconds=%.0f", length.Seconds())) })
	if err := sleep(w.ctx, time.Until(to)); err != nil {
		return err
	}
	after, err := d.spent(w.ctx)
	if err != nil {
		return err
	}
	w.spent.add(before, after)
	w.driven += length
	movers.Wait()
	if err := w.waitUntil(w.racers, "answered", (*player).answered); err != nil {
		return err
	}
	return w.waitUntil(w.racers[:1], "shown every move", func(*player) bool { return w.allSeen() })
}

// allSeen reports whether every measured move has reached every rival and spectator.
func (w *workload) allSeen() bool {
	rivals := -1
	for _, p := range w.racers {
		if p.code != w.racers[0].code {
			break
		}
		rivals++
	}
	return w.seen.count() >= w.acks.count()*rivals && w.watched.count() >= w.acks.count()*len(w.spectators)
}
