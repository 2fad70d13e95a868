package server

import (
	"slices"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

// organise makes a room whose host does not race, and joins it.
func (u *user) organise(settings wire.Settings) *tab {
	var room wire.Room
	u.ok("POST", "/api/rooms", wire.NewRoom{Settings: settings, Organise: true}, &room)
	return u.join(room.Code)
}

// newKey has the host make a commentator's link, in place of any other.
func (c *tab) newKey() string {
	old := c.state.You.Commentary
	c.send(wire.Command{Type: "commentary", On: true})
	c.until(func(s wire.State) bool { return s.You.Commentary != old })
	return c.state.You.Commentary
}

func (u *user) commentate(code, key string) *tab {
	return u.open(code + "/ws?watch=1&commentary=" + key)
}

// awaitLane reads progress messages until one has a lane that passes a check.
func (c *tab) awaitLane(ok func(wire.Lane) bool) {
	c.t.Helper()
	for {
		var progress wire.Progress
		c.expect("progress", &progress)
		if slices.ContainsFunc(progress.Players, ok) {
			return
		}
	}
}

func (c *tab) awaitBoard(board string) {
	c.t.Helper()
	c.awaitLane(func(lane wire.Lane) bool { return string(lane.Board) == board })
}

func TestAnOrganisedRaceReachesSpectatorsLateOnEveryNode(t *testing.T) {
	storetest.Every(t, func(t *testing.T, open func() store.Store) {
		n := startNode(t, open(), Options{})
		other := startNode(t, open(), n.options)
		host := newUser(t, n.url, "Ann").organise(wire.Settings{Kind: "shikaku", BoardDelaySeconds: 30})
		code := host.state.Code
		if r := host.refused(wire.Command{Type: "start"}, "wrong_phase"); r.Reason != "no_racers" {
			t.Errorf("a start with nobody to race gave %+v", r)
		}
		bob := newUser(t, n.url, "Bob").join(code)
		commentator := stranger(t, other.url).commentate(code, host.newKey())
		n.begin("start", host, bob, commentator)
		if s := host.state; s.You.Role != "organiser" || s.Boards != "delayed" || len(s.Players) != 1 || len(s.Waiting) != 0 {
			t.Fatalf("the host sees %+v", s)
		}

		moves := bob.solution().Moves()
		empty, first, second := bob.boardAfter(nil), bob.boardAfter(moves[:1]), bob.boardAfter(moves[:2])
		bob.play(1, moves[0])
		commentator.awaitBoard(first)
		host.awaitLane(func(lane wire.Lane) bool { return lane.Progress > 0 })
		n.clock.Advance(10 * time.Second)
		bob.play(2, moves[1])
		commentator.awaitBoard(second)

		n.clock.Advance(20*time.Second - time.Millisecond)
		spectator := stranger(t, other.url).watch(code)
		if p := spectator.state.Players[0]; string(p.Board) != empty || p.Progress == 0 {
			t.Errorf("just before the first move is due, a spectator sees %+v", p)
		}
		n.clock.Advance(time.Millisecond) // no further move is made: only the clock brings the boards
		spectator.awaitBoard(first)
		host.awaitBoard(first)

		host.send(wire.Command{Type: "commentary", On: false})
		commentator.until(func(s wire.State) bool { return s.You.Key == "refused" })
		if s := commentator.state; s.Boards != "delayed" || string(s.Players[0].Board) != first {
			t.Errorf("after the revoke, the commentator sees %+v", s)
		}
		host.until(func(s wire.State) bool { return !s.Commentated })
		spectator.until(func(s wire.State) bool { return !s.Commentated })
		n.clock.Advance(10 * time.Second)
		spectator.awaitBoard(second)

		bob.play(3, moves[2])
		host.send(wire.Command{Type: "end", Race: 1})
		spectator.await("finished")
		if p := spectator.state.Players[0]; p.Status != "unfinished" || string(p.Board) != bob.boardAfter(moves[:3]) {
			t.Errorf("once the race is ended, a spectator sees %+v", p)
		}
		if hosts, bobs := host.profile().Races, bob.profile().Races; len(hosts) != 0 || len(bobs) != 1 {
			t.Errorf("the host's races are %+v, and Bob's %+v", hosts, bobs)
		}
	})
}

func TestADelayOutOfRangeIsExplained(t *testing.T) {
	u := newUser(t, embeddedNode(t).url, "Ann")
	u.fails("POST", "/api/rooms", `{"kind":"shikaku","boardDelaySeconds":601}`, 400, "bad_settings", "0 to 600 seconds")
	u.join(u.createRoom(shikaku)).refused(`{"type":"configure","settings":{"kind":"shikaku","boardDelaySeconds":-1}}`, "bad_settings")
}
