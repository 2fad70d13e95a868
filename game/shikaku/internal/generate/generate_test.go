package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game/internal/fuse"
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

// The sizes are odd and even, with an expert's window the whole board or a part of it.
func TestLargeAndExpertPuzzlesHaveTheirLevelAndASettersShape(t *testing.T) {
	for _, size := range []int{6, 11, 12, 15, 20} {
		for level := deduce.Easy; level <= deduce.Expert; level++ {
			t.Run(fmt.Sprint(size, "/", level), func(t *testing.T) {
				t.Parallel()
				count := 4
				if level == deduce.Expert {
					count = 1
				}
				for _, g := range batch(t, size, level, count) {
					if !finishes(g, level) || level > deduce.Easy && finishes(g, level-1) {
						t.Errorf("wrong level: %v", g)
					}
					meanArea := float64(size*size) / float64(len(g.Clues))
					hasOne := slices.ContainsFunc(g.Clues, func(clue grid.Clue) bool { return clue.Number == 1 })
					if size > 10 && (meanArea < 4 || meanArea > 7 || hasOne) {
						t.Errorf("unlike a setter's: %v", g)
					}
				}
			})
		}
	}
}

func TestGenerationStopsSoonAfterItsContextEnds(t *testing.T) {
	for _, checks := range []int{0, 1, 10, 100} {
		ctx := &fuse.Context{Context: t.Context(), Left: checks}
		_, _, err := Puzzle(ctx, 20, deduce.Expert, rand.New(rand.NewPCG(1, 1)))
		if !errors.Is(err, context.Canceled) || ctx.Left < -10 {
			t.Errorf("ended at check %d: got %v, %d checks later", checks, err, -ctx.Left)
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
