package server

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridrace/gridrace/server/wire"
)

// evening is an event, and the people at it.
type evening struct {
	*node
	t         *testing.T
	path      string
	organiser *user
	entrants  []*user // named P0, P1, …
}

var smallRound = wire.RoundPlan{NewRoom: wire.NewRoom{Settings: wire.Settings{Kind: "shikaku", Size: 5}}}

// newEvening spreads the entrants over the nodes, which share a clock. Their order of arrival is not fixed.
func newEvening(t *testing.T, nodes []*node, entrants int, plan wire.NewEvent) *evening {
	e := &evening{node: nodes[0], t: t, organiser: newUser(t, nodes[0].url, "Olga"), entrants: make([]*user, entrants)}
	plan.Name = "Club night"
	var made wire.Code
	e.organiser.ok("POST", "/api/events", plan, &made)
	e.path = "/api/events/" + made.Code
	var joining sync.WaitGroup
	for i := range entrants {
		joining.Go(func() {
			e.entrants[i] = newUser(t, nodes[i%len(nodes)].url, fmt.Sprint("P", i))
			e.do(e.entrants[i], "POST", "/join", nil)
		})
	}
	joining.Wait()
	return e
}

func rounds(n int) wire.NewEvent {
	var plan wire.NewEvent
	for range n {
		plan.Rounds = append(plan.Rounds, smallRound)
	}
	return plan
}

func (e *evening) do(u *user, method, path string, body any) {
	e.t.Helper()
	u.ok(method, e.path+path, body, new(any))
}

func (e *evening) seenBy(u *user) (event wire.Event) {
	e.t.Helper()
	u.ok(http.MethodGet, e.path, nil, &event)
	return event
}

// start starts the next round, and returns the given entrants' tabs once they see its puzzle.
func (e *evening) start(racers ...*user) []*tab {
	e.t.Helper()
	e.do(e.organiser, "POST", "/next", nil)
	tabs := e.seat(racers...)
	e.reveal(tabs)
	return tabs
}

func (e *evening) seat(racers ...*user) (tabs []*tab) {
	e.t.Helper()
	for _, u := range racers {
		tabs = append(tabs, u.join(e.seenBy(u).You.Room))
	}
	return tabs
}

func (e *evening) reveal(tabs []*tab) {
	e.t.Helper()
	e.clock.Advance(time.Duration(e.seenBy(e.organiser).Lanes.StartsInMs) * time.Millisecond)
	for _, c := range tabs {
		c.await("racing")
	}
}

// solve has the tabs finish in order, a second apart.
func (e *evening) solve(tabs ...*tab) {
	e.t.Helper()
	for _, c := range tabs {
		e.clock.Advance(time.Second)
		c.play(1, c.solution().Moves()...)
	}
}

// play is a whole round, in which only the given entrants come, and finish in that order.
func (e *evening) play(racers ...*user) {
	e.t.Helper()
	e.solve(e.start(racers...)...)
	e.organiser.call("POST", e.path+"/end-round", nil) // refused if everyone came, and it has ended by itself
}

func table(event wire.Event) string {
	var rows []string
	for _, row := range event.Standings {
		rows = append(rows, fmt.Sprint(row.Player.Name, ":", row.Points))
	}
	return strings.Join(rows, " ")
}

func (e *evening) wantTable(want string) {
	e.t.Helper()
	if got := table(e.seenBy(e.organiser)); got != want {
		e.t.Errorf("the standings are %q, not %q", got, want)
	}
}

// follow opens the event's own socket.
func (e *evening) follow(u *user) *tab {
	e.t.Helper()
	return u.dial(e.path + "/ws")
}

// nextEvent reads an event's socket until it tells of a phase.
func (c *tab) nextEvent(phase wire.EventPhase) (event wire.Event) {
	c.t.Helper()
	for event.Phase != phase {
		event = wire.Event{}
		c.expect("event", &event)
	}
	return event
}
