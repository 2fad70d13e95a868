package kinds_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// BenchmarkMove does all that a node asks of a kind for one move, on a puzzle of the usual size.
func BenchmarkMove(b *testing.B) {
	for _, kind := range kinds.All() {
		puzzle, solution, err := kind.Generate(b.Context(), kind.Info().DefaultSize, game.Medium, rand.New(rand.NewPCG(1, 1)))
		if err != nil {
			b.Fatal(err)
		}
		var script [][]byte
		for _, move := range solution.Moves() {
			data, _ := move.MarshalJSON()
			script = append(script, data)
		}
		script[len(script)-1] = []byte(`{"op":"reset"}`)
		b.Run(kind.Info().Name, func(b *testing.B) {
			b.ReportAllocs()
			var play game.Play
			for i := 0; b.Loop(); i++ {
				if i%len(script) == 0 {
					play = game.NewPlay(puzzle)
				}
				move, err := play.DecodeMove(script[i%len(script)])
				if err != nil {
					b.Fatal(err)
				}
				_, _ = move.MarshalJSON()
				play = play.Apply(move)
				board := play.Board()
				board.Solved()
				board.Progress()
				for range board.Violations() {
					b.Fatal("a part of the solution breaks a rule")
				}
			}
		})
	}
}
