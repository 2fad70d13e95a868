package race

import "testing"

func TestOfTwoWhoLeaveARatedCountdownTheFirstLoses(t *testing.T) {
	r := match(t, "ann", "bob")
	r.connect("ann", "bob")
	r.must(r.start("", false), Leave{as("bob")})
	r.wait(second)
	r.must(Leave{as("ann")})
	r.wait(countdown)
	if runs := r.result().Runs; !runs[0].Won || runs[1].Won {
		t.Errorf("the runs are %+v", runs)
	}
}

func TestAMatchWithAProgramIsUnrated(t *testing.T) {
	const robin = ProgramPrefix + "robin"
	r := match(t, "ann", robin)
	r.connect("ann", robin)
	r.startItself()
	if r.View("ann", r.now).Counts {
		t.Error("the race is rated")
	}
}

func TestNobodyWaitsForARivalWhoLeftAnUnratedCountdown(t *testing.T) {
	r := match(t, "ann", "bob")
	r.connect("ann", "bob")
	start := r.start("", false)
	start.Setup.Quota = QuotaSpent
	r.must(start, Leave{as("bob")})
	r.wait(countdown)
	r.solve("ann")
	r.refuses(r.start("ann", true), "wrong_phase")

	r.connect("bob")
	r.must(r.start("ann", true), r.start("bob", true))
	if !r.StartsItself() {
		t.Error("there is no rematch with a rival who came back")
	}
}

func TestARivalsReloadOnlyPausesAForfeit(t *testing.T) {
	for awayFor, leaving := range map[int64]Command{0: Tick{}, 2 * second: Disconnect{as("ann")}} {
		r := ratedRace(t)
		r.must(Disconnect{as("bob")})
		for range 2 {
			r.wait(25 * second)
			r.must(leaving) // or else her new socket takes the seat from her old one
			r.wait(awayFor)
			r.connect("ann")
		}
		if left := r.View("ann", r.now).Players[1].ForfeitIn; left != 10*second {
			t.Errorf("after %T, Bob has %d ms left", leaving, left)
		}
		r.wait(10 * second)
		r.want("racing: ann solving, bob gave_up away")
	}
}

func TestAFinishersReloadOnlyPausesTheWaitForTheOthers(t *testing.T) {
	r := racing(t, "ann", "bob")
	r.solve("ann")
	r.must(Disconnect{as("bob")})
	r.wait(racerGrace - second)
	r.must(Disconnect{as("ann")})
	r.wait(5 * second)
	r.connect("ann")
	r.wait(second - 1)
	r.want("racing: *ann solved #1 0ms, bob solving away")
	r.wait(1)
	r.want("finished: *ann solved #1 0ms, bob unfinished away")
}

func TestEachAbsenceHasTheWholeGrace(t *testing.T) {
	r := ratedRace(t)
	for range 2 {
		r.must(Disconnect{as("bob")})
		r.wait(forfeitGrace - 1)
		r.connect("ann", "bob")
	}
	r.want("racing: ann solving, bob solving")
}

func TestUnderTheFirstRulesAHostStandsInForNobody(t *testing.T) {
	r := lobbyUnder(t, firstFormat, "ann", "bob")
	r.must(Disconnect{as("ann")})
	r.wait(hostGrace)
	r.connect("ann")
	if v := r.View("", r.now); v.Host != "bob" || v.Owner != "bob" {
		t.Errorf("the host is %s, and the owner %s", v.Host, v.Owner)
	}
	r.must(Remove{as("bob"), "ann"})
}

func TestAnUpgradeLeavesTheHostOfARoomWhoseMakerHasGone(t *testing.T) {
	r := lobbyUnder(t, firstFormat, "ann", "bob", "cy")
	r.must(Disconnect{as("bob")}, Disconnect{as("ann")})
	r.wait(hostGrace)
	r.connect("bob")
	r.State = mustFold(t, r.State, []byte(`{"v":1,"events":[{"type":"left","player":"ann"}]}`)) // as the first release frees a seat
	start := r.start("cy", false)
	start.Setup.Format = Format
	r.must(start)
	r.want("countdown: bob ready, *cy ready")
}

func TestAnOutageRestartsAWaitThatHadBegun(t *testing.T) {
	r := ratedRace(t)
	r.must(Disconnect{as("bob")})
	r.now += forfeitGrace - second // the node died with Ann's session still in the log
	r.must(DropOrphan{as("ann")})
	r.connect("ann")
	if left := r.View("ann", r.now).Players[1].ForfeitIn; left != forfeitGrace {
		t.Errorf("Bob has %d ms left", left)
	}
}
