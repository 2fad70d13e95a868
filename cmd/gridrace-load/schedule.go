package main

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

// cost is what the servers spent while moves were measured.
type cost struct {
	perSecond     float64 // moves
	server, redis float64 // µs of CPU a move
}

// measures reports whether a move that fell due at this time is inside the window.
func (w *workload) measures(due time.Time) bool {
	window := w.window.Load()
	return window != nil && !due.Before(window[0]) && due.Before(window[1])
}

// drive has each racer move once in every period, and measures for length after warming up. The schedule
// does not wait for the server, so a stall delays every move that falls due during it, and the number of
// moves measured does not depend on the server's speed. The cost covers all calls so far.
func (w *workload) drive(name string, period, warmUp, length time.Duration) (cost, error) {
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
		return cost{}, err
	}
	server, redis := cpuTime(d.nodes...), cpuTime(d.redis)
	w.finished.Store(0)
	movers.Go(func() { d.profile(name+"-cpu", fmt.Sprintf("profile?seconds=%.0f", length.Seconds())) })
	if err := sleep(w.ctx, time.Until(to)); err != nil {
		return cost{}, err
	}
	w.serverTime += cpuTime(d.nodes...) - server
	w.redisTime += cpuTime(d.redis) - redis
	w.driven += length
	movers.Wait()
	if err := w.waitUntil(w.racers, "answered", (*player).answered); err != nil {
		return cost{}, err
	}
	moves := float64(w.acks.count())
	c := cost{moves / w.driven.Seconds(), float64(w.serverTime.Microseconds()) / moves, float64(w.redisTime.Microseconds()) / moves}
	return c, w.waitUntil(w.racers[:1], "shown every move", func(*player) bool { return w.allSeen() })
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
