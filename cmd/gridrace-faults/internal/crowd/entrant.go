package crowd

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/server/wire"
)

// entrant follows an event's socket, and visits each heat that it names.
type entrant struct {
	connection
	rng     *rand.Rand
	seat    atomic.Value // a string: the room that the event last named, or ""
	visited map[string]bool
	heats   sync.WaitGroup
}

// enter joins an event, and takes part until open ends and the player has left their heats.
func (c *Crowd) enter(open context.Context, who player, code string, late bool, rng *rand.Rand) {
	wait := between(rng, 0, time.Second)
	if late {
		wait = between(rng, 3*time.Second, 12*time.Second)
	}
	if !sleep(open, wait) {
		return
	}
	c.join(who, code)
	e := &entrant{
		connection: connection{crowd: c, dial: eventDialer(who, code), who: who, code: code},
		rng:        rng,
		visited:    map[string]bool{},
	}
	e.open(0)
	err := e.follow(open)
	e.end()
	c.checker.Expect(checker.Seats, err == nil, "%s was turned out of %s: %v", who.id, code, err)
	e.seat.Store("")
	e.heats.Wait()
}

// join is repeated only if a failover may have lost it. A needless repeat would hide a join that was lost otherwise.
func (c *Crowd) join(who player, code string) {
	for {
		stored, err := c.retry(func(ctx context.Context) error {
			return who.Do(ctx, http.MethodPost, "/api/events/"+code+"/join", nil, nil)
		})
		if err != nil {
			c.checker.Expect(checker.Seats, !refusedForGood(err), "%s was refused entry to %s: %v", who.id, code, err)
			return
		}
		c.checker.Joined(code, who.id, stored)
		if !c.checker.InTail(stored) || !sleep(c.playing, pressAgain) {
			return
		}
	}
}

func (e *entrant) follow(open context.Context) error {
	for {
		select {
		case <-open.Done():
			return nil
		case <-e.pings:
			e.send(wire.Command{Type: "ping"})
		case <-e.deadline:
			e.noteTimeout()
			e.reconnect()
		case a := <-e.arrivals:
			switch {
			case a.err == nil:
				if err := e.receive(a); err != nil {
					return err
				}
			case e.isFinal(a.err):
				return a.err
			default:
				e.reconnect()
			}
		}
	}
}

func (e *entrant) receive(a arrival) error {
	e.deadline = nil
	if a.socket != nil {
		e.adopt(a.socket)
		e.resumed(time.Now())
		e.send(wire.Command{Type: "ping"})
	}
	switch client.TypeOf(a.data) {
	case "pong":
		e.failures = 0
	case "event":
		var event wire.Event
		if err := json.Unmarshal(a.data, &event); err != nil {
			return err
		}
		started := e.crowd.checker.SawEvent(&event, time.Now())
		e.goTo(room{code: event.You.Room, made: started})
	}
	return nil
}

// goTo leaves the visit to an earlier heat going, since that holds moves which a failover may yet need.
func (e *entrant) goTo(heat room) {
	e.seat.Store(heat.code)
	if heat.code == "" || e.visited[heat.code] {
		return
	}
	e.visited[heat.code] = true
	stay := plan{races: 1, inEvent: func() bool { return e.seat.Load() == heat.code }}
	own := fork(e.rng)
	e.heats.Go(func() { e.crowd.visit(e.who, heat, stay, own) })
}
