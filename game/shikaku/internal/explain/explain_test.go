package explain

import (
	"encoding/json"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

func TestAProofOverTheLimitGivesWayToAReveal(t *testing.T) {
	g := grid.Grid{Width: 4, Height: 1, Clues: []grid.Clue{{Col: 1, Number: 2}, {Col: 3, Number: grid.Any}}}
	solution := []grid.Rect{grid.At(0, 0, 1, 2), grid.At(0, 2, 1, 2)}
	proved, _ := Next(t.Context(), g, nil, solution)
	data, err := json.Marshal(proved)
	if err != nil {
		t.Fatal(err)
	}
	for limit, want := range map[int]string{len(data): "only-reach", len(data) - 1: game.Reveal} {
		if hint, rect := nextWithin(t.Context(), g, nil, solution, limit); hint.Technique != want || rect != solution[0] {
			t.Errorf("within %d bytes: got %s of %v, want %s", limit, hint.Technique, rect, want)
		}
	}
}
