package game_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku"
)

// moves names the moves of the scripts below. The miss erases where nothing is ever drawn.
var moves = map[string]string{
	"a":     `{"op":"draw","rect":[0,0,1,1]}`,
	"b":     `{"op":"draw","rect":[0,1,1,1]}`,
	"miss":  `{"op":"erase","cell":[0,2]}`,
	"undo":  `{"op":"undo"}`,
	"redo":  `{"op":"redo"}`,
	"reset": `{"op":"reset"}`,

	"begin":   `{"op":"begin"}`,
	"keep":    `{"op":"keep"}`,
	"discard": `{"op":"discard"}`,
	"edge":    `{"op":"edges","right":[[0,0]],"to":"line"}`,
	"unedge":  `{"op":"edges","right":[[0,0]],"to":"none"}`,
}

func start(t *testing.T) game.Play {
	t.Helper()
	puzzle, err := shikaku.Kind().Decode([]byte(`{"kind":"shikaku","width":3,"height":1,"clues":[[0,0,3]]}`))
	if err != nil {
		t.Fatal(err)
	}
	return game.NewPlay(puzzle)
}

func run(t *testing.T, play game.Play, script string) game.Play {
	t.Helper()
	for name := range strings.FieldsSeq(script) {
		move, err := play.DecodeMove([]byte(moves[name]))
		if err != nil {
			t.Fatal(err)
		}
		play = play.Apply(move)
	}
	return play
}

func text(t *testing.T, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestUndoRedoAndResetStepThroughBoards(t *testing.T) {
	for script, sameAs := range map[string]string{
		"undo redo reset":        "",
		"a b undo":               "a",
		"a b undo undo undo":     "",
		"a b undo undo redo":     "a",
		"a b undo redo redo":     "a b",
		"a undo b redo":          "b",
		"a b reset":              "",
		"a b reset undo":         "a b",
		"a b reset undo redo":    "",
		"a reset reset undo":     "a",
		"a b miss undo":          "a",
		"a undo miss reset redo": "a",
	} {
		got, want := text(t, run(t, start(t), script).Board()), text(t, run(t, start(t), sameAs).Board())
		if got != want {
			t.Errorf("%s: got %s, want %s", script, got, want)
		}
	}
}

func TestEveryMoveIsCountedAndListedInOrder(t *testing.T) {
	play := run(t, start(t), "undo a miss reset")
	want := "[" + moves["undo"] + "," + moves["a"] + "," + moves["miss"] + "," + moves["reset"] + "]"
	if got := text(t, play.Moves()); got != want || play.Count() != 4 {
		t.Errorf("got %d moves: %s", play.Count(), got)
	}
}

func TestAPlayIsUnchangedByWhatFollowsIt(t *testing.T) {
	play := run(t, start(t), "a b undo")
	run(t, play, "undo b reset")
	if got := text(t, run(t, play, "redo").Board()); got != "[[0,0,1,1],[0,1,1,1]]" || play.Count() != 3 {
		t.Errorf("got %s after %d moves", got, play.Count())
	}
}

func TestPlayRefusesWhatIsNoMove(t *testing.T) {
	for _, form := range []string{"", "null", `"undo"`, "{}", `{"op":1}`, `{"op":"fly"}`, `{"op":"draw"}`} {
		if _, err := start(t).DecodeMove([]byte(form)); err == nil {
			t.Errorf("accepted %q", form)
		}
	}
}
