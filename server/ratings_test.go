package server

import (
	"fmt"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

func (u *user) profile() (profile wire.Profile) {
	u.t.Helper()
	u.ok("GET", "/api/players/"+u.ID, nil, &profile)
	return profile
}

// standing reads like "1662/1": a rating and its number of races.
func (u *user) standing() string {
	u.t.Helper()
	ratings := u.profile().Ratings
	if len(ratings) == 0 {
		return "unrated"
	}
	return fmt.Sprint(ratings[0].Rating, "/", ratings[0].Races)
}

func wantStandings(ann, bob *tab, want string) {
	ann.t.Helper()
	if got := ann.standing() + " " + bob.standing(); got != want {
		ann.t.Errorf("the ratings are %s, want %s", got, want)
	}
}

func TestAForfeitCostsItsPointsAndGivesThemOnlyForASolve(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := n.matchUp(t, "shikaku")
	bob.send(wire.Command{Type: "giveup"})
	ann.until(func(s wire.State) bool { return s.Players[0].Status == "gave_up" || s.Players[1].Status == "gave_up" })
	n.clock.Advance(time.Second)
	ann.send(wire.Command{Type: "giveup"})
	ann.until(func(s wire.State) bool { return s.Players[0].Settled })
	wantStandings(ann, bob, "unrated 1338/1")

	must(0, players.In(n.store).Void(t.Context(), ann.ID, ann.state.Replay))
	wantStandings(ann, bob, "unrated unrated")
	var replay wire.Replay
	ann.ok("GET", "/api/replays/"+ann.state.Replay, nil, &replay)
	if !replay.Runs[0].Void || !replay.Runs[1].Void {
		t.Error("the replay does not say that it is void")
	}
	if got := replay.Runs[0].Ending + replay.Runs[1].Ending; got != "outlasted" {
		t.Errorf("the replay's endings are %q, want one that is outlasted", got)
	}
	if got := ann.profile().Races[0].Ending; got != "outlasted" {
		t.Errorf("the winner's race has the ending %q, want outlasted", got)
	}
}

func TestARivalWhoIsNotInGoodStandingGivesNoPoints(t *testing.T) {
	n := embeddedNode(t)
	for name, fall := range map[string]func(id string) error{
		"deleted": func(id string) error { return players.In(n.store).Delete(t.Context(), id) },
		"banned":  func(id string) error { return players.In(n.store).Ban(t.Context(), id, true) },
	} {
		ann, bob := n.matchUp(t, "shikaku")
		bob.send(wire.Command{Type: "giveup"})
		must(0, fall(bob.ID))
		n.solveAfter(30*time.Second, ann)
		if got := ann.standing(); got != "unrated" || len(ann.profile().Races) != 1 {
			t.Errorf("beating a %s rival gave %s", name, got)
		}
	}
}

func TestOnePairsRatedRacesAreLimitedForADay(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := n.matchUp(t, "shikaku")
	var stakes []string
	play := func() {
		stakes = append(stakes, fmt.Sprint(ann.state.Counts, ann.state.Quota))
		bob.send(wire.Command{Type: "giveup"})
		n.solveAfter(30*time.Second, ann)
		bob.await("finished")
	}
	rematch := func() {
		bob.send(wire.Command{Type: "rematch"})
		n.begin("rematch", ann, bob)
		play()
	}
	play()
	for range 5 {
		rematch()
	}
	first, second := ann.seekMatch("heyawake"), bob.seekMatch("heyawake")
	annAgain, bobAgain := ann.join(<-first), bob.join(<-second)
	n.reveal(annAgain, bobAgain)
	if annAgain.state.Counts {
		t.Error("a new room and another kind made the pair rated again")
	}
	n.clock.Advance(day)
	rematch()
	if got := fmt.Sprint(stakes); got != "[true true true true truelast falsespent true]" || ann.profile().Ratings[0].Races != 6 {
		t.Errorf("the races were %s, and %+v", got, ann.profile().Ratings[0])
	}
}

func TestTheWinnerIsRatedWhileTheRivalPlaysOn(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := n.matchUp(t, "shikaku")
	n.clock.Advance(30 * time.Second)
	ann.play(1, ann.solution().Moves()...)
	n.clock.Advance(time.Second)
	ann.until(func(s wire.State) bool { return s.Players[0].Settled })
	if s := ann.state; s.Phase != "racing" || !s.Decided || s.Players[0].Change != -s.Players[1].Change {
		t.Errorf("Ann sees %+v", s)
	}
	wantStandings(ann, bob, "1662/1 1338/1")
	id := bob.profile().Races[0].Replay
	bob.fails("GET", "/api/replays/"+id, nil, 404, "no_replay", "replay")

	ann.send(wire.Command{Type: "leave"})
	n.solveAfter(time.Minute, bob)
	wantStandings(ann, bob, "1662/1 1338/1")
	if races := bob.profile().Races; len(races) != 1 || races[0].Place != 2 || races[0].Change != -162 {
		t.Errorf("Bob's races are %+v", races)
	}
	bob.ok("GET", "/api/replays/"+id, nil, new(any))
}

// Settling the winner can overwrite the due time that the finish sets, and a node can die just after that.
func TestARaceThatIsDecidedIsNotPutOffUntilItsDeadline(t *testing.T) {
	n := embeddedNode(t)
	ann, _ := n.matchUp(t, "shikaku")
	n.clock.Advance(30 * time.Second)
	ann.play(1, ann.solution().Moves()...)
	n.clock.Advance(time.Second)
	ann.until(func(s wire.State) bool { return s.Players[0].Settled })
	n.rooms.AwaitSettled()
	soon := n.clock.Now().Add(5 * time.Second).UnixMilli()
	if due := countIn(t, n.store, rooms.DueSet, soon); due != 1 {
		t.Errorf("%d races are due within 5 s", due)
	}
}

func TestProvisionalRatingsRankLastEvenIfTheFirstReleaseStoredThem(t *testing.T) {
	s, ctx := storetest.Embedded(t), t.Context()
	n := startNode(t, s, Options{})
	users := map[string]*user{}
	store := func(name string, rating, deviation int) { // as the first release does
		if users[name] == nil {
			users[name] = newUser(t, n.url, name)
		}
		key := "profile:" + users[name].ID
		profile := fmt.Sprintf(`{"v":1,"is":{"ratings":{"shikaku":{"glicko":{"value":%d,"deviation":%d},"races":9}}}}`, rating, deviation)
		must(0, s.Swap(ctx, key, must(s.Get(ctx, key)), []byte(profile), 0))
		must(0, s.Rank(ctx, players.RatingBoard("shikaku"), users[name].ID, int64(-rating)))
	}
	want := func(text string) {
		t.Helper()
		eventually(t, text, func() bool {
			var got wire.Ratings
			users["New"].ok("GET", "/api/ratings/shikaku", nil, &got)
			var places []any
			for _, e := range append(got.Entries, *got.You) {
				places = append(places, fmt.Sprint(e.Rank, e.Player.Name, e.Rating, e.Provisional))
			}
			return fmt.Sprint(places) == text
		})
	}
	store("New", 1900, 250)
	store("Old", 1450, 60)
	store("Best", 1700, 80)
	want("[1Best1700 false 2Old1450 false 3New1900 true 3New1900 true]")
	store("New", 1800, 100)
	want("[1New1800 false 2Best1700 false 3Old1450 false 1New1800 false]")
}
