package race

import (
	"fmt"
	"testing"
)

// match seats ann, and bob if he is invited, as a quick match does.
func match(t *testing.T, invited ...string) *room {
	r := &room{t: t, now: 1_000_000}
	origin := Origin{Mode: Match, CellFloor: 100}
	for _, p := range invited {
		origin.Invited = append(origin.Invited, Entrant{p, p, 1500})
	}
	r.must(Create{Settings: Settings{Kind: "shikaku"}, Origin: origin, Format: Format})
	return r
}

func (r *room) startItself() {
	r.t.Helper()
	start := r.start("", false)
	r.must(start)
	r.wait(countdown)
}

func ratedRace(t *testing.T) *room {
	r := match(t, "ann", "bob")
	r.connect("ann", "bob")
	r.startItself()
	return r
}

func (r *room) result() *Result {
	result, err := FindResult(r.log, r.deadline)
	if err != nil || result == nil {
		r.t.Fatalf("the result is %v, %v", result, err)
	}
	return result
}

func (r *room) wantScore(want string) {
	r.t.Helper()
	v := r.View("", r.now)
	got := v.Champion
	for _, p := range v.Players {
		got += fmt.Sprint(" ", p.Wins)
	}
	if got != want {
		r.t.Errorf("the score is %q, want %q", got, want)
	}
}

func TestAMatchStartsWhenBothAreThereAndAgainWhenBothAsk(t *testing.T) {
	r := match(t, "ann", "bob")
	r.connect("ann")
	r.refuses(Connect{as("cy"), "cy"}, "full")
	r.refuses(r.start("ann", false), "not_host")
	r.startItself()
	r.want("lobby: ann ready, bob ready away")
	r.connect("bob")
	r.startItself()
	r.refuses(r.hint("ann"), "hints_off")
	r.must(GiveUp{as("ann")}, GiveUp{as("bob")}, r.start("ann", true))
	if r.StartsItself() {
		t.Error("one request was enough")
	}
	r.must(r.start("bob", true))
	r.startItself()
	r.want("racing: ann solving, bob solving")
}

func TestABotStandsInForARivalWhoNeverComesAndNothingIsRated(t *testing.T) {
	r := match(t, "ann", "bob")
	r.connect("ann")
	r.wait(arrivalGrace)
	r.refuses(Connect{as("bob"), "bob"}, "full")
	r.startItself()
	r.wait(9000)
	r.want("racing: ann solving, Badger Bot solved #1 9000ms")
	r.solve("ann")
	if result := r.result(); result.Counts || result.Runs[1].Human() || text(t, result.Runs[1].Moves) != text(t, testScript) {
		t.Errorf("the result is %+v", result)
	}
}

func TestARatedRaceHidesBoardsUntilItIsDecidedAndLeavingLoses(t *testing.T) {
	r := ratedRace(t)
	if r.SeesBoards("") {
		t.Error("a spectator sees boards")
	}
	r.must(Leave{as("bob")})
	if !r.SeesBoards("") || r.SeesBoards("ann") {
		t.Error("once it is decided, only the racer should be kept from boards")
	}
	r.wait(1)
	r.must(GiveUp{as("ann")})
	if result := r.result(); !result.Counts || !result.Runs[0].Won || result.Runs[1].Won {
		t.Errorf("the result is %+v", result)
	}
}

func TestADroppedConnectionGetsAGraceAndAnOutageCostsNobody(t *testing.T) {
	r := ratedRace(t)
	r.must(Disconnect{as("ann")}, Disconnect{as("bob")})
	r.wait(3 * forfeitGrace)
	r.connect("ann")
	r.wait(forfeitGrace - 1)
	r.want("racing: ann solving, bob solving away")
	r.wait(1)
	r.want("racing: ann solving, bob gave_up away")
}

func TestAnInhumanTimeRatesNobody(t *testing.T) {
	for after, counts := range map[int64]bool{599: false, 600: true} {
		r := ratedRace(t)
		r.wait(after)
		r.solve("ann")
		r.must(GiveUp{as("bob")})
		if r.result().Counts != counts || r.View("bob", r.now).Counts != counts || r.View("ann", r.now).Players[0].TooFast == counts {
			t.Errorf("six cells in %d ms: %+v", after, r.result())
		}
	}
}

func TestTheCreditForARoundTripIsCapped(t *testing.T) {
	r := racing(t, "near", "far", "liar")
	r.wait(5000)
	for player, roundTrip := range map[string]int64{"near": 10, "far": 200, "liar": 4000} {
		r.must(r.move(player, drawLeft))
		last := r.move(player, drawRight)
		last.RoundTrip = roundTrip
		r.must(last)
	}
	r.want("finished: *near solved #3 4990ms, far solved #2 4800ms, liar solved #1 4750ms")
}

func TestASeriesEndsAndStartsAgain(t *testing.T) {
	r := lobby(t, "ann", "bob")
	r.must(Configure{as("ann"), Settings{Kind: "shikaku", BestOf: 3}})
	for i, step := range []struct{ winner, loser, score string }{
		{"ann", "bob", " 1 0"}, {"bob", "ann", " 1 1"}, {"bob", "ann", "bob 1 2"}, {"ann", "bob", " 1 0"},
	} {
		r.must(r.start("ann", i > 0))
		r.wait(countdown)
		r.solve(step.winner)
		r.must(GiveUp{as(step.loser)})
		r.wantScore(step.score)
	}
}

func TestTheHostAddsBotsAndRemovesPlayers(t *testing.T) {
	r := lobby(t, "ann", "bob")
	r.refuses(AddBot{as("bob"), 1}, "not_host")
	r.refuses(AddBot{as("ann"), 5}, "bad_request")
	r.refuses(Remove{as("bob"), "ann"}, "not_host")
	r.must(AddBot{as("ann"), 4}, AddBot{as("ann"), 4}, AddBot{as("ann"), 1}, Remove{as("ann"), "bot-3"}, Remove{as("ann"), "bob"})
	r.refuses(Connect{as("bob"), "bob"}, "full")
	r.refuses(Connect{as("bot-1"), "impostor"}, "full")
	r.must(r.start("ann", false))
	r.wait(countdown + 5000)
	r.solve("ann")
	r.want("finished: *ann solved #1 5000ms, Falcon Bot unfinished, Falcon Bot 2 unfinished")
}

func TestABotIsWaitedForWhileItCanBeatAPenalisedTime(t *testing.T) {
	r := lobby(t, "ann")
	r.must(AddBot{as("ann"), 1}, Configure{as("ann"), Settings{Kind: "shikaku", HintSeconds: 30}})
	r.must(r.start("ann", false))
	r.wait(countdown)
	r.must(r.hint("ann"))
	r.solve("ann")
	r.wait(9000)
	r.want("finished: *ann solved #2 30000ms, Tortoise Bot solved #1 9000ms")
}

func TestReactionsArePresetAndPaced(t *testing.T) {
	r := lobby(t, "ann")
	before := r.State
	r.refuses(React{as("ann"), "<any text>"}, "bad_request")
	r.must(React{as("ann"), "wow"})
	r.wait(reactEvery - 1)
	r.refuses(React{as("ann"), "oops"}, "too_fast")
	if got := r.Reactions(before); len(got) != 1 || got[0].Name != "wow" || r.Reactions(r.State) != nil {
		t.Errorf("the reactions are %+v", got)
	}
	r.wait(1)
	r.must(React{as("ann"), "oops"})
}

func TestAnOutageIsNotWaiting(t *testing.T) {
	for _, r := range []*room{ratedRace(t), racing(t, "ann", "bob")} {
		r.solve("ann")
		r.must(Disconnect{as("bob")})
		r.now += 2 * racerGrace // the node died with ann's session still in the log
		r.connect("bob")
		r.must(r.move("bob", drawLeft))
	}
}

func TestLeavingARatedCountdownIsALoss(t *testing.T) {
	r := match(t, "ann", "bob")
	r.connect("ann", "bob")
	r.must(r.start("", false), Leave{as("bob")})
	r.wait(countdown + 5000)
	r.solve("ann")
	if result := r.result(); !result.Counts || !result.Runs[0].Won || result.Runs[1].Status != GaveUp {
		t.Errorf("the result is %+v", result)
	}
}

func TestWhoeverAbandonsARaceFirstLosesIt(t *testing.T) {
	for _, quit := range []Command{GiveUp{as("ann")}, Leave{as("ann")}} {
		r := ratedRace(t)
		r.must(Disconnect{as("bob")})
		r.wait(forfeitGrace - second)
		r.must(quit)
		r.wait(second)
		r.wait(1200 * second)
		if runs := r.result().Runs; !runs[0].Won || runs[1].Won {
			t.Errorf("after %T, the runs are %+v", quit, runs)
		}
	}
}

func TestAFinishedRoomFreesTheSeatsOfThoseWhoHaveGone(t *testing.T) {
	r := racing(t, "ann", "bob")
	r.must(GiveUp{as("ann")}, GiveUp{as("bob")}, Disconnect{as("bob")})
	r.wait(seatGrace)
	r.want("finished: *ann gave_up, bob gave_up left")
}

func TestABeatenGhostKeepsItsTime(t *testing.T) {
	r := &room{t: t, now: 1_000_000}
	ghost := &Bot{Ghost: "bob", Script: testScript, Extra: 500}
	r.must(Create{Player: "ann", Name: "ann", Puzzle: r.start("ann", false).Setup.Puzzle, Ghost: ghost, GhostName: "bob"})
	r.connect("ann")
	r.must(r.start("ann", false))
	r.wait(countdown + 5000)
	r.solve("ann")
	r.want("finished: *ann solved #1 5000ms, bob solved #2 9500ms")
	if result := r.result(); result.Elapsed != 9000 || text(t, result.Runs[1].Moves) != text(t, testScript) {
		t.Errorf("the result is %+v", result)
	}
}

func TestRatingsOfALostFinishAreIgnoredOrReplaced(t *testing.T) {
	r := racing(t, "ann", "bob")
	change := func(after int) int {
		r.must(Settle{1, []RatingChange{{"ann", 1500, after}}})
		return r.member("ann").ratingChange
	}
	if got := change(1600); got != 0 {
		t.Errorf("a race that is still on changed a rating by %d", got)
	}
	r.solve("bob")
	r.solve("ann")
	if first, second := change(1600), change(1400); first != 100 || second != -100 {
		t.Errorf("the changes were %d and %d", first, second)
	}
	if entries := len(r.log); change(1400) != -100 || len(r.log) != entries {
		t.Error("settling again wrote to the log")
	}
}
