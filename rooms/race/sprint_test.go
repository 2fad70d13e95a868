package race

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// laterPuzzles follow the test puzzle. Each is solved by one rectangle over all of it.
func laterPuzzles(t *testing.T) (later []game.Puzzle) {
	for width := 4; width <= 6; width++ {
		puzzle, err := kinds.Decode(fmt.Appendf(nil, `{"kind":"shikaku","width":%d,"height":2,"clues":[[0,0,%d]]}`, width, 2*width))
		if err != nil {
			t.Fatal(err)
		}
		later = append(later, puzzle)
	}
	return later
}

func sprintCountdown(t *testing.T, settings Settings, players ...string) *room {
	r := &room{t: t, now: 1_000_000}
	settings.Kind = "shikaku"
	settings.Sprint = true
	r.must(Create{Player: players[0], Name: players[0], Settings: settings, Origin: Origin{CellFloor: 100}, Format: Format})
	r.connect(players...)
	start := r.start(players[0], false)
	start.Setup.Later = laterPuzzles(t)
	r.must(start)
	return r
}

func sprint(t *testing.T, settings Settings, players ...string) *room {
	r := sprintCountdown(t, settings, players...)
	r.wait(countdown)
	return r
}

// score solves the puzzle that a sprinter is on.
func (r *room) score(player string) {
	r.t.Helper()
	if r.Own(player).PuzzleIndex() == 0 {
		r.solve(player)
		return
	}
	width, _ := r.Own(player).Puzzle().Size()
	r.must(r.move(player, fmt.Sprintf(`{"op":"draw","rect":[0,0,2,%d]}`, width)))
}

func TestASprintGoesToTheMostSolvedAndThenToTheSoonest(t *testing.T) {
	r := sprint(t, Settings{}, "ann", "bob", "cy", "dee")
	for _, player := range []string{"ann", "bob", "cy", "cy", "bob"} {
		r.wait(second)
		r.score(player)
	}
	r.must(GiveUp{as("cy")})
	r.wait(174 * second)
	r.want("racing: *ann solving, bob solving, cy gave_up, dee solving")
	r.wait(second)
	r.want("finished: *ann unfinished #3 1000ms, bob unfinished #2 5000ms, cy gave_up #1 4000ms, dee unfinished")
	r.wantScore(" 0 0 1 0")
	if result := r.result(); result.Runs[1].Score != 2 || len(result.Later) != 2 || !result.Mode.Scored() {
		t.Errorf("the result is %+v", result)
	}
}

func TestNoMoveLandsOnAnotherPuzzleThanItWasMeantFor(t *testing.T) {
	r := sprint(t, Settings{}, "ann")
	r.score("ann")
	stray := r.move("ann", drawLeft)
	for _, stray.PuzzleIndex = range []int{0, 2} {
		r.refuses(stray, "bad_move")
	}
	r.must(Move{Caller: as("ann"), N: 3, Move: json.RawMessage(drawRight)}) // resent
	r.must(r.move("ann", `{"op":"undo"}`))
	if own := r.Own("ann"); !own.Board().Blank() || own.PuzzleIndex() != 1 || own.Count() != 4 || own.MovesBefore() != 3 {
		t.Errorf("Ann is on puzzle %d after %d moves, with %s", own.PuzzleIndex(), own.Count(), text(t, own.Board()))
	}
}

func TestAScriptThatEndsTheSequenceIsDoneAndTooFast(t *testing.T) {
	r := sprint(t, Settings{}, "ann", "bob")
	r.wait(600)
	r.score("bob")
	for range 4 {
		r.score("ann")
	}
	r.want("racing: *ann solved #1 600ms, bob solving")
	r.refuses(r.move("ann", drawLeft), "not_solving")
	r.must(GiveUp{as("bob")})
	if runs := r.result().Runs; runs[0].Score != 4 || !runs[0].TooFast || runs[1].TooFast {
		t.Errorf("the runs are %+v", runs)
	}
}

func TestALoneSprintersBoardIsDelayedWithItsPuzzle(t *testing.T) {
	r := sprint(t, Settings{BoardDelaySeconds: 10}, "ann")
	r.score("ann")
	for _, step := range []struct {
		wait  int64
		index int
	}{{10*second - 1, 0}, {1, 1}} {
		r.wait(step.wait)
		shown := r.ReleaseBoards(r.now).View("", r.now).Players[0]
		if shown.Puzzle != r.puzzleAt(step.index) || !shown.Board.Blank() || shown.Tally.Score != 1 {
			t.Errorf("a spectator sees %s, want puzzle %d", text(t, shown), step.index)
		}
	}
	if hidden := sprint(t, Settings{HideBoards: true}, "ann").View("", r.now).Players[0]; hidden.Puzzle != nil || hidden.Board != nil {
		t.Errorf("with hidden boards a spectator sees %s", text(t, hidden))
	}
}

func TestASprintIsTheSameFromItsLogAndFromItsCheckpoint(t *testing.T) {
	r := sprintCountdown(t, Settings{}, "ann")
	wantRestored(t, r.State)
	checkpoint, err := r.Checkpoint()
	if err != nil {
		t.Fatal(err)
	}
	restored, err := Restore(checkpoint)
	if err != nil {
		t.Fatal(err)
	}
	checkpointed := len(r.log)
	r.wait(countdown)
	r.score("ann")
	r.score("ann")
	r.must(r.move("ann", drawWrong), GiveUp{as("ann")})
	for _, entry := range r.log[checkpointed:] {
		restored, err = Fold(restored, entry)
		if err != nil {
			t.Fatal(err)
		}
	}
	if want := r.Result(r.deadline); !reflect.DeepEqual(restored.Result(r.deadline), want) || !reflect.DeepEqual(r.result(), want) {
		t.Errorf("the results differ from %+v", want)
	}
}

func TestASprintsSettingsAreItsOwn(t *testing.T) {
	asked := Settings{Kind: "heyawake", Size: 12, Difficulty: game.Hard, Untimed: true, HintSeconds: 30, Sprint: true}
	if _, _, err := Decide(State{}, Create{Settings: asked, Format: firstFormat}, 0); !errors.Is(err, errModeNotReady) {
		t.Errorf("under the first rules: %v", err)
	}
	if _, _, err := Decide(State{}, Create{Settings: asked, Puzzle: laterPuzzles(t)[0], Format: Format}, 0); !errors.Is(err, errBringsNoPuzzle) {
		t.Errorf("with a puzzle: %v", err)
	}
	lobby(t, "ann").refuses(Configure{as("ann"), asked}, "bad_settings")

	r := sprint(t, Settings{}, "ann")
	r.refuses(r.hint("ann"), "hints_off")
	asked.Sprint = false
	r.must(GiveUp{as("ann")}, Configure{as("ann"), asked})
	r.refuses(AddBot{as("ann"), 1}, "bad_request")
	if want := (Settings{Kind: "heyawake", Size: 8, Difficulty: game.Easy, LimitSeconds: 180, Sprint: true}); r.settings != want {
		t.Errorf("the settings are %+v", r.settings)
	}
}

func TestAHostCannotEndASprintThatTheyLead(t *testing.T) {
	r := sprint(t, Settings{}, "ann", "bob")
	r.score("ann")
	r.must(GiveUp{as("ann")})
	r.refuses(End{as("ann")}, "not_host")
}
