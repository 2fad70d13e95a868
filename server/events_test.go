package server

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

// twoNodes share a store and a clock.
func twoNodes(t *testing.T, s store.Store) []*node {
	first := startNode(t, s, Options{NoRateLimits: true})
	return []*node{first, startNode(t, s, first.options)}
}

func TestAnEventRunsFromItsLobbyToItsChampion(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		plan := rounds(2)
		plan.Finalists = 2
		e := newEvening(t, twoNodes(t, open()), 3, plan)
		p := e.entrants
		screen := e.follow(stranger(t, p[1].url))
		phone := e.follow(p[1])
		if lobby := screen.nextEvent("lobby"); lobby.Entrants != 3 || len(lobby.Rounds) != 3 || e.seenBy(e.organiser).You.Entered {
			t.Fatalf("the lobby is %+v", lobby)
		}

		tabs := e.start(p...)
		if got := phone.nextEvent("round").You.Room; got != tabs[1].state.Code || tabs[1].state.Event.Round != 1 {
			t.Fatalf("the socket names the room %q, and the room is %+v", got, tabs[1].state)
		}
		late := newUser(t, e.url, "Late")
		e.do(late, "POST", "/join", nil)
		if got := e.seenBy(late).You; !got.Entered || got.Room != "" {
			t.Errorf("a late entrant is told %+v", got)
		}
		e.solve(tabs[2], tabs[0], tabs[1]) // which ends the round, with no request
		if got := table(screen.nextEvent("between")); got != "P2:3 P0:2 P1:1 Late:0" {
			t.Errorf("the socket tells %q", got)
		}

		e.play(p[0], p[2], late)
		// P0 took 2 s and 1 s, and P2 took 1 s and 2 s, so no tie-break parts them.
		if rows := e.seenBy(late).Standings; rows[1].Points != 6 || rows[1].Rank != 1 || rows[2].Player != late.Identity || rows[2].Rank != 3 {
			t.Errorf("the standings are %+v", rows)
		}

		e.play(p[2], p[0])
		if got := table(screen.nextEvent("finished")); got != "P2:6 P0:6 Late:2 P1:1" {
			t.Errorf("the socket tells %q", got)
		}
		var own wire.Events
		late.ok("GET", "/api/session/events", nil, &own)
		if len(own.Events) != 1 || own.Events[0].Phase != "finished" {
			t.Errorf("an entrant's events are %+v", own)
		}
	})
}

func TestTheFinalsDecideTheTopOfTheStandings(t *testing.T) {
	t.Parallel()
	plan := rounds(1)
	plan.Finalists = 4
	e := newEvening(t, []*node{embeddedNode(t)}, 5, plan)
	p := e.entrants
	e.play(p...)

	semis := e.start(p[:4]...)
	if semis[0].state.Code != semis[3].state.Code || semis[1].state.Code != semis[2].state.Code || e.seenBy(p[4]).You.Room != "" {
		t.Fatal("the first seed does not meet the fourth, or the fifth has a seat")
	}
	e.solve(semis[3], semis[1], semis[2], semis[0])
	e.organiser.fails("PATCH", e.path+"/rounds/1", wire.RoundChange{Void: new(true)}, 409, "wrong_event_phase", "finals")
	e.play(p[1], p[3])
	e.do(e.organiser, "PATCH", "/rounds/3", wire.RoundChange{Void: new(true)})
	e.play(p[3], p[1])

	e.wantTable("P3:2 P1:4 P0:5 P2:3 P4:1")
	end := e.seenBy(p[0])
	if final := end.Bracket[1].Matches[0]; end.Phase != "finished" || final.Winner != p[3].ID || end.Bracket[1].Round != 4 || final.Sides[0].Seed != 4 {
		t.Errorf("the event ends as %+v", end)
	}
	e.organiser.fails("POST", e.path+"/next", nil, 409, "wrong_event_phase", "over")
	newUser(t, e.url, "Too late").fails("POST", e.path+"/join", nil, 409, "wrong_event_phase", "over")
}

func TestHeatsShareAPuzzleAndAreRankedTogether(t *testing.T) {
	t.Parallel()
	e := newEvening(t, twoNodes(t, storetest.Embedded(t)), 51, rounds(1))
	e.do(e.organiser, "POST", "/next", nil)
	byRoom := map[string][]*user{}
	for _, u := range e.entrants {
		room := e.seenBy(u).You.Room
		byRoom[room] = append(byRoom[room], u)
	}
	heats := e.seenBy(e.organiser).Rounds[0].Heats
	a, b := byRoom[heats[0].Room], byRoom[heats[1].Room]
	if len(heats) != 2 || len(a) != 26 || len(b) != 25 {
		t.Fatalf("the heats are %v", byRoom)
	}
	tabs := e.seat(a[0], b[0], a[1])
	if tabs[0].state.StartsInMs != tabs[1].state.StartsInMs {
		t.Error("the heats are revealed at different times")
	}
	e.reveal(tabs)
	if !bytes.Equal(tabs[0].state.Puzzle, tabs[1].state.Puzzle) {
		t.Error("the heats have different puzzles")
	}
	e.solve(tabs[:2]...)
	if near := e.seenBy(a[1]).Lanes; near.Solved != 2 || near.Racers != 51 || len(near.Leaders) != 0 || near.Nearby[0].Rank > 3 {
		t.Errorf("a solver's lanes are %+v", near)
	}
	e.solve(tabs[2])
	if e.seenBy(e.organiser).Phase != "round" {
		t.Fatal("the round did not wait for those who have not come")
	}
	e.clock.Advance(27 * time.Second)
	want := fmt.Sprintf("%s:51 %s:50 %s:49 ", a[0].Name, b[0].Name, a[1].Name)
	if end := e.seenBy(e.organiser); end.Phase != "finished" || !strings.HasPrefix(table(end), want) || len(end.Standings) != 51 {
		t.Errorf("the event is %s with %s, and should begin %s", end.Phase, table(end), want)
	}
}

func TestOnlyOneOfManyRequestsStartsARound(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		nodes := twoNodes(t, open())
		e := newEvening(t, nodes, 1, rounds(3))
		var started atomic.Int32
		var requests sync.WaitGroup
		for i := range 6 {
			twin := stranger(t, nodes[i%2].url)
			twin.token = e.organiser.token
			requests.Go(func() {
				if twin.call("POST", e.path+"/next", nil).status == 200 {
					started.Add(1)
				}
			})
		}
		requests.Wait()
		e.do(e.organiser, "POST", "/end-round", wire.RoundNumber{Round: 1})
		e.do(e.organiser, "POST", "/end-round", wire.RoundNumber{Round: 1})
		e.organiser.fails("POST", e.path+"/next", wire.RoundNumber{Round: 1}, 409, "wrong_event_phase", "round 2")
		if got := e.seenBy(e.organiser); started.Load() != 1 || got.Round != 1 || got.Phase != "between" {
			t.Errorf("%d requests succeeded, and the event is %+v", started.Load(), got)
		}
	})
}

func TestARoundEndsAtItsTimeLimit(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 2, rounds(1))
	e.solve(e.start(e.entrants...)[1])
	e.clock.Advance(20 * time.Minute)
	e.wantTable("P1:2 P0:0")
}

func TestStandingsAndReplaysOutliveTheirRoomsAndABackup(t *testing.T) {
	t.Parallel()
	s := storetest.Embedded(t)
	e := newEvening(t, []*node{startNode(t, s, Options{Options: rooms.Options{ReplayRetention: time.Hour}})}, 2, rounds(2))
	e.play(e.entrants...)
	replay := e.seenBy(e.organiser).Rounds[0].Heats[0].Replay
	var found wire.Replay
	e.organiser.ok("GET", "/api/replays/"+replay, nil, &found)
	if found.Event == nil || "/api/events/"+found.Event.Code != e.path {
		t.Fatalf("the replay's event is %+v", found.Event)
	}
	lasting := []string{"event:" + found.Event.Code, "replay:" + replay, "entries:" + e.entrants[0].ID}
	for _, class := range []store.Class{store.Logs, store.Records} {
		must(0, s.List(t.Context(), class, func(page []store.Listed) error {
			lasting = slices.DeleteFunc(lasting, func(name string) bool { return slices.Contains(page, store.Listed{Name: name}) })
			return nil
		}))
	}
	if len(lasting) > 0 {
		t.Errorf("%q will expire", lasting)
	}

	tabs := e.start(e.entrants...) // the backup is made in the middle of a round
	e.solve(tabs[1])
	file := backupOf(t, s)
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		moved := *e
		moved.t = t
		moved.node = startNode(t, restored(t, open(), file), e.options)
		moved.organiser = stranger(t, moved.url)
		moved.organiser.token = e.organiser.token
		moved.do(moved.organiser, "POST", "/end-round", nil)
		moved.wantTable("P1:3 P0:2")
	})
}

func TestADeletedPlayerLeavesNoNameAndMovesNobodysPoints(t *testing.T) {
	t.Parallel()
	s := storetest.Embedded(t)
	e := newEvening(t, twoNodes(t, s), 3, rounds(2))
	p := e.entrants
	e.do(e.organiser, "PATCH", "/entrants/"+p[1].ID, wire.EntrantChange{Name: new("Emma Smith")})
	e.play(p[1], p[0])
	p[1].ok("DELETE", "/api/session", nil, new(any))
	e.wantTable("Former player:3 P0:2 P2:0")
	for _, path := range []string{"", "/standings.csv"} {
		if got := string(p[0].call("GET", e.path+path, nil).body); strings.Contains(got, "Emma") || strings.Contains(got, p[1].ID) {
			t.Errorf("%q still has the player: %s", path, got)
		}
	}
	for _, entry := range must(s.Read(t.Context(), "event:"+e.seenBy(p[0]).Code, store.Position{})) {
		if bytes.Contains(entry.Data, []byte("Emma")) {
			t.Errorf("the event's log has the name: %s", entry.Data)
		}
	}
	if left := must(s.Get(t.Context(), "entries:"+p[1].ID)); left != nil {
		t.Errorf("the store still has %s", left)
	}
	e.start(p[0])
	if e.seenBy(p[0]).Lanes.Racers != 2 {
		t.Error("the deleted player has a seat")
	}
}

func TestAnExpiredAccountKeepsItsNameInTheStandings(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 1, rounds(1))
	ann := e.entrants[0]
	e.play(ann)
	ann.ok("PATCH", "/api/session", wire.Name{Name: "Ann"}, new(any))
	key := "player:" + ann.ID
	must(0, e.store.Swap(t.Context(), key, must(e.store.Get(t.Context(), key)), nil, 0))
	e.wantTable("Ann:1")
}

func TestStandingsExportAsCSV(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 2, rounds(1))
	for i, name := range []string{"=1+1", `さくら, "S"`} {
		e.entrants[i].ok("PATCH", "/api/session", wire.Name{Name: name}, new(any))
	}
	e.play(e.entrants...)
	r := stranger(t, e.url).call("GET", strings.ToLower(e.path)+"/standings.csv", nil)
	text, hasMark := bytes.CutPrefix(r.body, []byte("\ufeff"))
	rows := must(csv.NewReader(bytes.NewReader(text)).ReadAll())
	if !hasMark || len(rows) != 3 || rows[1][1] != "'=1+1" || rows[2][1] != `さくら, "S"` || r.header.Get("Content-Type") != "text/csv; charset=utf-8" {
		t.Errorf("the file is %q, with %v", r.body, r.header)
	}
}
