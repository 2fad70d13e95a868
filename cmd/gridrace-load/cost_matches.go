package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"syscall"
	"time"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/server/wire"
)

// matches has a crowd ask for a quick match in the same instant, half of it at each of two nodes.
func (b *bench) matches(ctx context.Context) error {
	b.heading("server", "players", "paired", "without a rival", "failed", "until the last answer, s", "CPU, ms a player", "Redis, ms a player", "nodes' peaks, MiB")
	for _, t := range b.redisTargets() {
		for _, players := range []int{6000 * b.scale, 8000 * b.scale} {
			if err := b.withWorkload(ctx, t, 2, func(w *workload) error { return w.measureMatches(players) }); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *workload) measureMatches(players int) error {
	d := w.deployment
	callers := make([]client.Client, players)
	err := forEach(w.ctx, players, setupConcurrency, func(i int) (err error) {
		callers[i], _, err = w.newClient(i).NewPlayer(w.ctx, "")
		return err
	})
	if err != nil {
		return err
	}

	// Each caller has a connection of their own. A shared pool would dial spare ones in the rush, which the
	// server closes for their silence just as they are used.
	unpooled := &http.Client{Transport: &http.Transport{DisableKeepAlives: true, ResponseHeaderTimeout: waitTimeout}}
	for i := range callers {
		callers[i].HTTP = unpooled
	}

	first, second := watchMemory(w.ctx, d.nodes[0]), watchMemory(w.ctx, d.nodes[1])
	nodesBefore, redisBefore := cpuTime(d.nodes...), cpuTime(d.redis...)
	began := time.Now()
	codes := make([]string, players)
	err = forEach(w.ctx, players, players, func(i int) error {
		var room wire.Code
		err := callers[i].Do(w.ctx, http.MethodPost, "/api/match", wire.MatchRequest{Kind: d.kind}, &room)
		codes[i] = room.Code
		if errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.EADDRNOTAVAIL) {
			return fmt.Errorf("%d connections at once need as many open files (ulimit -n) and local ports: %w", players, err)
		}
		return nil // any other failure leaves the player without a code, which is counted
	})
	if err != nil {
		return err
	}
	took := time.Since(began)
	nodesCPU, redisCPU := cpuTime(d.nodes...)-nodesBefore, cpuTime(d.redis...)-redisBefore

	paired, alone, failed := countPairings(codes)
	d.row(d.target, players, paired, alone, failed, formatFigure(took.Seconds(), 0),
		formatMillis(nodesCPU, players), formatMillis(redisCPU, players), formatMiB(first.peak())+" and "+formatMiB(second.peak()))
	return nil
}

// countPairings counts players by the room code that each was given, which is "" if the request failed.
// A player is alone with a code if they were given a bot, or if their rival's request failed.
func countPairings(codes []string) (paired, alone, failed int) {
	given := map[string]int{}
	for _, code := range codes {
		given[code]++
	}
	for _, code := range codes {
		switch {
		case code == "":
			failed++
		case given[code] == 2:
			paired++
		default:
			alone++
		}
	}
	return paired, alone, failed
}
