package shikaku_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
)

func TestAHintSaysWhyOnThisBoard(t *testing.T) {
	pair := [][3]int{{0, 0, 2}, {1, 2, 4}}
	for _, c := range []struct {
		width, height         int
		clues                 [][3]int
		drawn                 [][]int
		technique, rect, says string
		marked                string
	}{
		{3, 1, [][3]int{{0, 0, 2}, {0, 2, 1}}, nil, "forced-one", "[0,2,1,1]",
			"The 1 at row 1, column 3 needs just one cell, so it is a rectangle by itself.", "[]"},
		{2, 2, [][3]int{{0, 0, 2}, {0, 1, 2}}, nil, "corner-squeeze", "[0,0,2,1]",
			"The top left corner squeezes the 2 at row 1, column 1 into rows 1 to 2, column 1. Any other rectangle of 2 cells would run off the board or take in another number.", "[[0 1]]"},
		{3, 2, [][3]int{{0, 1, 3}, {1, 1, 3}}, nil, "edge-squeeze", "[0,0,1,3]",
			"The top edge squeezes the 3 at row 1, column 2 into row 1, columns 1 to 3. Any other rectangle of 3 cells would run off the board.", "[]"},
		{3, 2, pair, [][]int{{0, 1, 2, 1}}, game.Mistake, "[0,1,2,1]",
			"The rectangle at rows 1 to 2, column 2 holds no number, and every rectangle needs one.", "[]"},
		{3, 2, pair, [][]int{{0, 0, 2, 3}, {0, 0, 2, 1}}, game.Mistake, "[0,0,2,3]",
			"The rectangle at rows 1 to 2, columns 1 to 3 holds 2 numbers, and may hold only one.", "[[0 0] [1 2]]"},
		{3, 2, pair, [][]int{{0, 0, 1, 1}}, game.Mistake, "[0,0,1,1]",
			"The rectangle at row 1, column 1 has 1 cell, but its number asks for 2.", "[[0 0]]"},
		{3, 2, pair, [][]int{{0, 0, 1, 2}, {0, 1, 2, 2}}, game.Mistake, "[0,0,1,2]",
			"The rectangle at row 1, columns 1 to 2 overlaps another at row 1, column 2, and it is not part of the solution.", "[[0 1]]"},
		{3, 2, pair, [][]int{{0, 0, 1, 2}}, game.Mistake, "[0,0,1,2]",
			"The 2 at row 1, column 1 cannot take row 1, columns 1 to 2, or no number could reach row 2, column 1.", "[[1 0]]"},
		{4, 1, [][3]int{{0, 1, 2}, {0, 3, -1}}, [][]int{{0, 1, 1, 2}}, game.Mistake, "[0,1,1,2]",
			"The 2 at row 1, column 2 cannot take row 1, columns 2 to 3, or no number could reach row 1, column 1.", "[[0 0]]"},
		{4, 1, [][3]int{{0, 1, 2}, {0, 3, -1}}, nil, "only-reach", "[0,0,1,2]",
			"Only the 2 at row 1, column 2 can reach row 1, column 1, so it must cover that cell. " +
				"That leaves the 2 at row 1, column 2 one way to fit: row 1, columns 1 to 2.", "[[0 0]]"},
	} {
		puzzle := decode(t, c.width, c.height, c.clues)
		_, solution := puzzle.Solve(t.Context())
		hint, err := play(t, puzzle, c.drawn).Hint(t.Context(), solution)
		if err != nil || hint.Technique != c.technique || hint.Text != c.says || fmt.Sprint(hint.Evidence) != c.marked ||
			text(t, hint.Move) != `{"op":"draw","rect":`+c.rect+"}" {
			t.Errorf("%v with %v: got %+v, %v", c.clues, c.drawn, hint, err)
		}
	}
}

// vague is the largest board with every number a "?", cut into rectangles of at most this area.
func vague(t testing.TB, largest int) (game.Puzzle, game.Solution) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 1))
	puzzle := decode(t, game.MaxSide, game.MaxSide, hide(rng, cut(rng, 0, 0, game.MaxSide, game.MaxSide, largest), 1))
	_, solution := puzzle.Solve(t.Context())
	return puzzle, solution
}

func TestAHintRevealsWhatNothingForces(t *testing.T) {
	puzzle, solution := vague(t, 400)
	if hint, err := puzzle.Empty().Hint(t.Context(), solution); err != nil || hint.Technique != game.Reveal || hint.Move != solution.Moves()[0] {
		t.Errorf("got %+v, %v", hint, err)
	}
}

func TestAHintOnTheLargestBoardsFitsIn64KiB(t *testing.T) {
	const side = game.MaxSide
	var ones [][3]int
	for cell := range side * side {
		ones = append(ones, [3]int{cell / side, cell % side, 1})
	}
	for name, c := range map[string]struct {
		clues     [][3]int
		drawn     [][]int
		technique string
	}{
		"one rectangle":    {[][3]int{{0, 0, side * side}}, nil, "corner-squeeze"},
		"every number":     {ones, [][]int{{0, 0, side, side}}, game.Mistake},
		"a wide overlap":   {[][3]int{{0, 0, -1}}, [][]int{{0, 0, side, side}, {0, 0, side, side - 1}}, game.Mistake},
		"a large argument": {[][3]int{{0, 0, -1}}, nil, "only-reach"},
	} {
		puzzle := decode(t, side, side, c.clues)
		_, solution := puzzle.Solve(t.Context())
		hint, err := play(t, puzzle, c.drawn).Hint(t.Context(), solution)
		if size := len(text(t, hint)); err != nil || size >= 64<<10 || hint.Technique != c.technique {
			t.Errorf("%s: got %s of %d bytes, %v", name, hint.Technique, size, err)
		}
	}
}

// BenchmarkFollowHints is what a bot does when a race is set up.
func BenchmarkFollowHints(b *testing.B) {
	for _, size := range []int{10, 20} {
		for _, difficulty := range difficulties {
			b.Run(fmt.Sprint(size, "/", difficulty), func(b *testing.B) {
				rng := rand.New(rand.NewPCG(1, 1))
				var puzzles []game.Puzzle
				var solutions []game.Solution
				for range 50 {
					puzzle, solution := generate(b, size, difficulty, rng)
					puzzles, solutions = append(puzzles, puzzle), append(solutions, solution)
				}
				var longest []int // by puzzle: the steps of its longest hint
				for b.Loop() {
					longest = longest[:0]
					for i, puzzle := range puzzles {
						longest = append(longest, longestHint(b, puzzle, solutions[i]))
					}
				}
				slices.Sort(longest)
				b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(puzzles)), "ms/puzzle")
				b.ReportMetric(float64(longest[len(longest)/2]), "median-steps")
				b.ReportMetric(float64(slices.Max(longest)), "max-steps")
			})
		}
	}
}

func longestHint(t testing.TB, puzzle game.Puzzle, solution game.Solution) (steps int) {
	for board := puzzle.Empty(); !board.Solved(); {
		hint, err := board.Hint(t.Context(), solution)
		if err != nil || hint.Technique == game.Reveal {
			t.Fatalf("got %+v, %v", hint, err)
		}
		steps = max(steps, len(hint.Steps))
		board, _ = board.Apply(hint.Move)
	}
	return steps
}

// BenchmarkHint is the worst case: the most options, and little or nothing forced.
func BenchmarkHint(b *testing.B) {
	for _, largest := range []int{12, 100, 400, 2500} {
		b.Run(fmt.Sprint(largest), func(b *testing.B) {
			puzzle, solution := vague(b, largest)
			for b.Loop() {
				if _, err := puzzle.Empty().Hint(b.Context(), solution); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
