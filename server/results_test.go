package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/wire"
)

func resultsPath(c *tab) string { return "/api/rooms/" + c.state.Code + "/results" }

func (u *user) results(path string) (results wire.RoomResults) {
	u.t.Helper()
	u.ok("GET", path, nil, &results)
	return results
}

func (u *user) wantResults(path, want string) {
	u.t.Helper()
	results := u.results(path)
	got := string(results.Phase)
	for _, race := range results.Races {
		got += fmt.Sprintf(" #%d", race.Race)
		for _, p := range race.Players {
			got += fmt.Sprintf(" %d.%s=%d", p.Place, p.Name, p.Ms)
		}
	}
	for _, line := range results.Score {
		got += fmt.Sprintf(" %s:%d", line.Name, line.Wins)
	}
	if got != want {
		u.t.Errorf("the results are\n%s, want\n%s", got, want)
	}
}

// beat has one racer solve the puzzle after some seconds, and the other give up.
func (n *node) beat(winner, loser *tab, seconds time.Duration) {
	loser.send(wire.Command{Type: "giveup"})
	n.solveAfter(seconds*time.Second, winner)
	loser.await("finished")
}

func TestResultsOutlastRematchesOnEveryNode(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		n := startNode(t, open(), Options{})
		site := stranger(t, startNode(t, open(), n.options).url)
		ann, bob := n.meet(t, wire.Settings{Kind: "shikaku", Size: 5})
		path := resultsPath(ann)
		site.wantResults(path, "lobby")

		n.begin("start", ann, bob)
		n.beat(bob, ann, 10)
		n.begin("rematch", ann, bob)
		n.clock.Advance(5 * time.Second)
		ann.play(1, ann.solution().Moves()...)
		site.wantResults(path, "racing #1 1.Bob=10000 0.Ann=0 Bob:1")
		if body := string(site.call("GET", path, nil).body); strings.Contains(body, "puzzle") || strings.Contains(body, "moves") {
			t.Errorf("the results show play: %s", body)
		}
		n.solveAfter(time.Second, bob)
		ann.await("finished")
		n.begin("rematch", ann, bob)
		n.beat(ann, bob, 7)
		const all = "finished #1 1.Bob=10000 0.Ann=0 #2 1.Ann=5000 2.Bob=6000 #3 1.Ann=7000 0.Bob=0 Ann:2 Bob:1"
		site.wantResults(path, all)
		site.wantResults(strings.ToLower(path)+"?after=2", "finished #3 1.Ann=7000 0.Bob=0 Ann:2 Bob:1")
		site.ok("GET", "/api/replays/"+site.results(path).Races[0].Replay, nil, new(any))

		// With no record, as if the races were unsettled or the first release had settled them, the log has them.
		n.rooms.AwaitSettled()
		key := "results:" + ann.state.Code
		kept := must(n.store.Get(t.Context(), key))
		must(0, n.store.Swap(t.Context(), key, kept, nil, 0))
		site.wantResults(path, all)
		if repaired := must(n.store.Get(t.Context(), key)); repaired == nil || string(repaired) != string(kept) {
			t.Errorf("settling stored %s, and the repair %s", kept, repaired)
		}

		moved := startNode(t, restored(t, storetest.Embedded(t), backupOf(t, open())), n.options)
		stranger(t, moved.url).wantResults(path, all)
		bob.call("DELETE", "/api/session", nil)
		if first := site.results(path).Races[0].Players[0]; first.Name != "Former player" {
			t.Errorf("a deleted player is %+v", first)
		}
	})
}

func TestResultsListTheLatestFiftyRaces(t *testing.T) {
	t.Parallel()
	n := startNode(t, storetest.Embedded(t), Options{NoRateLimits: true})
	host := newUser(t, n.url, "Ann")
	ann := host.join(host.createRoom(wire.Settings{Kind: "shikaku", Size: 5}))
	command := "start"
	for range 52 {
		n.begin(command, ann)
		ann.send(wire.Command{Type: "giveup"})
		ann.await("finished")
		command = "rematch"
	}
	if races := ann.results(resultsPath(ann)).Races; len(races) != 50 || races[0].Race != 3 || races[49].Race != 52 {
		t.Errorf("there are %d races, from number %d", len(races), races[0].Race)
	}
}

func TestResultsHaveASprintsScores(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann, bob := n.meet(t, sprintSettings)
	n.begin("start", ann, bob)
	n.clock.Advance(20 * time.Second)
	sprinting(bob).score(2)
	n.clock.Advance(160 * time.Second)
	ann.await("finished")
	n.begin("rematch", ann)
	if first := ann.results(resultsPath(ann)).Races[0].Players[0]; first.Name != "Bob" || *first.Tally != (wire.Tally{Score: 2, Ms: 20_000}) {
		t.Errorf("the winner is %+v", first)
	}
}

func TestResultsKeepFromAViewerWhatTheyCouldNotWatch(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	site := stranger(t, n.url)
	daily := n.solveDaily(newUser(t, n.url, "Ann"), 20*time.Second)
	site.fails("GET", resultsPath(daily), nil, 403, "spoiler", "today's daily")
	daily.wantResults(resultsPath(daily), "finished #1 1.Ann=20000")

	var made wire.Code
	daily.ok("POST", "/api/replays/"+daily.state.Replay+"/ghost", wire.GhostRequest{}, &made)
	ghostRace := daily.join(made.Code)
	n.begin("start", ghostRace)
	n.solveAfter(10*time.Second, ghostRace)
	n.begin("rematch", ghostRace)
	if own, public := daily.results(resultsPath(ghostRace)), site.results(resultsPath(ghostRace)); len(own.Races) != 1 || len(public.Races) != 0 {
		t.Errorf("after a race on the daily, Ann has %+v and a stranger %+v", own, public)
	}

	e := newEvening(t, []*node{embeddedNode(t)}, 2, rounds(1))
	heat := e.start(e.entrants...)
	e.solve(heat[0])
	stranger(t, e.url).wantResults(resultsPath(heat[0]), "racing")
	e.solve(heat[1])
	heat[0].await("finished")
	if races := stranger(t, e.url).results(resultsPath(heat[0])).Races; len(races) != 1 || races[0].Players[0].Name != "P0" {
		t.Errorf("a finished heat has %+v", races)
	}
}

func TestRequestsForResultsAreCheckedAndLimited(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	path := "/api/rooms/" + ann.createRoom(wire.Settings{Kind: "shikaku"}) + "/results"
	ann.fails("GET", "/api/rooms/AAAAAA/results", nil, 404, "no_room", "no room")
	ann.fails("GET", path+"?after=last", nil, 400, "bad_request", "after")
	exhaust(t, n.limits.Results.Take, limits.Caller{Player: ann.ID})
	ann.limited("GET", path, nil, "too_many_requests", "requests for results")
}
