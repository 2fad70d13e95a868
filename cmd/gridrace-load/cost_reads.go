package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/daily"
)

// read is a request whose cost is measured.
type read struct {
	name   string
	caller client.Client
	path   string
}

// reads counts the Redis commands and the CPU that plain reads cost. The leaderboard has 1,000 entries
// and the replay has 1,000 moves, each multiplied by --scale.
func (b *bench) reads(ctx context.Context) error {
	series := kinds.Dailies()[0].ID
	fill := func(d *deployment) error {
		return d.fillLeaderboard(ctx, daily.Board(series, daily.Number(time.Now())), 1000*b.scale-1)
	}
	measure := func(w *workload) error {
		reads, err := w.prepareReads(series)
		if err != nil {
			return err
		}
		for _, r := range reads {
			if err := w.measureRead(r); err != nil {
				return err
			}
		}
		return nil
	}
	b.heading("server", "read", "commands, first read", "commands a read", "of those, on the due-list", "CPU, ms a read")
	for _, t := range b.redisTargets() {
		if t.name == onCluster {
			continue // the monitor counts the commands of one server
		}
		if err := b.withDeployment(ctx, t, 1, fill, func(d *deployment) error { return d.withWorkload(ctx, measure) }); err != nil {
			return err
		}
	}
	return nil
}

// prepareReads plays a daily and a race, so that there is a profile and a replay to read.
func (w *workload) prepareReads(series string) ([]read, error) {
	p, err := w.solveDaily(series)
	if err != nil {
		return nil, err
	}
	play := stackedRectangles(10)
	solos, err := w.startSolos(1, play.puzzle)
	if err != nil {
		return nil, err
	}
	for n := range 1000 * w.deployment.scale {
		if err := solos[0].play(w.ctx, play.move(n)); err != nil {
			return nil, err
		}
	}
	finished, err := solos[0].command(w.ctx, "giveup", "finished")
	if err != nil {
		return nil, err
	}
	solos[0].close()
	p.disconnect()
	// Asking whether the races are settled would be a first read, so this only gives them time.
	if err := sleep(w.ctx, 2*time.Second); err != nil {
		return nil, err
	}
	anyone := w.newClient(0)
	leaderboard := "/api/daily/" + series + "/leaderboard"
	return []read{
		{"leaderboard, by an entrant", p.api, leaderboard},
		{"leaderboard", anyone, leaderboard},
		{"replay", anyone, "/api/replays/" + finished.Replay},
		{"dailies", anyone, "/api/daily"},
		{"profile", anyone, "/api/players/" + p.id},
	}, nil
}

// measureRead makes a request once, and then repeats it for a tenth of --time. The commands include the
// few that an idle node sends meanwhile.
func (w *workload) measureRead(r read) error {
	d := w.deployment
	monitor, err := monitorRedis(w.ctx, d.redis[0].Addr)
	if err != nil {
		return err
	}
	defer monitor.close()
	if err := r.caller.Do(w.ctx, http.MethodGet, r.path, nil, nil); err != nil {
		return err
	}
	first, err := monitor.count()
	if err != nil {
		return err
	}

	cpuBefore := cpuTime(d.nodes...)
	stopAt := time.Now().Add(d.window / 10)
	requests := 0
	for time.Now().Before(stopAt) {
		if err := r.caller.Do(w.ctx, http.MethodGet, r.path, nil, nil); err != nil {
			return err
		}
		requests++
	}
	cpu := cpuTime(d.nodes...) - cpuBefore
	later, err := monitor.count()
	if err != nil {
		return err
	}
	each := func(commands int) string { return fmt.Sprintf("%.1f", float64(commands)/float64(requests)) }
	d.row(d.target, r.name, first.all, each(later.all), each(later.onDueList), formatMillis(cpu, requests))
	return nil
}
