package race

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestARaceRunsFromLobbyToRematch(t *testing.T) {
	r := lobby(t, "ann", "bob", "cy")
	r.refuses(r.start("bob", false), "not_host")
	r.refuses(r.start("ann", true), "wrong_phase")
	r.must(r.start("ann", false))
	r.wait(countdown - 1)
	r.want("countdown: *ann ready, bob ready, cy ready")
	r.refuses(r.move("ann", drawLeft), "wrong_phase")
	r.wait(2001)
	r.solve("bob")
	r.must(GiveUp{as("cy")})
	r.want("racing: *ann solving, bob solved #1 2000ms, cy gave_up")
	r.wait(500)
	r.solve("ann")
	r.must(r.start("bob", true))
	r.want("finished: *ann solved #2 2500ms, bob solved #1 2000ms rematch, cy gave_up")
	r.must(r.start("ann", true))
	r.wait(countdown)
	r.want("racing: *ann solving, bob solving, cy solving")
	r.refuses(Move{Caller{"bob", "bob", 1}, 1, json.RawMessage(drawLeft), 0, 0}, "wrong_race")
	r.must(Move{Caller{"bob", "bob", 2}, 1, json.RawMessage(drawLeft), 0, 0})
}

func TestEqualTimesShareAPlace(t *testing.T) {
	r := racing(t, "ann", "bob", "cy")
	r.wait(5)
	r.solve("cy")
	r.solve("bob")
	r.wait(1)
	r.solve("ann")
	r.want("finished: *ann solved #3 6ms, bob solved #1 5ms, cy solved #1 5ms")
}

func TestAStartWaitsForAPuzzleMadeForTheCurrentSettings(t *testing.T) {
	r := lobby(t, "ann")
	stale := r.start("ann", false)
	r.must(Configure{as("ann"), Settings{Kind: "shikaku", Size: 9}})
	for _, c := range []Start{stale, {Caller: as("ann"), Setup: Setup{For: r.settings}}} {
		if err := r.do(c); !errors.Is(err, ErrNeedsPuzzle) {
			t.Errorf("%+v gave %v", c, err)
		}
	}
}

func TestSettingsAreCompletedOrRefused(t *testing.T) {
	r := lobby(t, "ann", "bob")
	if want := (Settings{Kind: "shikaku", Size: 7, Difficulty: "easy", LimitSeconds: 1200}); r.Settings() != want {
		t.Errorf("the defaults are %+v", r.Settings())
	}
	for _, bad := range []Settings{
		{}, {Kind: "no-such-kind"}, {Kind: "shikaku", Size: 21}, {Kind: "shikaku", Size: -1}, {Kind: "shikaku", Difficulty: "evil"},
		{Kind: "shikaku", LimitSeconds: 9}, {Kind: "shikaku", LimitSeconds: 7201},
	} {
		r.refuses(Configure{as("ann"), bad}, "bad_settings")
	}
	r.refuses(Configure{as("bob"), r.settings}, "not_host")
	r.must(r.start("ann", false))
	r.refuses(Configure{as("ann"), r.settings}, "wrong_phase")
}

func TestABadMoveUsesNoNumberAndARepeatedOneIsNotApplied(t *testing.T) {
	r := racing(t, "ann")
	for _, bad := range []string{``, `null`, `7`, `{"op":"fly"}`, `{"op":"draw","rect":[0,0,3,1]}`} {
		r.refuses(r.move("ann", bad), "bad_move")
	}
	for _, n := range []int{-1, 0, 2} {
		r.refuses(Move{as("ann"), n, json.RawMessage(drawLeft), 0, 0}, "out_of_order")
	}
	first := r.move("ann", `{"op":"draw", "rect":[0,0,1,1], "smuggled":"text"}`)
	r.must(first, first)
	if got := text(t, r.Own("ann").Moves()); got != "["+drawWrong+"]" || strings.Contains(string(r.log[len(r.log)-1]), "smuggled") {
		t.Errorf("the moves are %s, logged as %s", got, r.log[len(r.log)-1])
	}
}

func TestAPlayersMovesAreBounded(t *testing.T) {
	r := racing(t, "ann")
	for range maxMoves {
		r.must(r.move("ann", `{"op":"undo"}`))
	}
	r.refuses(r.move("ann", drawLeft), "too_many_moves")
}

func TestAFinishedRaceNeverReopens(t *testing.T) {
	r := racing(t, "ann", "bob")
	r.must(r.move("bob", drawLeft))
	r.solve("ann")
	r.refuses(r.move("ann", `{"op":"undo"}`), "not_solving")
	r.now += 5000 * second // no node was awake at the deadline
	if err := r.do(r.move("bob", drawRight)); err == nil {
		t.Fatal("a move landed after the deadline")
	}
	r.refuses(r.start("ann", false), "wrong_phase")
	r.refuses(GiveUp{as("bob")}, "wrong_phase")
	r.must(Move{as("bob"), 1, json.RawMessage(drawLeft), 0, 0}) // a resend is still acknowledged
	r.connect("cy")
	r.want("finished: *ann solved #1 0ms, bob unfinished | cy ready")
	if got := r.View("", r.now).Elapsed; got != 1200*second {
		t.Errorf("the clock stopped at %d ms", got)
	}
}

func TestALateArrivalSitsInTheNextRace(t *testing.T) {
	r := lobby(t, "ann")
	r.must(r.start("ann", false))
	r.connect("bob") // in time: nothing is revealed yet
	r.wait(countdown)
	r.connect("cy")
	r.refuses(r.move("cy", drawLeft), "not_solving")
	r.must(Leave{as("bob")})
	r.want("racing: *ann solving, bob gave_up left | cy ready")
	r.solve("ann")
	r.must(r.start("ann", true))
	r.want("countdown: *ann ready, cy ready")
}

func TestARoomSeatsFifty(t *testing.T) {
	r := lobby(t, "0")
	for i := range Seats {
		r.connect(fmt.Sprint(i))
	}
	r.refuses(Connect{as("late"), "late"}, "full")
	r.connect("7")
	r.must(Leave{as("7")})
	r.connect("late")
}

func TestOnlyTheLatestSessionHoldsASeat(t *testing.T) {
	r := racing(t, "ann")
	r.must(r.move("ann", drawLeft))
	second := Caller{Player: "ann", Session: "second tab"}
	r.must(Connect{second, "ann"}, Disconnect{as("ann")})
	r.refuses(r.move("ann", drawRight), "not_seated")
	r.refuses(Move{Caller{Player: "ann"}, 2, json.RawMessage(drawRight), 0, 0}, "not_seated")
	r.must(Rename{second, "Ann"}, Move{second, 2, json.RawMessage(drawRight), 0, 0})
	r.want("finished: *Ann solved #1 0ms")
}

func TestTheHostsRolePassesOn(t *testing.T) {
	r := lobby(t, "ann", "bob", "cy")
	r.must(Disconnect{as("ann")})
	r.wait(hostGrace - 1)
	r.want("lobby: *ann ready away, bob ready, cy ready")
	r.wait(1)
	r.want("lobby: ann ready away, *bob ready, cy ready")
	r.must(Leave{as("bob")})
	r.want("lobby: ann ready away, *cy ready")
	r.wait(seatGrace - hostGrace)
	r.want("lobby: *cy ready")
	r.must(Leave{as("cy")})
	r.connect("dee")
	r.want("lobby: *dee ready")
}

func TestAHostAloneStaysHostHoweverLongTheyAreAway(t *testing.T) {
	r := lobby(t, "ann")
	r.must(Disconnect{as("ann")})
	r.wait(3600 * second)
	r.connect("bob")
	r.wait(hostGrace - 1)
	r.want("lobby: *ann ready away, bob ready")
}

func TestARaceWaitsForAbsentRacersOnlyWhileNobodyElseDoes(t *testing.T) {
	r := racing(t, "ann", "bob")
	r.must(Disconnect{as("ann")}, Disconnect{as("bob")})
	r.wait(5 * racerGrace)
	r.connect("ann")
	r.solve("ann")
	r.wait(racerGrace - 1)
	r.want("racing: *ann solved #1 600000ms, bob solving away")
	r.wait(1)
	r.want("finished: *ann solved #1 600000ms, bob unfinished away")
	r.must(r.start("ann", true))
	r.want("countdown: *ann ready")
}

func TestWhoSeesBoards(t *testing.T) {
	for hide, want := range map[bool]string{false: "solver quitter late stranger", true: "solver"} {
		r := lobby(t, "solver", "racer", "quitter")
		r.must(Configure{as("solver"), Settings{Kind: "shikaku", HideBoards: hide}})
		r.must(r.start("solver", false))
		r.wait(countdown)
		r.connect("late")
		r.solve("solver")
		r.must(GiveUp{as("quitter")})
		seers := func() string {
			var names []string
			for _, viewer := range []string{"solver", "racer", "quitter", "late", "stranger"} {
				if r.View(viewer, r.now).Players[0].Board != nil {
					names = append(names, viewer)
				}
			}
			return strings.Join(names, " ")
		}
		if got := seers(); got != want {
			t.Errorf("with HideBoards %v, boards are seen by %q, want %q", hide, got, want)
		}
		r.must(GiveUp{as("racer")})
		if got := seers(); got != "solver racer quitter late stranger" {
			t.Errorf("once finished, boards are seen by %q", got)
		}
	}
}

func TestAnEntryThatDecideDidNotMakeIsRefused(t *testing.T) {
	r := lobby(t, "ann")
	for _, entry := range []string{
		`garbage`, `{"v":99,"events":[]}`,
		`{"v":1,"events":[{"type":"danced","player":"ann"}]}`, `{"v":1,"events":[{"type":"solved","player":"nobody"}]}`,
		`{"v":1,"events":[{"type":"revealed"}]}`, `{"v":1,"events":[{"type":"configured"}]}`, `{"v":1,"events":[{"type":"started"}]}`,
		`{"v":1,"events":[{"type":"moved","player":"ann","move":{"op":"undo"}}]}`,
	} {
		if _, err := Fold(r.State, []byte(entry)); err == nil {
			t.Errorf("%s was folded", entry)
		}
	}
}
