package kinds_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// A move in its canonical spelling has its own reader. A leading space sends the same text to encoding/json.
func TestBothReadersOfAMoveAgree(t *testing.T) {
	moves := []string{
		`{"op":"draw","rect":[1,0,2,3]}`, `{"op":"erase","cell":[0,6]}`, `{"op":"undo"}`,
		`{"op":"set","cells":[[0,1]],"to":"black"}`, `{"op":"set","cells":[[7,7],[2,0]],"to":"dot"}`,
	}
	for _, kind := range kinds.All() {
		puzzle, _, err := kind.Generate(t.Context(), max(8, kind.Info().MinSize), game.Easy, rand.New(rand.NewPCG(1, 1)))
		if err != nil {
			t.Fatal(err)
		}
		read := func(data []byte) string {
			move, err := game.NewPlay(puzzle).DecodeMove(data)
			if err != nil {
				return "refused"
			}
			spelt, _ := move.MarshalJSON()
			return string(spelt)
		}
		for _, move := range moves {
			for _, data := range misspellings([]byte(move)) {
				if quick, plain := read(data), read(append([]byte(" "), data...)); quick != plain {
					t.Errorf("%s: %s is %s, but after a space it is %s", kind.Info().Name, data, quick, plain)
				}
			}
		}
	}
}

// misspellings are the text itself, and the text with any one byte dropped, added or replaced.
func misspellings(text []byte) [][]byte {
	all := [][]byte{text}
	for i := range len(text) + 1 {
		before, after := text[:i], text[min(i+1, len(text)):]
		all = append(all, slices.Concat(before, after))
		for other := range slices.Chunk([]byte(`0189-,[]}"`), 1) {
			all = append(all, slices.Concat(before, other, after), slices.Concat(before, other, text[i:]))
		}
	}
	return all
}
