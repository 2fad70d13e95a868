package shikaku_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
)

func TestEdgeMovesAreStoredSortedAndWithoutRepeats(t *testing.T) {
	puzzle := decode(t, 3, 2, [][3]int{{0, 0, 2}, {1, 2, 4}})
	for form, want := range map[string]string{
		`{"op":"edges","right":[[1,1],[0,0],[1,1]],"to":"line"}`:      `{"op":"edges","right":[[0,0],[1,1]],"below":[],"to":"line"}`,
		`{"to":"none","below":[[0, 2]],"right":[[0,1]],"op":"edges"}`: `{"op":"edges","right":[[0,1]],"below":[[0,2]],"to":"none"}`,
	} {
		move, err := puzzle.DecodeMove([]byte(form))
		if err != nil || text(t, move) != want {
			t.Errorf("%s is stored as %s (%v), want %s", form, text(t, move), err, want)
		}
	}
}

func TestABadEdgeMoveIsRefusedWithItsCause(t *testing.T) {
	puzzle := decode(t, 3, 2, [][3]int{{0, 0, 2}, {1, 2, 4}})
	for fields, cause := range map[string]string{
		`"right":[[0,0]]`:                   `"to" is missing`,
		`"right":[[0,0]],"to":"wall"`:       "line or none",
		`"right":[],"to":"line"`:            "at least one cell",
		`"right":null,"to":"line"`:          `"right" must be a list`,
		`"below":[[0]],"to":"line"`:         `"below" has a cell that must be [row,col]`,
		`"below":[[-1,0]],"to":"line"`:      "off the board",
		`"right":[[0,3]],"to":"none"`:       "off the board",
		`"right":[[0,0],[0,2]],"to":"line"`: "[0,2], which has no neighbour",
		`"below":[[1,0]],"to":"line"`:       "[1,0], which has no neighbour",
	} {
		_, err := puzzle.DecodeMove([]byte(`{"op":"edges",` + fields + `}`))
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v, want %q", fields, err, cause)
		}
	}
}

// The marks are on every edge, so most of them cut through the solution's rectangles.
func TestEdgeMarksChangeNoJudgement(t *testing.T) {
	puzzle := decode(t, 3, 2, [][3]int{{0, 0, 2}, {1, 2, 4}})
	_, solution := puzzle.Solve(t.Context())
	everyEdge, err := puzzle.DecodeMove([]byte(`{"op":"edges","right":[[0,0],[0,1],[1,0],[1,1]],"below":[[0,0],[0,1],[0,2]],"to":"line"}`))
	if err != nil {
		t.Fatal(err)
	}
	judgement := func(b game.Board) string {
		hint, _ := b.Hint(t.Context(), solution) // a solved board has none
		return text(t, []any{b, b.Solved(), b.Progress(), b.Agrees(solution), slices.Collect(b.Violations()), slices.Collect(b.Unmet()), hint})
	}
	for _, moves := range [][][]int{nil, {{0, 0, 2, 1}}, {{0, 0, 1, 3}}, {{0, 0, 2, 1}, {0, 1, 2, 2}}} {
		plain := play(t, puzzle, moves)
		marked, changed := plain.Apply(everyEdge)
		if !changed || judgement(marked) != judgement(plain) {
			t.Errorf("with marks, %s became %s", judgement(plain), judgement(marked))
		}
		if !game.Includes(plain, marked) || !game.Includes(marked, plain) {
			t.Errorf("after %v, Includes looks at edge marks", moves)
		}
	}
}
