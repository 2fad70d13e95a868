package heyawake

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/solver"
	"github.com/gridrace/gridrace/game/internal/fuse"
)

var (
	kinds        = []game.Kind{ThreeWhites(), Nikoli()}
	difficulties = []game.Difficulty{game.Easy, game.Medium, game.Hard, game.Expert}
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func generated(t testing.TB, k game.Kind, size int, difficulty game.Difficulty, rng *rand.Rand) (*puzzle, solution) {
	t.Helper()
	p, s, err := k.Generate(t.Context(), size, difficulty, rng)
	if err != nil {
		t.Fatal(err)
	}
	return p.(*puzzle), s.(solution)
}

// sampledLevels is every level at a kind's smallest size. Other sizes are slower, so each gets one level,
// counting down from expert at the largest.
func sampledLevels(info game.Info, size int) []game.Difficulty {
	if size == info.MinSize {
		return difficulties
	}
	last := len(difficulties) - 1
	return []game.Difficulty{difficulties[last-(info.MaxSize-size)%len(difficulties)]}
}

func TestEverySizeAndLevelGivesAUniqueWellMadePuzzleOfThatLevel(t *testing.T) {
	for _, k := range kinds {
		for size := k.Info().MinSize; size <= k.Info().MaxSize; size++ {
			for _, difficulty := range sampledLevels(k.Info(), size) {
				t.Run(fmt.Sprint(k.Info().Name, "/", size, "/", difficulty), func(t *testing.T) {
					t.Parallel()
					p, s := generated(t, k, size, difficulty, seeded(uint64(size)))
					verdict, found := p.Solve(t.Context())
					if verdict != game.Unique || marshal(t, found) != marshal(t, s) {
						t.Fatalf("the solver says %s, %s of %s", verdict, marshal(t, found), marshal(t, p))
					}
					checkGrade(t, p, levels[difficulty])
					checkLooks(t, p, difficulty)
					checkSteps(t, p, s.black, deduce.New(p.grid), levels[difficulty])
					checkFromPartialBoard(t, p, s.black, seeded(1))
					if difficulty != game.Easy {
						checkRulesMatter(t, p, s)
					}
				})
			}
		}
	}
}

func checkGrade(t *testing.T, p *puzzle, level deduce.Level) {
	t.Helper()
	engine := deduce.New(p.grid)
	tally := engine.Finish(level)
	if !engine.Solved() {
		t.Errorf("its level leaves %d cells open", engine.Remaining())
	}
	if level == deduce.Easy {
		return
	}
	engine.Reset(p.grid)
	engine.Finish(level - 1)
	if engine.Solved() {
		t.Error("the level below finishes it")
	}
	enough := map[deduce.Level]bool{
		deduce.Medium: tally[deduce.Cut]+tally[deduce.Patterns] >= 3,
		deduce.Hard:   tally[deduce.Contradiction] >= 2,
		deduce.Expert: tally[deduce.LongContradiction] >= 2,
	}
	if !enough[level] {
		t.Errorf("it hardly needs its level: %v", tally)
	}
}

// checkRulesMatter wants a second solution without the run rule, and one without connectivity.
func checkRulesMatter(t *testing.T, p *puzzle, s solution) {
	t.Helper()
	problem := p.problem()
	problem.Runs = nil
	if verdict, _ := solver.Solve(t.Context(), problem); verdict != game.Multiple {
		t.Errorf("without the run rule the verdict is %s", verdict)
	}
	solved, _ := p.Empty().Apply(newMove(p, s.cells(), black))
	for cell, room := range p.grid.RoomOf {
		more, changed := solved.Apply(newMove(p, []int{cell}, black))
		for _, other := range p.grid.Rooms[room].Cells {
			b, _ := more.Apply(newMove(p, []int{other}, white))
			if changed && (onlyCutOff(more) || onlyCutOff(b)) {
				return
			}
		}
	}
	t.Error("no shading near the solution breaks connectivity alone")
}

func onlyCutOff(b game.Board) bool {
	faults := slices.AppendSeq(slices.Collect(b.Violations()), b.Unmet())
	return len(faults) > 0 && !slices.ContainsFunc(faults, func(v game.Violation) bool { return v.Rule != "cut-off" })
}

func TestASeedGivesOnePuzzleAndOtherSeedsOthers(t *testing.T) {
	for _, k := range kinds {
		seen := map[string]bool{}
		for seed := range uint64(6) {
			p, _ := generated(t, k, 8, game.Easy, seeded(seed))
			seen[marshal(t, p)] = true
		}
		again, _ := generated(t, k, 8, game.Easy, seeded(0))
		if len(seen) != 6 || !seen[marshal(t, again)] {
			t.Errorf("%s: %d puzzles from 6 seeds; a seed repeats its own: %t", k.Info().Name, len(seen), seen[marshal(t, again)])
		}
	}
}

func TestGeneratingStopsWhenTheContextEnds(t *testing.T) {
	for _, k := range kinds {
		counter := &fuse.Context{Context: t.Context(), Left: math.MaxInt}
		if _, _, err := k.Generate(counter, 8, game.Expert, seeded(1)); err != nil {
			t.Fatal(err)
		}
		total := math.MaxInt - counter.Left
		for _, checks := range []int{0, 1, 100, total / 2, total - 2} {
			ctx := &fuse.Context{Context: t.Context(), Left: checks}
			_, _, err := k.Generate(ctx, 8, game.Expert, seeded(1))
			if !errors.Is(err, context.Canceled) || ctx.Left < -50 {
				t.Errorf("%s, ended after %d checks: %v, after %d more", k.Info().Name, checks, err, -ctx.Left)
			}
		}
	}
}

func TestGeneratingRefusesOtherSizesAndLevels(t *testing.T) {
	for size, difficulty := range map[int]game.Difficulty{7: game.Easy, 18: game.Easy, 8: "fiendish"} {
		if _, _, err := Nikoli().Generate(t.Context(), size, difficulty, seeded(1)); err == nil {
			t.Errorf("size %d, %s was accepted", size, difficulty)
		}
	}
}
