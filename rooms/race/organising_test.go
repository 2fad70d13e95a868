package race

import (
	"fmt"
	"testing"
)

// organisedBy makes a lobby whose first player is a host who does not race.
func organisedBy(t *testing.T, players ...string) *room {
	r := &room{t: t, now: 1_000_000}
	r.must(Create{Player: players[0], Name: players[0], Organise: true, Settings: delayed, Format: Format})
	r.connect(players...)
	return r
}

func TestAHostWhoDoesNotRaceRunsRacesAndIsInNone(t *testing.T) {
	r := organisedBy(t, "ann")
	r.must(AddBot{as("ann"), 1})
	r.refuses(r.start("ann", false), "wrong_phase")
	r.must(Remove{as("ann"), "bot-1"})
	r.connect("bob")
	r.must(r.start("ann", false))
	r.wait(countdown)
	r.want("racing: bob solving")
	r.refuses(r.move("ann", drawLeft), "not_solving")
	r.refuses(Organise{as("ann"), false}, "wrong_phase")
	if v := r.View("ann", r.now); v.Sight != BoardsDelayed || v.Own.Board() != nil || v.Organiser.Name != "ann" || v.Hints != HintsFree {
		t.Errorf("the host sees %+v", v)
	}
	r.solve("bob")
	r.want("finished: bob solved #1 0ms")
	if runs := r.result().Runs; len(runs) != 1 || runs[0].Won {
		t.Errorf("the runs are %+v", runs)
	}

	r.must(Organise{as("ann"), false})
	r.want("finished: bob solved #1 0ms | *ann ready")
	r.must(r.start("ann", true))
	r.wait(countdown)
	r.solve("ann")
	r.solve("bob")
	r.must(Organise{as("ann"), true})
	r.want("finished: *ann solved #1 0ms, bob solved #1 0ms")
	r.must(r.start("ann", true))
	r.want("countdown: bob ready")
}

func TestAHostWhoDoesNotRaceTakesNoSeat(t *testing.T) {
	r := organisedBy(t, "ann")
	for i := range Seats {
		r.connect(fmt.Sprint(i))
	}
	r.connect("ann")
	r.refuses(Connect{as("late"), "late"}, "full")
	r.refuses(Organise{as("ann"), false}, "full")
	r.refuses(HandOver{as("ann"), "0"}, "full")
	r.must(Leave{as("1")}, HandOver{as("ann"), "0"})
	if v := r.View("", r.now); v.Organiser != nil || len(v.Players) != Seats || v.Host != "0" {
		t.Errorf("after the hand-over the room is %s", r.summary())
	}
}

func TestAHostWhoDoesNotRaceKeepsTheRoleUntilTheyLeave(t *testing.T) {
	r := organisedBy(t, "ann", "bob")
	r.must(Disconnect{as("ann")})
	r.wait(3600 * second)
	if v := r.View("", r.now); v.Host != "ann" || !v.Organiser.Away {
		t.Errorf("after an hour the host is %q", v.Host)
	}
	r.connect("ann")
	r.must(Leave{as("ann")})
	r.connect("ann")
	r.want("lobby: *bob ready, ann ready")
}

func TestOnlyAHostWhoIsNotSolvingEndsARace(t *testing.T) {
	r := lobby(t, "ann", "bob", "cy")
	r.refuses(End{as("ann")}, "wrong_phase")
	r.must(r.start("ann", false))
	r.refuses(End{as("ann")}, "wrong_phase")
	r.wait(countdown)
	r.refuses(End{as("ann")}, "wrong_phase")
	r.solve("ann")
	r.solve("bob")
	r.refuses(End{as("bob")}, "not_host")
	r.refuses(End{Caller{"ann", "ann", 2}}, "wrong_race")
	r.must(End{as("ann")})
	r.want("finished: *ann solved #1 0ms, bob solved #1 0ms, cy unfinished")
}

func TestOnlyTheOwnerHasTheCommentatorsKeyAndNeverWhileSolving(t *testing.T) {
	r := lobby(t, "ann", "bob")
	wantKeys := func(want string) {
		t.Helper()
		viewOf := r.Views(r.now)
		if got := fmt.Sprintf("%s/%s/%s", viewOf("ann").Commentary, viewOf("bob").Commentary, viewOf("").Commentary); got != want {
			t.Errorf("Ann, Bob and a spectator have the keys %s, not %s", got, want)
		}
	}
	r.refuses(SetCommentary{as("bob"), "key"}, "not_host")
	r.must(SetCommentary{as("ann"), "key"})
	wantKeys("key//")

	r.must(Disconnect{as("ann")})
	r.wait(hostGrace)
	r.want("lobby: ann ready away, *bob ready")
	wantKeys("//")
	r.refuses(SetCommentary{as("bob"), "his own"}, "not_host")
	r.refuses(Organise{as("bob"), true}, "not_host")

	r.connect("ann")
	r.must(r.start("ann", false))
	for range 2 { // in the countdown, and then in the race
		wantKeys("//")
		r.refuses(SetCommentary{as("ann"), "another"}, "wrong_phase")
		r.wait(countdown)
	}
	r.must(SetCommentary{as("ann"), ""})
	r.solve("ann")
	r.must(SetCommentary{as("ann"), "another"})
	wantKeys("another//")
}

func TestOrganisingWritesNothingThatTheFirstReleaseCannotRead(t *testing.T) {
	(&room{t: t}).refuses(Create{Player: "ann", Organise: true, Settings: Settings{Kind: "shikaku"}, Format: firstFormat}, "bad_request")
	r := lobbyUnder(t, firstFormat, "ann", "bob")
	r.refuses(Organise{as("ann"), true}, "bad_request")
	r.refuses(SetCommentary{as("ann"), "key"}, "bad_request")
	r.must(r.start("ann", false))
	r.wait(countdown)
	r.solve("ann")
	r.refuses(End{as("ann")}, "bad_request")
}

func TestNoKeyOpensTheBoardsOfARaceThatCounts(t *testing.T) {
	r := ratedRace(t)
	r.must(KeyCommentary{"key"})
	if r.SightOf(Viewer{Key: "key"}) != BoardsHidden {
		t.Error("a commentator sees a rated race's boards")
	}
}
