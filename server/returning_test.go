package server

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/wire"
)

func (u *user) unfinished() (codes []string) {
	var got wire.Unfinished
	u.ok("GET", "/api/session/races", nil, &got)
	for _, r := range got.Races {
		codes = append(codes, r.Code)
	}
	return codes
}

func TestAPlayerFindsTheWayBackToTheirUnfinishedRaces(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := n.meet(t, shikaku)
	ann.send(wire.Command{Type: "start"})
	ann.await("countdown")
	cy := newUser(t, n.url, "Cy").join(ann.state.Code) // just in time
	n.reveal(ann, bob, cy)
	late := newUser(t, n.url, "Late").join(ann.state.Code)
	attempt := ann.attempt("shikaku")
	n.begin("start", attempt)
	bob.send(wire.Command{Type: "giveup"})
	bob.until(func(s wire.State) bool { return s.Players[1].Status == "gave_up" })

	for u, want := range map[*user][]string{
		ann.user: {attempt.state.Code, ann.state.Code}, cy.user: {ann.state.Code},
		bob.user: nil, late.user: nil, stranger(t, n.url): nil,
	} {
		if got := u.unfinished(); !slices.Equal(got, want) {
			t.Errorf("%s has %v, want %v", u.Name, got, want)
		}
	}
	n.clock.Advance(2 * time.Hour)
	if got := ann.unfinished(); got != nil {
		t.Errorf("after their deadlines, Ann has %v", got)
	}
}

func TestAnAttemptIsResumedAfterMidnightAndFromTheArchive(t *testing.T) {
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	all, _ := ann.today()
	n.clock.Advance(time.Duration(all.NextInMs)*time.Millisecond - time.Minute)
	waiting := ann.attempt("heyawake")
	yesterday := fmt.Sprint("shikaku?number=", all.Number)
	for _, ranked := range []bool{true, false} {
		begun := ann.attempt(yesterday)
		n.begin("start", begun)
		_ = begun.ws.CloseNow()
		n.clock.Advance(2 * time.Minute)
		resumed := ann.attempt(yesterday)
		if resumed.state.Code != begun.state.Code || resumed.state.Counts != ranked {
			t.Fatalf("came back to %+v", resumed.state)
		}
		n.solveAfter(0, resumed)
	}
	waiting.until(func(s wire.State) bool { return !s.Counts })

	for i := range 200 { // push both off the profile
		runs := []race.Run{{Player: ann.ID, Status: race.GaveUp}}
		must(players.In(n.store).Settle(t.Context(), &race.Result{ID: fmt.Sprint(i), Runs: runs}))
	}
	if _, daily := ann.today(); !slices.Equal(daily.Practised, []int{all.Number}) || !slices.Equal(daily.Solved, daily.Practised) {
		t.Errorf("the series is %+v", daily)
	}
}

func TestARankedAttemptIsResumedThoughTheFirstReleaseStartedIt(t *testing.T) {
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	all, _ := ann.today()
	n.clock.Advance(time.Duration(all.NextInMs)*time.Millisecond - time.Minute)
	begun := ann.attempt("shikaku")
	n.begin("start", begun)
	list := "racing:" + ann.ID // which the first release does not write
	must(0, n.store.Swap(t.Context(), list, must(n.store.Get(t.Context(), list)), nil, 0))
	n.clock.Advance(2 * time.Minute)
	if resumed := ann.attempt(fmt.Sprint("shikaku?number=", all.Number)); resumed.state.Code != begun.state.Code {
		t.Errorf("came back to %+v", resumed.state)
	}
}

func TestResumingAnAttemptCountsAsNoNewRoom(t *testing.T) {
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	begun := ann.attempt("shikaku?number=1")
	n.begin("start", begun)
	exhaust(t, n.limits.Rooms.Take, limits.Caller{Address: loopback, Player: ann.ID})
	ann.fails("POST", "/api/daily/shikaku?number=2", nil, http.StatusTooManyRequests, "too_many_rooms", "")
	if resumed := ann.attempt("shikaku?number=1"); resumed.state.Code != begun.state.Code {
		t.Errorf("came back to %+v", resumed.state)
	}
}

func TestAListenerHearsTheCallAndIsNoSpectator(t *testing.T) {
	ann, bob := embeddedNode(t).meet(t, shikaku)
	_ = bob.ws.CloseNow()
	ann.until(func(s wire.State) bool { return len(s.Players) == 2 && s.Players[1].Away })
	listener := bob.open(ann.state.Code + "/ws?watch=1&listen=1")
	ann.send(wire.Command{Type: "call"})
	var heard wire.Reaction
	listener.expect("reaction", &heard)
	if s := listener.state; heard.Reaction != "come-back" || s.Audience != 0 || !s.Players[1].Away {
		t.Errorf("Bob heard %+v in %+v", heard, s)
	}
}

func TestASpectatorWhoseNodeCrashedIsCountedOnce(t *testing.T) {
	s := storetest.Embedded(t)
	n := startNode(t, s, Options{})
	ann := newUser(t, n.url, "Ann")
	code := ann.createRoom(shikaku)
	const crashed = "CRASHED123" // whose heartbeat has not expired yet
	entries := must(s.Read(t.Context(), "room:"+code, store.Position{}))
	must(s.Append(t.Context(), "room:"+code, entries[0].At, []byte(`{"v":1,"events":[{"type":"watched","session":"CRASHED123","count":3}]}`), time.Hour))
	must(0, s.Swap(t.Context(), "node:"+crashed, nil, []byte("2"), time.Hour))
	for range 3 {
		if got := stranger(t, n.url).open(code + "/ws?watch=1&from=" + crashed).state.Audience; got != 3 {
			t.Errorf("the audience is %d", got)
		}
	}
	if got := stranger(t, n.url).watch(code).state; got.Audience != 4 || len(got.Node) != len(crashed) {
		t.Errorf("a newcomer sees %+v", got)
	}
}

func TestAChangeMeantForAnotherPlayerIsRefused(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := newUser(t, n.url, "Ann"), newUser(t, n.url, "Bob")
	code := bob.createRoom(shikaku)
	bob.fails("GET", "/api/rooms/"+code+"/ws?player="+ann.ID, nil, http.StatusConflict, "other_player", "another player")
	bob.header.Set("Gridrace-Player", ann.ID)
	bob.fails("PATCH", "/api/session", wire.Name{Name: "Anna"}, http.StatusConflict, "other_player", "another player")
	bob.fails("DELETE", "/api/session", nil, http.StatusConflict, "other_player", "another player")
	// These two would sign Bob out, and a guest has no other way back in.
	var transfer wire.Transfer
	ann.ok("POST", "/api/session/transfer", nil, &transfer)
	bob.fails("POST", "/api/session/claim", transfer, http.StatusConflict, "other_player", "another player")
	bob.fails("POST", "/api/players", nil, http.StatusConflict, "other_player", "another player")
	bob.header.Set("Gridrace-Player", bob.ID)
	bob.ok("POST", "/api/session/claim", transfer, new(any))
	if got := bob.profile().Player.Name; got != "Bob" {
		t.Errorf("Bob is now %s", got)
	}
}
