package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

func batch(t testing.TB, size int, level deduce.Level, count int) []grid.Grid {
	t.Helper()
	rng := rand.New(rand.NewPCG(uint64(size), uint64(level)))
	puzzles := make([]grid.Grid, count)
	for i := range puzzles {
		var err error
		puzzles[i], _, err = Puzzle(t.Context(), size, level, rng)
		if err != nil {
			t.Fatal(err)
		}
	}
	return puzzles
}

func finishes(g grid.Grid, level deduce.Level) bool {
	var state deduce.State
	state.Reset(g)
	state.Run(level)
	return state.Solved()
}

func TestPuzzlesHaveTheirLevelAndASettersShape(t *testing.T) {
	const count = 60
	for size := 5; size <= 10; size++ {
		for level := deduce.Easy; level <= deduce.Hard; level++ {
			t.Run(fmt.Sprint(size, "/", level), func(t *testing.T) {
				t.Parallel()
				numbers, clues, symmetric := map[int]int{}, 0, 0
				for _, g := range batch(t, size, level, count) {
					if !finishes(g, level) || level > deduce.Easy && finishes(g, level-1) {
						t.Fatalf("wrong level: %v", g)
					}
					for _, clue := range g.Clues {
						numbers[clue.Number]++
						clues++
					}
					cells := g.ClueCells()
					if !slices.ContainsFunc(g.Clues, func(c grid.Clue) bool { return !cells.Has(size-1-c.Row, size-1-c.Col) }) {
						symmetric++
					}
				}
				if (numbers[1] > 0) != (level == deduce.Easy) || numbers[1]*20 > clues || numbers[2]*4 > clues {
					t.Errorf("%d 1s and %d 2s in %d clues", numbers[1], numbers[2], clues)
				}
				if size >= 7 && symmetric*2 < count {
					t.Errorf("%d of %d are symmetric", symmetric, count)
				}
			})
		}
	}
}

// Small boards have few enough puzzles that independent draws meet now and then.
func TestIndependentPuzzlesSeldomRepeat(t *testing.T) {
	for size, allowed := range map[int]int{5: 5, 6: 1, 7: 2, 8: 0} {
		seen := map[string]bool{}
		for _, g := range batch(t, size, deduce.Easy, 1000) {
			seen[fmt.Sprint(g)] = true
		}
		if repeats := 1000 - len(seen); repeats > allowed {
			t.Errorf("size %d: %d repeats in 1,000", size, repeats)
		}
	}
}
