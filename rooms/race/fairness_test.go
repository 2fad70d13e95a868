package race

import "testing"

func series(t *testing.T) *room {
	r := lobby(t, "ann", "bob", "cy")
	r.must(Configure{as("ann"), Settings{Kind: "shikaku", BestOf: 3}})
	return r
}

// win plays the next race, in which everyone else who is in it gives up.
func (r *room) win(winner string) {
	r.t.Helper()
	r.must(r.start(r.host, r.phase == Finished))
	r.wait(countdown)
	r.solve(winner)
	for caller := range r.Connected() {
		if caller.Player != winner {
			r.must(GiveUp{caller})
		}
	}
}

func TestWinsOutlastASeat(t *testing.T) {
	for _, leaving := range []Command{Disconnect{as("bob")}, Leave{as("bob")}} {
		r := series(t)
		r.win("bob")
		r.must(leaving)
		r.wait(70 * second)
		r.win("cy")
		r.wantScore(" 0 1")
		r.connect("bob")
		r.win("bob")
		r.wantScore("bob 0 1 2")
	}
}

func TestANewSeriesClearsTheWinsOfThoseWhoAreAway(t *testing.T) {
	r := series(t)
	r.win("bob")
	r.must(Leave{as("bob")})
	r.win("cy")
	r.win("cy")
	r.win("ann")
	r.connect("bob")
	r.win("bob")
	r.wantScore(" 1 0 1")
}

func TestARemovedPlayerIsNotCrowned(t *testing.T) {
	r := series(t)
	r.win("bob")
	r.must(r.start("ann", true))
	r.wait(countdown)
	r.solve("bob")
	r.must(Remove{as("ann"), "bob"}, GiveUp{as("ann")}, GiveUp{as("cy")})
	if v := r.View("", r.now); v.Champion != "" || !v.Players[1].Removed {
		t.Errorf("the champion is %q, and Bob is %+v", v.Champion, v.Players[1])
	}
}

func TestReloadingDoesNotStopABot(t *testing.T) {
	r := lobby(t, "ann")
	r.must(AddBot{as("ann"), 1}, Configure{as("ann"), Settings{Kind: "shikaku", HintSeconds: 120}})
	r.must(r.start("ann", false))
	r.wait(countdown)
	r.must(r.hint("ann"))
	r.solve("ann")
	r.must(Disconnect{as("ann")})
	r.wait(9000)
	r.want("finished: *ann solved #2 120000ms away, Tortoise Bot solved #1 9000ms")
}

func TestTheHostsRoleReturnsUnlessItWasGivenAway(t *testing.T) {
	r := lobby(t, "ann", "bob", "cy")
	r.must(Disconnect{as("ann")})
	r.wait(14 * second)
	r.want("lobby: ann ready away, *bob ready, cy ready")
	r.refuses(Remove{as("bob"), "ann"}, "not_host")
	r.refuses(HandOver{as("bob"), "ann"}, "bad_request")
	r.must(HandOver{as("bob"), "cy"}) // which is not his to give for good
	r.wait(10 * seatGrace)
	r.connect("ann")
	r.want("lobby: bob ready, cy ready, *ann ready")

	r.refuses(HandOver{as("bob"), "cy"}, "not_host")
	r.must(HandOver{as("ann"), "cy"}, Disconnect{as("ann")}, Connect{as("ann"), "ann"})
	r.want("lobby: bob ready, *cy ready, ann ready")
	r.must(Disconnect{as("bob")}, Leave{as("cy")})
	r.connect("cy", "bob")
	r.want("lobby: *bob ready, ann ready, cy ready")
}

func TestAForfeitIsCountedDownAndNamed(t *testing.T) {
	r := ratedRace(t)
	r.must(Disconnect{as("bob")})
	r.wait(15 * second)
	if v := r.View("ann", r.now); v.ForfeitAfter != 60*second || v.Players[1].ForfeitIn != 45*second || v.Players[0].ForfeitIn != 0 {
		t.Errorf("Ann sees %+v", v)
	}
	r.wait(45 * second)
	r.must(GiveUp{as("ann")})
	if runs := r.result().Runs; runs[0].Forfeited || !runs[1].Forfeited || !r.View("bob", r.now).Players[1].Forfeited {
		t.Errorf("the runs are %+v", runs)
	}
}

func TestARatedRaceIsDecidedOnceNoCreditCouldChangeIt(t *testing.T) {
	r := ratedRace(t)
	r.wait(5000)
	r.solve("ann")
	r.wait(maxCredit)
	if r.Interim() != nil {
		t.Fatal("it is decided while Bob could still tie")
	}
	r.wait(1)
	interim := r.Interim()
	if interim == nil || !interim.Interim || !interim.Runs[0].Won || interim.Runs[1].Status != Solving {
		t.Fatalf("the interim result is %+v", interim)
	}
	r.must(Settle{1, []RatingChange{{"ann", 1500, 1600}}})
	if v := r.View("bob", r.now); v.Players[0].Change != 100 || v.Replay != "" || v.Players[0].Board != nil {
		t.Errorf("Bob sees %+v", v)
	}
	r.must(Leave{as("ann")}, r.move("bob", drawLeft))
	last := r.move("bob", drawRight)
	last.RoundTrip = 9000
	r.must(last)
	r.want("finished: ann solved #1 5000ms left, bob solved #2 5001ms")
	r.refuses(r.start("bob", true), "wrong_phase")
	r.wantScore(" 1 0")
}

func TestAStartScreenStopsCountingAtMidnight(t *testing.T) {
	r, _ := opening(t, Attempt, Format, nil)
	revision := r.Revision()
	if due, _ := r.Due(); due != r.origin.Daily.Ends || !r.View("ann", r.now).Counts {
		t.Fatalf("the room next changes at %d", due)
	}
	r.wait(40 * second)
	if r.View("ann", r.now).Counts || r.Revision() == revision {
		t.Error("it still counts, or nobody is told")
	}
}

func TestAGhostKeepsItsHintsAndTheirPenalty(t *testing.T) {
	r := &room{t: t, now: 1_000_000}
	ghost := &Bot{Ghost: "bob", Script: testScript, Extra: 39_900, Penalty: 40_000, Hints: []int64{1000, 5000}}
	r.must(Create{Player: "ann", Name: "ann", Puzzle: r.start("ann", false).Setup.Puzzle, Ghost: ghost, GhostName: "bob"})
	r.connect("ann")
	r.must(r.start("ann", false))
	r.wait(countdown)
	r.solve("ann")
	run := r.result().Runs[1]
	if run.Time != 48_900 || run.Penalty != 40_000 || text(t, run.Hints) != "[1000,5000]" || r.View("", r.now).Players[1].Hints != 2 {
		t.Errorf("the ghost's run is %+v", run)
	}
}

func TestAnUntimedRaceOutlastsAnyTimeLimit(t *testing.T) {
	r := lobby(t, "ann")
	r.must(Configure{as("ann"), Settings{Kind: "shikaku", Untimed: true, LimitSeconds: 5}})
	r.must(r.start("ann", false))
	r.wait(countdown + 5*maxLimitSeconds*second)
	r.solve("ann")
	timed := r.settings
	timed.Untimed = false
	r.must(Configure{as("ann"), timed})
	if r.settings.LimitSeconds != defaultLimitSeconds {
		t.Errorf("turning it off left a limit of %d s", r.settings.LimitSeconds)
	}
}
