package race

import "testing"

// heat returns a heat in its countdown, with everyone connected.
func heat(t *testing.T, players ...string) *room {
	r := unbegunHeat(t, players...)
	r.must(Begin{RaceID: "race-1", RevealAt: r.now + countdown})
	r.connect(players...)
	return r
}

func unbegunHeat(t *testing.T, players ...string) *room {
	r := &room{t: t, now: 1_000_000}
	origin := Origin{Mode: Heat, Round: &Round{Event: "ACDEFHJK", Number: 1}, Colours: map[string]int{}}
	for i, p := range players {
		origin.Invited = append(origin.Invited, Entrant{ID: p, Name: p})
		origin.Colours[p] = 100 + i
	}
	r.must(Create{Format: Format, Origin: origin, Puzzle: r.start("", false).Setup.Puzzle, Settings: Settings{LimitSeconds: 300}})
	return r
}

func TestAHeatBeginsOnceAndRevealsWhenItIsToldTo(t *testing.T) {
	r := unbegunHeat(t, "ann")
	begin := Begin{RaceID: "race-1", RevealAt: r.now + 8000}
	r.must(begin, Begin{RaceID: "race-2", RevealAt: r.now + 1})
	r.wait(7999)
	if v := r.View("ann", r.now); v.Puzzle != nil || v.StartsIn != 1 {
		t.Fatalf("a millisecond early, the view is %+v", v)
	}
	r.wait(1)
	r.must(Halt{}, begin, Halt{})
	if v := r.View("ann", r.now); v.Number != 1 || v.Replay != "race-1" {
		t.Errorf("the heat is on race %d, with the replay %q", v.Number, v.Replay)
	}

	late := unbegunHeat(t, "ann")
	late.must(Begin{RaceID: "race-1", RevealAt: late.now - 1})
	if got := late.View("ann", late.now).StartsIn; got != countdown {
		t.Errorf("a heat that is begun late starts in %d ms", got)
	}
}

func TestAHeatStaysOnUntilItIsHalted(t *testing.T) {
	r := heat(t, "ann", "bob")
	r.wait(countdown + 10)
	r.solve("ann")
	r.must(GiveUp{as("bob")})
	r.wait(200 * second)
	r.want("racing: ann solved #1 10ms, bob gave_up")
	if r.SeesBoards("") || r.SeesBoards("bob") {
		t.Error("someone who has not solved it sees the boards")
	}
	r.must(Halt{})
	r.refuses(r.start("ann", true), "not_host")
	if got := r.Result(r.Deadline()); got.Round.Number != 1 || got.ColourOf(1) != 101 {
		t.Errorf("the result is %+v", got)
	}
}

func TestAHeatThatIsHaltedInItsCountdownHasAnEmptyResult(t *testing.T) {
	r := heat(t, "ann")
	r.must(Halt{})
	r.want("finished: ann unfinished")
	if got := r.Result(r.Deadline()); got.Elapsed != 0 || got.Runs[0].Ended != 0 {
		t.Errorf("the result is %+v", got)
	}
}

func TestAStewardWaitsLongerForSomeoneWhoHasMoved(t *testing.T) {
	for moves, grace := range []int64{30 * second, 120 * second} {
		r := heat(t, "ann")
		r.wait(countdown + 100*second)
		if r.WaitedOut(r.now) {
			t.Fatal("a connected solver is not waited for")
		}
		for range moves {
			r.must(r.move("ann", drawLeft))
		}
		r.must(Disconnect{as("ann")})
		if r.WaitedOut(r.now+grace-1) || !r.WaitedOut(r.now+grace) {
			t.Errorf("after %d moves the wait is not %d ms", moves, grace)
		}
	}
}

func TestOnlyTheStewardNamesAndRemovesAHeatsPlayers(t *testing.T) {
	r := heat(t, "ann", "bob")
	r.wait(countdown)
	r.must(Relabel{"ann", "Table 4"}, Connect{as("ann"), "rude"}, Rename{as("ann"), "ruder"}, Eject{"bob"}, Eject{"bob"})
	if got := r.View("", r.now).Players[0].Name; got != "Table 4" {
		t.Errorf("the seat is named %q", got)
	}
	r.refuses(Connect{as("bob"), "bob"}, "full")
	r.refuses(Connect{as("cy"), "cy"}, "full")
}

func TestAColourIsKeptAndAFreedOneIsGivenAgain(t *testing.T) {
	r := lobby(t, "ann", "bob", "cy")
	r.must(Leave{as("bob")})
	r.connect("dee")
	for _, p := range r.View("", r.now).Players {
		if want := map[string]int{"ann": 0, "dee": 1, "cy": 2}[p.ID]; p.Colour != want {
			t.Errorf("%s has colour %d, not %d", p.ID, p.Colour, want)
		}
	}
}
