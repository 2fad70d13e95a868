package server

import (
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

// snoop fetches every route of an event, and waits for all that the viewer's socket has been sent.
func (e *evening) snoop(viewer *tab) {
	event := e.seenBy(viewer.user)
	paths := []string{e.path + "/standings.csv", e.path + "/ws", "/api/session/events", "/api/live", "/e/" + event.Code, "/e/" + event.Code + "/screen"}
	for _, round := range event.Rounds {
		for _, heat := range round.Heats {
			paths = append(paths, "/api/rooms/"+heat.Room+"?watch=1", "/api/replays/"+heat.Replay, "/api/replays/"+heat.Room)
		}
	}
	for _, path := range paths {
		viewer.call("GET", path, nil)
	}
	viewer.refused(wire.Command{Type: "start"}, "bad_request")
}

func TestNoUnplayedPuzzleOrKeyLeaksFromAnEvent(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 2, wire.NewEvent{Rounds: []wire.RoundPlan{bring(broughtRecord), bring(otherRecord)}})
	racer, helper := e.entrants[0], e.entrants[1]
	e.do(e.organiser, "PATCH", "/entrants/"+helper.ID, wire.EntrantChange{Organiser: new(true)})
	e.do(e.organiser, "POST", "/commentary", nil)
	key := e.seenBy(helper).You.Commentary
	viewers := []*tab{e.follow(e.organiser), e.follow(helper), e.follow(racer), e.follow(stranger(t, e.url))}
	sawOnly := func(when string, secrets ...string) {
		t.Helper()
		for _, viewer := range viewers {
			e.snoop(viewer)
			for _, secret := range secrets {
				if viewer.saw(secret) {
					t.Errorf("%s, %q was sent %s", when, viewer.Name, secret)
				}
			}
			if organises := viewer.user == e.organiser || viewer.user == helper; viewer.saw(key) != organises {
				t.Errorf("%s, %q has the key: %v", when, viewer.Name, !organises)
			}
		}
	}
	first, second := cluesOf([]byte(broughtRecord)), cluesOf([]byte(otherRecord))
	sawOnly("in the lobby", first, second)

	e.do(e.organiser, "POST", "/next", nil)
	tabs := e.seat(racer, helper)
	tabs = append(tabs, e.organiser.commentate(tabs[0].state.Code, key))
	e.clock.Advance(time.Duration(tabs[0].state.StartsInMs-1) * time.Millisecond)
	for _, c := range tabs {
		c.snoop()
	}
	sawOnly("a millisecond before the reveal", first, second)

	e.reveal(tabs)
	e.solve(tabs[:2]...)
	sawOnly("after the first round", second)
	if !viewers[3].saw(first) {
		t.Error("a played round's replay showed no puzzle, so this test could not see a leak either")
	}
}

func TestNoBoardLeaksFromOneHeatToAnother(t *testing.T) {
	t.Parallel()
	for _, delay := range []int{0, 60} {
		plan := rounds(1)
		plan.Rounds[0].BoardDelaySeconds = delay
		plan.Finalists = 4 // whose semi-finals are two heats
		e := newEvening(t, twoNodes(t, storetest.Embedded(t)), 4, plan)
		p := e.entrants
		e.play(p...)
		e.do(e.organiser, "POST", "/commentary", nil)
		oldKey := e.seenBy(e.organiser).You.Commentary
		e.do(e.organiser, "POST", "/next", nil)
		tabs := e.seat(p...)
		heat, solver := tabs[0].state.Code, p[1]
		refuseSolver := func() {
			t.Helper()
			for _, path := range []string{"", "?watch=1", "/ws", "/ws?watch=1", "/ws?watch=1&listen=1", "/ws?watch=1&commentary=" + oldKey} {
				solver.fails("GET", "/api/rooms/"+heat+path, nil, 403, "spoiler", "still solving")
			}
		}
		refuseSolver()
		revoked := stranger(t, p[1].url).commentate(heat, oldKey)
		e.reveal(tabs)
		e.do(e.organiser, "POST", "/commentary", nil)
		commentator := stranger(t, p[1].url).commentate(heat, e.seenBy(e.organiser).You.Commentary)
		spectator := stranger(t, e.url).watch(heat)
		tabs[2].send(wire.Command{Type: "giveup"})
		tabs[2].until(func(s wire.State) bool { return strings.Contains(string(encoded(s.Players)), "gave_up") })
		quitter := p[2].watch(heat)

		// The whole of one heat finishes, and the other is still solving.
		viewers := map[string]*tab{"a solver": tabs[1], "a spectator": spectator, "a revoked key": revoked, "one who gave up": quitter, "the organiser": e.organiser.watch(heat)}
		for _, c := range viewers {
			c.received = nil // the first round may have had a board that looks the same
		}
		solved := tabs[0].boardAfter(tabs[0].solution().Moves())
		e.solve(tabs[0], tabs[3])
		commentator.until(func(wire.State) bool { return commentator.saw(solved) })
		e.clock.Advance(57 * time.Second)
		refuseSolver()
		for who, c := range viewers {
			c.snoop()
			feed := e.follow(c.user)
			feed.nextEvent("round")
			e.snoop(feed)
			if c.saw(solved) {
				t.Errorf("with a delay of %d s, %s saw the solution", delay, who)
			}
		}
		if delay > 0 {
			e.clock.Advance(3 * time.Second)
			spectator.awaitBoard(solved)
		}
	}
}
