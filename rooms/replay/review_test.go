package replay

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/race"
)

func TestAReviewFindsTheFirstMistakeItsCostAndTheLongestStalls(t *testing.T) {
	puzzle, err := kinds.Parse("3x2:2d4")
	if err != nil {
		t.Fatal(err)
	}
	_, solution := puzzle.Solve(t.Context())
	at := func(ms int64, move string) race.TimedMove { return race.TimedMove{At: ms, Move: json.RawMessage(move)} }
	moves := race.Script{
		at(3000, `{"op":"draw","rect":[0,0,1,2]}`), // sound by the rules, but not the solution's
		at(12_000, `{"op":"undo"}`),
		at(12_500, `{"op":"draw","rect":[0,0,1,1]}`),
		at(15_000, `{"op":"undo"}`),
		at(20_000, `{"op":"draw","rect":[0,0,2,1]}`),
		at(20_400, `{"op":"draw","rect":[0,1,2,2]}`),
	}
	r, err := Of(t.Context(), puzzle, solution, race.Run{Moves: moves, Ended: 20_400})
	if err != nil {
		t.Fatal(err)
	}
	if m := r.Mistake; m.N != 1 || m.At != 3000 || m.Cost != 9000 || !m.Mended || m.Hint.Technique != game.Mistake {
		t.Errorf("the mistake is %+v", m)
	}
	got := fmt.Sprintf("%.2f", r.Progress)
	for _, s := range r.Stalls {
		got += fmt.Sprintf(" %d:%d+%d:%v", s.N, s.At, s.Length, s.Hint.Technique == game.Mistake)
	}
	if want := "[0.33 0.00 0.00 0.00 0.33 1.00] 1:3000+9000:true 4:15000+5000:false 0:0+3000:false"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}

	r, _ = Of(t.Context(), puzzle, solution, race.Run{Moves: moves[:1], Ended: 60_000})
	if r.Mistake.Mended || r.Mistake.Cost != 57_000 || r.Stalls[0].Length != 57_000 {
		t.Errorf("an abandoned run gives %+v and %+v", r.Mistake, r.Stalls)
	}
}

func TestAWrongMoveInATrialIsAMistakeOnlyOnceItIsKept(t *testing.T) {
	puzzle, err := kinds.Parse("3x2:2d4")
	if err != nil {
		t.Fatal(err)
	}
	_, solution := puzzle.Solve(t.Context())
	draws := map[string]string{"wrong": "[0,0,1,2]", "left": "[0,0,2,1]", "right": "[0,1,2,2]"}
	for script, want := range map[string]string{
		"begin wrong discard left right":    "none",
		"begin wrong":                       "none",
		"begin wrong undo left keep":        "none",
		"begin wrong reset":                 "none",
		"begin wrong keep wrong":            "move 3, for 1 moves, mended true",
		"begin wrong discard undo keep":     "move 5, for 0 moves, mended false",
		"wrong begin wrong discard":         "move 1, for 3 moves, mended false",
		"wrong begin wrong left right":      "move 1, for 4 moves, mended true",
		"begin wrong discard left wrong":    "move 5, for 0 moves, mended false",
		"begin left keep begin wrong right": "none",
	} {
		var run race.Run
		for name := range strings.FieldsSeq(script) {
			move := `{"op":"` + name + `"}`
			if rect, ok := draws[name]; ok {
				move = `{"op":"draw","rect":` + rect + `}`
			}
			run.Ended += minStall + int64(len(run.Moves)) // so the last waits are the stalls
			run.Moves = append(run.Moves, race.TimedMove{At: run.Ended, Move: json.RawMessage(move)})
		}
		r, err := Of(t.Context(), puzzle, solution, run)
		if err != nil {
			t.Fatal(err)
		}
		got := "none"
		if m := r.Mistake; m != nil {
			got = fmt.Sprintf("move %d, for %d moves, mended %v", m.N, m.Cost/minStall, m.Mended)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", script, got, want)
		}
		for _, stall := range r.Stalls {
			if r.Mistake == nil && stall.Hint.Technique == game.Mistake {
				t.Errorf("%s: the stall after move %d calls a trial a mistake", script, stall.N)
			}
		}
	}
}
