package main

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/server/wire"
)

const maxEntrants = 2000 // the server's limit

// eventLoad is one event and its entrants. They behave as its page does: see entrant.go.
type eventLoad struct {
	*workload
	code      string
	organiser client.Client
	entrants  []*entrant
	rounds    []*eventRound
	received  atomic.Int64 // bytes of messages, on all sockets
	entered   atomic.Int64 // entrants whose sockets have said that they are in
	running   sync.WaitGroup
}

func (b *bench) event(ctx context.Context) error {
	for _, t := range b.redisTargets() {
		if err := b.withWorkload(ctx, t, 2, playEvent); err != nil {
			return err
		}
	}
	return nil
}

func playEvent(w *workload) error {
	d := w.deployment
	e := &eventLoad{
		workload: w,
		entrants: make([]*entrant, min(max(2, d.players/5), maxEntrants)),
		rounds:   []*eventRound{newEventRound(1, false), newEventRound(2, true)},
	}
	defer e.running.Wait()
	defer w.fail(nil) // which closes the entrants' sockets
	if err := e.create(); err != nil {
		return err
	}
	if err := e.joinAll(); err != nil {
		return err
	}
	d.heading("round", "solved", "seated before the reveal", "all seated, s", "first to last sight of the puzzle, ms",
		"from the end to new standings, ms (p50 / p99 / max)", ackColumn, "length, s", "nodes' CPU, s", "Redis, s", "sent, MB")
	for _, round := range e.rounds {
		if err := e.playRound(round); err != nil {
			return fmt.Errorf("round %d: %w", round.number, err)
		}
	}
	var final wire.Event
	if err := e.organiser.Do(e.ctx, http.MethodGet, e.path(), nil, &final); err != nil {
		return err
	}
	if err := checkStandings(final.Standings, len(e.entrants), e.rounds); err != nil {
		return err
	}
	fmt.Fprintln(d.out, "\nThe standings agree with every acknowledged solve.")
	return nil
}

func (e *eventLoad) path() string { return "/api/events/" + e.code }

func (e *eventLoad) create() (err error) {
	e.organiser, _, err = e.newClient(0).NewPlayer(e.ctx, "")
	if err != nil {
		return err
	}
	plan := wire.NewEvent{Name: "Load test"}
	for range e.rounds {
		settings := wire.Settings{Kind: e.deployment.kind, LimitSeconds: 7200}
		plan.Rounds = append(plan.Rounds, wire.RoundPlan{NewRoom: wire.NewRoom{Settings: settings}})
	}
	var made wire.Code
	err = e.organiser.Do(e.ctx, http.MethodPost, "/api/events", plan, &made)
	e.code = made.Code
	return err
}

func (e *eventLoad) joinAll() error {
	before := e.usage()
	go e.deployment.profile("event-join-cpu", "profile?seconds=3")
	err := forEach(e.ctx, len(e.entrants), setupConcurrency, func(i int) error {
		e.entrants[i] = &entrant{event: e, share: float64(i) / float64(len(e.entrants)-1)}
		return e.entrants[i].join(e.newClient(i))
	})
	if err != nil {
		return err
	}
	answered := time.Since(before.at)
	if err := e.awaitAll("entered", func() int { return int(e.entered.Load()) }); err != nil {
		return err
	}
	used := e.usageSince(before)
	e.deployment.heading("server", "entrants", "all have joined, s", "all their sockets say so, s", "nodes' CPU, s", "Redis, s", "sent, MB")
	e.deployment.row(append([]any{e.deployment.target, len(e.entrants), formatFigure(answered.Seconds(), 0)}, used...)...)
	return nil
}

func (e *eventLoad) playRound(round *eventRound) error {
	e.deployment.awaitIdle(e.ctx)
	before := e.usage()
	number := wire.RoundNumber{Round: round.number}
	if err := e.organiser.Do(e.ctx, http.MethodPost, e.path()+"/next", number, nil); err != nil {
		return err
	}
	if err := e.awaitAll("shown the puzzle", round.revealed.count); err != nil {
		return err
	}
	playFor := e.solveTime(1)
	if round.cutShort {
		playFor = e.solveTime(0.5)
	}
	go e.deployment.profile(fmt.Sprintf("event-round%d-cpu", round.number), fmt.Sprintf("profile?seconds=%.0f", playFor.Seconds()))
	if err := sleep(e.ctx, time.Until(round.revealed.first().Add(playFor))); err != nil {
		return err
	}
	if round.cutShort {
		round.endings.add(time.Now())
		if err := e.organiser.Do(e.ctx, http.MethodPost, e.path()+"/end-round", number, nil); err != nil {
			return err
		}
	}
	if err := e.awaitAll("shown the new standings", round.standings.count); err != nil {
		return err
	}
	if err := e.awaitAll("shown their heat's result", round.finished.count); err != nil {
		return err
	}
	e.deployment.row(append(round.figures(before.at), e.usageSince(before)...)...)
	return nil
}

// solveTime is how long an entrant takes, from the fastest's share of 0 to the slowest's of 1.
// With the usual --time, that is 15 to 40 s.
func (e *eventLoad) solveTime(share float64) time.Duration {
	return time.Duration(float64(e.deployment.window) * (0.75 + 1.25*share))
}

// awaitAll polls until count has reached the number of entrants. what names the condition, for the error.
func (e *eventLoad) awaitAll(what string, count func() int) error {
	giveUp := time.Now().Add(waitTimeout)
	for count() < len(e.entrants) {
		if err := sleep(e.ctx, 5*time.Millisecond); err != nil {
			return err
		}
		if time.Now().After(giveUp) {
			return fmt.Errorf("after %v, only %d of %d are %s", waitTimeout, count(), len(e.entrants), what)
		}
	}
	return nil
}

// usage is what the servers have used up to a moment.
type usage struct {
	at           time.Time
	nodes, redis time.Duration
	bytes        int64
}

func (e *eventLoad) usage() usage {
	return usage{time.Now(), cpuTime(e.deployment.nodes...), cpuTime(e.deployment.redis...), e.received.Load()}
}

// usageSince gives table cells: the seconds that have passed, the nodes' and Redis's CPU, and the megabytes sent.
func (e *eventLoad) usageSince(before usage) []any {
	now := e.usage()
	return []any{
		formatFigure(now.at.Sub(before.at).Seconds(), 0),
		formatFigure((now.nodes - before.nodes).Seconds(), 0),
		formatFigure((now.redis - before.redis).Seconds(), 0),
		formatFigure(float64(now.bytes-before.bytes)/1e6, 0),
	}
}
