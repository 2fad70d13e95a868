package shikaku_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/fuse"
)

// cut splits a box at random into rectangles of at most the given area, and clues each one.
func cut(rng *rand.Rand, row, col, height, width, largest int) [][3]int {
	if height*width <= largest {
		return [][3]int{{row + rng.IntN(height), col + rng.IntN(width), height * width}}
	}
	at := 1 + rng.IntN(height+width-2)
	if at < height {
		return append(cut(rng, row, col, at, width, largest), cut(rng, row+at, col, height-at, width, largest)...)
	}
	at -= height - 1
	return append(cut(rng, row, col, height, at, largest), cut(rng, row, col+at, height, width-at, largest)...)
}

// hide turns a share of the clues into "?".
func hide(rng *rand.Rand, clues [][3]int, share float64) [][3]int {
	for i := range clues {
		if rng.Float64() < share {
			clues[i][2] = -1
		}
	}
	return clues
}

// bruteForce counts up to two solutions by trying every rectangle at the first uncovered cell.
func bruteForce(width, height int, clues [][3]int, covered uint64) (count int) {
	first := 0
	for covered>>first&1 == 1 {
		first++
	}
	if first == width*height {
		return 1
	}
	top, left := first/width, first%width
	for bottom := top + 1; bottom <= height; bottom++ {
		for right := left + 1; right <= width && count < 2; right++ {
			var cells uint64
			for row := top; row < bottom; row++ {
				cells |= (1<<right - 1<<left) << (row * width)
			}
			inside, number := 0, 0
			for _, clue := range clues {
				if cells>>(clue[0]*width+clue[1])&1 == 1 {
					inside, number = inside+1, clue[2]
				}
			}
			if cells&covered == 0 && inside == 1 && (number == -1 || number == (bottom-top)*(right-left)) {
				count += bruteForce(width, height, clues, covered|cells)
			}
		}
	}
	return min(count, 2)
}

func checkVerdict(t *testing.T, puzzle game.Puzzle, want game.Verdict) {
	t.Helper()
	verdict, solution := puzzle.Solve(t.Context())
	if verdict != want || (solution == nil) != (want == game.None) {
		t.Fatalf("%s: got %s with %v, want %s", text(t, puzzle), verdict, solution, want)
	}
	if solution == nil {
		return
	}
	board := puzzle.Empty()
	for _, move := range solution.Moves() {
		board, _ = board.Apply(move)
	}
	if !board.Solved() {
		t.Fatalf("%s is not solved by %s", text(t, puzzle), text(t, solution))
	}
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var seen [3]int
	for range 2000 {
		width, height := 1+rng.IntN(7), 1+rng.IntN(7)
		clues := hide(rng, cut(rng, 0, 0, height, width, 2+rng.IntN(12)), []float64{0, 0, 0.3, 1}[rng.IntN(4)])
		for range rng.IntN(3) {
			a, b := rng.IntN(len(clues)), rng.IntN(len(clues))
			clues[a][2], clues[b][2] = clues[b][2], clues[a][2]
		}
		if rng.IntN(10) == 0 {
			clues = clues[1:]
		}
		count := bruteForce(width, height, clues, 0)
		seen[count]++
		checkVerdict(t, decode(t, width, height, clues), []game.Verdict{game.None, game.Unique, game.Multiple}[count])
	}
	if slices.Min(seen[:]) < 100 {
		t.Errorf("the sample is lopsided: %v", seen)
	}
}

// checkerboard has a 2 on every other cell of the first rows of a 50×50 board.
func checkerboard(rows int) (clues [][3]int) {
	for row := range rows {
		for col := row % 2; col < 50; col += 2 {
			clues = append(clues, [3]int{row, col, 2})
		}
	}
	return clues
}

func TestSolverCopesWithAwkwardLargeBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 3))
	var diagonal, anyDiagonal [][3]int
	for i := range 50 {
		diagonal, anyDiagonal = append(diagonal, [3]int{i, i, 50}), append(anyDiagonal, [3]int{i, i, -1})
	}
	for name, c := range map[string]struct {
		clues [][3]int
		want  game.Verdict
	}{
		"no clues":           {nil, game.None},
		"too little area":    {checkerboard(49), game.None},
		"too much area":      {[][3]int{{0, 0, 2500}, {9, 9, -1}}, game.None},
		"one number":         {[][3]int{{20, 20, 2500}}, game.Unique},
		"one ?":              {[][3]int{{25, 25, -1}}, game.Unique},
		"a diagonal":         {diagonal, game.Multiple},
		"a diagonal of ?":    {anyDiagonal, game.Multiple},
		"dominoes":           {checkerboard(50), game.Multiple},
		"all ?":              {hide(rng, cut(rng, 0, 0, 50, 50, 12), 1), game.Multiple},
		"half ?":             {hide(rng, cut(rng, 0, 0, 50, 50, 30), 0.5), game.Multiple},
		"a flaw at the foot": {append(checkerboard(48), [3]int{49, 0, 3}, [3]int{49, 1, 47}, [3]int{49, 49, 50}), game.None},
	} {
		t.Run(name, func(t *testing.T) { checkVerdict(t, decode(t, 50, 50, c.clues), c.want) })
	}
}

func TestASolveCutShortAnywhereStopsAndSaysSo(t *testing.T) {
	puzzle := decode(t, 4, 4, [][3]int{{0, 0, -1}, {1, 1, 4}, {2, 2, -1}, {3, 3, 4}})
	for checks := 0; ; checks++ {
		ctx := &fuse.Context{Context: t.Context(), Left: checks}
		verdict, _ := puzzle.Solve(ctx)
		if ctx.Left >= 0 {
			if verdict != game.Multiple || checks < 6 {
				t.Errorf("got %s after %d checks", verdict, checks)
			}
			return
		}
		if verdict != game.Timeout || ctx.Left != -1 {
			t.Fatalf("cut at check %d: got %s, %d checks later", checks, verdict, -1-ctx.Left)
		}
	}
}
