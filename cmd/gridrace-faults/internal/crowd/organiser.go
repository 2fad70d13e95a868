package crowd

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/server/wire"
)

// Sizes of events, in entrants.
const (
	SmallEvent = 8
	LargeEvent = 56 // two heats, even without the latecomers
	latecomers = 2  // of each event; the organiser does not wait for them
)

const finalists = 4

// HoldEvents adds an organiser for each size, who holds one event after another until Stop. The entrants
// come on top of the crowd's players.
func (c *Crowd) HoldEvents(sizes []int, seed uint64) {
	rng := rand.New(rand.NewPCG(seed, 3))
	for _, size := range sizes {
		own := fork(rng)
		c.people.Go(func() { c.holdEvents(own, size) })
	}
}

func (c *Crowd) holdEvents(rng *rand.Rand, size int) {
	people := make([]player, 1+size)
	for i := range people {
		var ok bool
		people[i], ok = c.newPlayer()
		if !ok {
			return
		}
	}
	for rounds := 1; c.playing.Err() == nil; rounds = 1 + rng.IntN(3) { // the first event soon reaches its finals
		o := &organiser{crowd: c, who: people[0], entrants: people[1:], rng: rng}
		if o.create(rounds) {
			o.hold()
		}
		sleep(c.playing, pressAgain)
	}
}

// organiser runs one event. Each step follows from the event as it was last read, so whatever a fault undoes
// is done again.
type organiser struct {
	crowd    *Crowd
	who      player
	entrants []player
	rng      *rand.Rand
	code     string

	round int       // the latest that was seen running
	endAt time.Time // when to end that round; zero to let it end by itself
}

// create reports whether there is an event that no failover can lose.
func (o *organiser) create(rounds int) bool {
	plan := wire.NewEvent{Name: "Fault run", Finalists: finalists}
	for range rounds {
		plan.Rounds = append(plan.Rounds, wire.RoundPlan{NewRoom: wire.NewRoom{Settings: smallRace(o.rng)}})
	}
	made, ok := o.crowd.requestRoom(o.who, "/api/events", plan)
	o.code = made.code
	return ok && !o.crowd.checker.InTail(made.made)
}

// hold returns when the event is over, or after Stop when no round is running, and its entrants have gone.
func (o *organiser) hold() {
	c := o.crowd
	var entrants sync.WaitGroup
	defer entrants.Wait()
	open, closeEvent := context.WithCancel(c.ctx)
	defer closeEvent()
	for i, who := range o.entrants {
		own := fork(o.rng)
		entrants.Go(func() { c.enter(open, who, o.code, i < latecomers, own) })
	}
	for sleep(c.ctx, pressAgain/2) {
		var e wire.Event
		from := time.Now()
		if get(c.ctx, o.who.Client, "/api/events/"+o.code, &e) != nil {
			continue
		}
		c.checker.SawEvent(&e, time.Now())
		switch {
		case e.Phase == "round":
			o.watchRound(e.Round)
		case e.Phase == "finished" || c.playing.Err() != nil:
			if !c.checker.InTail(checker.Span{From: from, To: time.Now()}) {
				return
			}
		case e.Entrants >= len(o.entrants)-latecomers:
			c.checker.AskedToStart(wire.EventRef{Code: o.code, Round: e.Round + 1}, time.Now())
			o.press("/next", e.Round+1)
		}
	}
}

// watchRound ends about half the rounds in mid-race. An event's first is left alone, so that it has solves.
func (o *organiser) watchRound(number int) {
	if number != o.round {
		o.round = number
		o.endAt = time.Time{}
		if number > 1 && o.rng.IntN(2) == 0 {
			o.endAt = time.Now().Add(between(o.rng, 8*time.Second, 13*time.Second)) // 5 s of it are the countdown
		}
	}
	if !o.endAt.IsZero() && time.Now().After(o.endAt) {
		o.crowd.checker.AskedToEnd(wire.EventRef{Code: o.code, Round: number})
		o.press("/end-round", number)
	}
}

// press sends a request twice at once, which the balancer gives to different nodes as a rule.
func (o *organiser) press(button string, round int) {
	ctx, cancel := context.WithTimeout(o.crowd.ctx, requestTimeout)
	defer cancel()
	var both sync.WaitGroup
	for range 2 {
		both.Go(func() {
			err := o.who.Do(ctx, http.MethodPost, "/api/events/"+o.code+button, wire.RoundNumber{Round: round}, nil)
			o.crowd.checker.Expect(checker.Seats, !refusedForGood(err), "the organiser of %s was refused %s: %v", o.code, button, err)
		})
	}
	both.Wait()
}

// refusedForGood reports whether a request was refused, other than for an outage, an upgrade or coming too late.
func refusedForGood(err error) bool {
	refusal, refused := errors.AsType[*client.Error](err)
	return refused && refusal.Status < http.StatusInternalServerError && refusal.Code != "wrong_event_phase" && !awaitsUpgrade(err)
}
