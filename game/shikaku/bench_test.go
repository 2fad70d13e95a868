package shikaku_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku"
)

var difficulties = []game.Difficulty{game.Easy, game.Medium, game.Hard, game.Expert}

func generate(t testing.TB, size int, difficulty game.Difficulty, rng *rand.Rand) (game.Puzzle, game.Solution) {
	t.Helper()
	puzzle, solution, err := shikaku.Kind().Generate(t.Context(), size, difficulty, rng)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, solution
}

func BenchmarkSolve(b *testing.B) {
	for _, difficulty := range difficulties {
		b.Run(fmt.Sprint("10/", difficulty), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			puzzles := make([]game.Puzzle, 50)
			for i := range puzzles {
				puzzles[i], _ = generate(b, 10, difficulty, rng)
			}
			for i := 0; b.Loop(); i++ {
				if verdict, _ := puzzles[i%len(puzzles)].Solve(b.Context()); verdict != game.Unique {
					b.Fatal(verdict)
				}
			}
		})
	}
}

// BenchmarkMove is what the server does with each move of a 10×10 race: apply it and judge the board.
func BenchmarkMove(b *testing.B) {
	puzzle, solution := generate(b, 10, game.Medium, rand.New(rand.NewPCG(1, 1)))
	board, moves := puzzle.Empty(), solution.Moves()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		board, _ = board.Apply(moves[i%len(moves)]) // the second time round, each draw erases
		for violation := range board.Violations() {
			b.Fatal(violation)
		}
		if board.Solved() != (board.Progress() == 1) {
			b.Fatal("Solved and Progress disagree")
		}
	}
}
