package server

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/wire"
)

const (
	broughtRecord = `{"kind":"shikaku","width":3,"height":2,"clues":[[0,0,2],[1,2,4]]}`
	otherRecord   = `{"kind":"shikaku","width":3,"height":2,"clues":[[0,0,4],[1,2,2]]}`
	twoSolutions  = `{"kind":"shikaku","width":2,"height":2,"clues":[[0,0,2],[1,1,2]]}`
)

func bring(record string) wire.RoundPlan {
	return wire.RoundPlan{NewRoom: wire.NewRoom{Puzzle: json.RawMessage(record)}}
}

func TestABadEventIsExplained(t *testing.T) {
	t.Parallel()
	u := newUser(t, embeddedNode(t).url, "Olga")
	const round = `{"kind":"shikaku"}`
	for body, want := range map[string][2]string{
		`{"rounds":[` + round + `]}`:                                          {"bad_name", "visible"},
		`{"name":"` + strings.Repeat("n", 61) + `","rounds":[` + round + `]}`: {"bad_name", "60"},
		`{"name":"N"}`: {"bad_settings", "1 to 50"},
		`{"name":"N","rounds":[` + strings.Repeat(round+",", 50) + round + `]}`:                     {"bad_settings", "not 51"},
		`{"name":"N","rounds":[` + round + `],"finalists":3}`:                                       {"bad_settings", "2, 4 or 8"},
		`{"name":"N","rounds":[` + round + `,{"kind":"shikaku","size":4}]}`:                         {"bad_settings", "round 2: "},
		`{"name":"N","rounds":["shikaku/3/2/2j4"]}`:                                                 {"bad_request", `"rounds[]" must be an object`},
		`{"name":"N","rounds":[{"kind":"shikaku","size":"7"}]}`:                                     {"bad_request", `"rounds.size" must`},
		`{"name":"N","rounds":[{"puzzle":"what"},` + round + `,{"puzzle":` + twoSolutions + `}]}`:   {"bad_puzzle", "round 3: this puzzle has more than one"},
		`{"name":"N","rounds":[{"puzzle":` + broughtRecord + `},{"puzzle":` + broughtRecord + `}]}`: {"bad_settings", "puzzle of round 1"},
	} {
		u.fails("POST", "/api/events", body, 400, want[0], want[1])
	}
	for _, path := range []string{"AAAAAAAA", "AAAAAA", "%00/ws", "AAAAAAAA/standings.csv"} {
		u.fails("GET", "/api/events/"+path, nil, 404, "no_event", "code")
	}
}

func TestEventsWaitUntilEveryNodeKnowsThem(t *testing.T) {
	t.Parallel()
	u := newUser(t, startNode(t, storetest.Embedded(t), Options{Options: rooms.Options{MaxFormat: 1}}).url, "Olga")
	u.fails("POST", "/api/events", wire.NewEvent{Name: "N", Rounds: rounds(1).Rounds}, 400, "bad_settings", "upgraded")
}

func TestWrongEventCodesAreLimitedLikeThoseOfRooms(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 1, rounds(1))
	guesser := newUser(t, e.url, "Eve")
	for _, last := range "ACDEFHJKMNPRTWXY3479" {
		guesser.fails("POST", "/api/events/AAAAAAA"+string(last)+"/join", nil, 404, "no_event", "")
	}
	guesser.fails("GET", "/api/events/CCCCCCCC", nil, 429, "too_many_guesses", "")
	e.seenBy(e.entrants[0])
}

func TestEveryLineOfAPastedListIsNamed(t *testing.T) {
	t.Parallel()
	u := newUser(t, embeddedNode(t).url, "Olga")
	lines := []string{broughtRecord, "", "https://puzz.link/p?nurikabe/2/2/1i", twoSolutions, "  https://puzz.link/p?shikaku/3/2/4j2  "}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		var list wire.PuzzleList
		u.ok("POST", "/api/puzzles/read", wire.PuzzleText{Text: "\ufeff" + strings.Join(lines, end) + end}, &list)
		var got []string
		for _, p := range list.Puzzles {
			got = append(got, fmt.Sprint(p.Line, " ", string(p.Puzzle)))
		}
		for _, f := range list.Faults {
			got = append(got, fmt.Sprint(f.Line, " ", f.Error.Reason))
		}
		if want := "1 " + broughtRecord + ", 5 " + otherRecord + ", 3 other_genre, 4 many_solutions"; strings.Join(got, ", ") != want {
			t.Errorf("with %q the list is %q", end, got)
		}
	}
}

func TestOnlyOrganisersRunAnEvent(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 2, rounds(2))
	helper, other := e.entrants[0], e.entrants[1]
	refuseAll := func(u *user, status int, code string) {
		t.Helper()
		for _, route := range []string{"POST /next", "POST /end-round", "PATCH ", "PATCH /rounds/1", "PATCH /entrants/" + other.ID, "POST /commentary", "DELETE /commentary"} {
			method, path, _ := strings.Cut(route, " ")
			u.fails(method, e.path+path, nil, status, code, "")
		}
	}
	refuseAll(helper, 403, "not_organiser")
	refuseAll(stranger(t, e.url), 401, "unauthorized")

	e.do(e.organiser, "PATCH", "/entrants/"+helper.ID, wire.EntrantChange{Organiser: new(true)})
	e.do(helper, "POST", "/leave", nil)
	helper.fails("PATCH", e.path+"/entrants/"+other.ID, wire.EntrantChange{Organiser: new(true)}, 403, "not_organiser", "owner")
	e.do(helper, "POST", "/commentary", nil)
	e.do(helper, "POST", "/next", nil)
	if got := e.seenBy(helper); got.You.Room != "" || got.You.Commentary == "" || len(got.Organisers) != 2 || table(got) != "P1:0" {
		t.Errorf("a co-organiser who has left sees %+v", got)
	}

	e.do(e.organiser, "PATCH", "/entrants/"+helper.ID, wire.EntrantChange{Organiser: new(false)})
	refuseAll(helper, 403, "not_organiser")
	if e.seenBy(e.organiser).You.Commentary != "" {
		t.Error("a dismissed co-organiser still has the commentator's link")
	}
}

func TestAnOrganiserManagesTheEntrantsInMidRound(t *testing.T) {
	t.Parallel()
	e := newEvening(t, twoNodes(t, storetest.Embedded(t)), 3, rounds(3))
	p := e.entrants
	e.play(p...)
	tabs := e.start(p...)
	e.do(e.organiser, "PATCH", "/entrants/"+p[1].ID, wire.EntrantChange{Name: new(" Table  4 ")})
	e.do(e.organiser, "PATCH", "/entrants/"+p[0].ID, wire.EntrantChange{Removed: new(true)})
	tabs[0].closedWith(wire.CloseRemoved)
	p[0].fails("POST", e.path+"/join", nil, 403, "entry_closed", "removed")
	p[1].ok("PATCH", "/api/session", wire.Name{Name: "Rude"}, new(any))
	e.wantTable("Table 4:2 P2:1") // the first round is placed again without the one who was removed
	e.solve(tabs[2], tabs[1])
	tabs[1].await("finished")
	if !strings.Contains(string(encoded(tabs[1].state.Players)), "Table 4") {
		t.Errorf("the room has %+v", tabs[1].state.Players)
	}

	e.do(e.organiser, "PATCH", "/rounds/1", wire.RoundChange{Void: new(true)})
	e.wantTable("P2:2 Table 4:1")
	e.do(e.organiser, "PATCH", "/rounds/1", wire.RoundChange{Void: new(false)})
	e.do(e.organiser, "PATCH", "/entrants/"+p[0].ID, wire.EntrantChange{Removed: new(false)})
	e.do(e.organiser, "PATCH", "/entrants/"+p[1].ID, wire.EntrantChange{Name: new("")})
	if got := table(e.seenBy(p[0])); !strings.HasSuffix(got, " P0:3") || !strings.Contains(got, "Rude:4") {
		t.Errorf("with all undone, the standings are %s", got)
	}

	e.do(e.organiser, "PATCH", "", wire.EventChange{EntryClosed: new(true)})
	newUser(t, e.url, "Late").fails("POST", e.path+"/join", nil, 403, "entry_closed", "closed")
	e.do(p[2], "POST", "/join", nil)
}

func TestRoundsAreEditedUntilTheyArePlayed(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 1, wire.NewEvent{Rounds: []wire.RoundPlan{smallRound, bring(broughtRecord)}})
	planned := e.seenBy(e.organiser).Rounds
	kept := func(r wire.Round) wire.RoundPlan {
		return wire.RoundPlan{ID: r.ID, NewRoom: wire.NewRoom{Settings: r.Settings}}
	}
	reordered := []wire.RoundPlan{kept(planned[1]), bring(otherRecord), kept(planned[0])}
	reordered[0].LimitSeconds = 77
	e.do(e.organiser, "PATCH", "", wire.EventChange{Name: new("Finals night"), Rounds: &reordered})

	first := e.start(e.entrants...)[0].state
	if string(first.Puzzle) != broughtRecord || first.Settings.LimitSeconds != 77 {
		t.Errorf("the first round is %+v", first)
	}
	e.organiser.fails("PATCH", e.path, wire.EventChange{Name: new("Lost"), Rounds: &reordered}, 409, "wrong_event_phase", "started")
	e.organiser.fails("PATCH", e.path, wire.EventChange{Rounds: &[]wire.RoundPlan{bring(broughtRecord)}}, 400, "bad_settings", "round 1")
	if got := e.seenBy(e.organiser); got.Name != "Finals night" || len(got.Rounds) != 3 {
		t.Errorf("a refused edit has left %+v", got)
	}
}

func TestWhoeverBroughtAPuzzleSitsItsRoundOut(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 1, wire.NewEvent{Rounds: []wire.RoundPlan{bring(broughtRecord), smallRound}})
	helper := e.entrants[0]
	e.do(e.organiser, "POST", "/join", nil)
	e.do(e.organiser, "PATCH", "/entrants/"+helper.ID, wire.EntrantChange{Organiser: new(true)})
	// Someone else's bringing the same puzzle later does not make the owner forget it.
	e.do(helper, "PATCH", "", wire.EventChange{Rounds: &[]wire.RoundPlan{bring(broughtRecord), smallRound}})
	e.organiser.fails("POST", e.path+"/next", nil, 409, "wrong_event_phase", "has not seen")

	guest := newUser(t, e.url, "Guest")
	e.do(guest, "POST", "/join", nil)
	tabs := e.start(guest)
	if you := e.seenBy(e.organiser).You; you.Room != "" || fmt.Sprint(you.SitsOut) != "[1]" || e.organiser.join(tabs[0].state.Code).state.You.Role != "watcher" {
		t.Errorf("the owner is told %+v", you)
	}
	e.solve(tabs...)
	e.play(e.organiser, helper, guest)
	e.wantTable("Olga:3 Guest:2 P0:2")
}

func TestAnEmptyEditRestoresNoVoidedRound(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 1, rounds(1))
	e.play(e.entrants...)
	e.do(e.organiser, "PATCH", "/rounds/1", wire.RoundChange{Void: new(true)})
	e.do(e.organiser, "PATCH", "/rounds/1", nil)
	e.wantTable("P0:0")
}

func TestABadPuzzleInAnEditIsNamedByItsRoundsNumber(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 1, rounds(1))
	e.play(e.entrants...)
	e.organiser.fails("PATCH", e.path, wire.EventChange{Rounds: &[]wire.RoundPlan{bring(twoSolutions)}}, 400, "bad_puzzle", "round 2: ")
}

func TestOnlyEditsThatBringPuzzlesAreLimited(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 0, rounds(1))
	exhaust(t, e.limits.Rooms.Take, limits.Caller{Address: loopback})
	e.organiser.limited("PATCH", e.path, wire.EventChange{Rounds: &[]wire.RoundPlan{bring(broughtRecord)}}, "too_many_rooms", "")
	e.do(e.organiser, "PATCH", "", wire.EventChange{Rounds: new(rounds(2).Rounds)})
}

func TestADeletedEntrantCanBeRemovedAndAdmittedAgain(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 2, rounds(1))
	e.play(e.entrants...)
	e.entrants[0].ok("DELETE", "/api/session", nil, new(any))
	path := "/entrants/" + e.seenBy(e.organiser).Standings[0].Player.ID
	e.do(e.organiser, "PATCH", path, wire.EntrantChange{Removed: new(true)})
	e.wantTable("P1:1")
	e.do(e.organiser, "PATCH", path, wire.EntrantChange{Removed: new(false)})
	e.wantTable("Former player:2 P1:1")
	e.organiser.fails("PATCH", e.path+"/entrants/former-2", wire.EntrantChange{Removed: new(true)}, 400, "bad_request", "nobody")
}

func TestABanOutlivesTheAccountUnlessItWasLifted(t *testing.T) {
	t.Parallel()
	s := storetest.Embedded(t)
	e := newEvening(t, twoNodes(t, s), 3, rounds(1))
	p := e.entrants
	ban := func(u *user, banned bool) {
		if err := players.In(s).Ban(t.Context(), u.ID, banned); err != nil {
			t.Fatal(err)
		}
	}
	e.play(p...)
	ban(p[0], true)
	ban(p[1], true)
	e.wantTable("P2:1")
	ban(p[1], false)
	e.wantTable("P1:2 P2:1")
	p[0].ok("DELETE", "/api/session", nil, new(any))
	p[1].ok("DELETE", "/api/session", nil, new(any))
	e.wantTable("Former player:2 P2:1")
}

func TestAPastedListMayBeJSON(t *testing.T) {
	t.Parallel()
	u := newUser(t, embeddedNode(t).url, "Olga")
	twoLines := strings.Replace(broughtRecord, ",", ",\n", 1)
	for text, want := range map[string]string{
		"\n" + twoLines + "\n" + otherRecord:            "2 4 ",
		"[" + broughtRecord + "," + otherRecord + "]":   "1 1 ",
		"[\n" + twoLines + ",\n" + twoSolutions + "\n]": "2 4:many_solutions ",
		"[[2,0,0],\n[0,0,4]]":                           "1 ", // a plain grid
	} {
		var list wire.PuzzleList
		u.ok("POST", "/api/puzzles/read", wire.PuzzleText{Text: text}, &list)
		got := ""
		for _, p := range list.Puzzles {
			got += fmt.Sprint(p.Line, " ")
		}
		for _, f := range list.Faults {
			got += fmt.Sprint(f.Line, ":", f.Error.Reason, " ")
		}
		if got != want {
			t.Errorf("%q gave %q, not %q", text, got, want)
		}
	}
}

func TestAReplayHasTheNameThatTheOrganiserGave(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 1, rounds(1))
	e.play(e.entrants...)
	e.do(e.organiser, "PATCH", "/entrants/"+e.entrants[0].ID, wire.EntrantChange{Name: new("Emma")})
	wantName := func(want string) {
		t.Helper()
		var replay wire.Replay
		e.organiser.ok("GET", "/api/replays/"+e.seenBy(e.organiser).Rounds[0].Heats[0].Replay, nil, &replay)
		if got := replay.Runs[0].Player.Name; got != want {
			t.Errorf("the replay has %q, not %q", got, want)
		}
	}
	wantName("Emma")
	e.entrants[0].ok("DELETE", "/api/session", nil, new(any))
	wantName("Former player")
}
