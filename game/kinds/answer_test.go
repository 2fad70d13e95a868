package kinds_test

import (
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

func fingerprint(t *testing.T, record string) uint64 {
	t.Helper()
	puzzle, err := kinds.Decode([]byte(record))
	if err != nil {
		t.Fatal(err)
	}
	verdict, solution := puzzle.Solve(t.Context())
	if verdict != game.Unique {
		t.Fatalf("%s has the verdict %s", record, verdict)
	}
	return game.Fingerprint(solution)
}

func TestAnAnswerIsTheSameWhenTurnedMirroredOrCluedOtherwise(t *testing.T) {
	answers := [][]string{
		{ // a domino beside a square
			`{"kind":"shikaku","width":3,"height":2,"clues":[[0,0,2],[1,2,4]]}`,
			`{"kind":"shikaku","width":3,"height":2,"clues":[[1,0,2],[1,2,4]]}`,
			`{"kind":"shikaku","width":3,"height":2,"clues":[[0,0,4],[1,2,2]]}`,
			`{"kind":"shikaku","width":2,"height":3,"clues":[[0,0,2],[2,1,4]]}`,
			`{"kind":"shikaku","width":2,"height":3,"clues":[[0,0,4],[2,1,2]]}`,
		},
		{`{"kind":"shikaku","width":3,"height":2,"clues":[[0,0,3],[1,2,3]]}`},
		{ // a black corner
			`{"kind":"heyawake-nikoli","width":3,"height":2,"rooms":[[0,1,1],[1,1,1]],"clues":{"0":1,"1":0}}`,
			`{"kind":"heyawake-nikoli","width":3,"height":2,"rooms":[[0,0,1],[0,0,0]],"clues":{"0":0,"1":1}}`,
			`{"kind":"heyawake-nikoli","width":3,"height":2,"rooms":[[0,0,0],[1,0,0]],"clues":{"0":0,"1":1}}`,
			`{"kind":"heyawake-nikoli","width":3,"height":2,"rooms":[[0,0,0],[0,0,1]],"clues":{"0":0,"1":1}}`,
			`{"kind":"heyawake-nikoli","width":2,"height":3,"rooms":[[0,1],[1,1],[1,1]],"clues":{"0":1,"1":0}}`,
			`{"kind":"heyawake-nikoli","width":2,"height":3,"rooms":[[0,1],[0,0],[0,0]],"clues":{"0":0,"1":1}}`,
			`{"kind":"heyawake-nikoli","width":2,"height":3,"rooms":[[0,0],[0,0],[1,0]],"clues":{"0":0,"1":1}}`,
			`{"kind":"heyawake-nikoli","width":2,"height":3,"rooms":[[0,0],[0,0],[0,1]],"clues":{"0":0,"1":1}}`,
		},
		{`{"kind":"heyawake-nikoli","width":3,"height":2,"rooms":[[0,0,0],[0,1,0]],"clues":{"0":0,"1":1}}`},
	}
	seen := map[uint64]bool{}
	for _, records := range answers {
		want := fingerprint(t, records[0])
		if seen[want] {
			t.Errorf("%s has another answer's fingerprint", records[0])
		}
		seen[want] = true
		for _, record := range records[1:] {
			if fingerprint(t, record) != want {
				t.Errorf("%s differs from %s", record, records[0])
			}
		}
	}
}
