package solver

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/fuse"
)

var (
	eager = effort{}                          // counts waste at once and everywhere
	never = effort{conflictsPerCell: 1 << 16} // never counts it
)

func expect(t *testing.T, name string, p Problem, want game.Verdict, efforts ...effort) {
	t.Helper()
	for _, e := range efforts {
		if got, shading := solve(t.Context(), p, e); got != want || solves(p, shading) != (want != game.None) {
			t.Fatalf("%s with %+v: got %s, want %s\nproblem: %v\nshading: %v", name, e, got, want, p, shading)
		}
	}
}

func TestVerdictsMatchBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	seen := map[game.Verdict]int{}
	for _, size := range [][2]int{
		{1, 1}, {1, 2}, {2, 1}, {3, 1}, {1, 4}, {9, 1}, {2, 2}, {2, 3}, {7, 2}, {2, 9},
		{3, 3}, {4, 3}, {3, 6}, {4, 4}, {5, 4},
	} {
		shadings := allShadings(size[0], size[1])
		for i := range 160 {
			z := randomRooms(rng, []string{threeWhites, nikoli}[i%2], size[0], size[1], 1+rng.IntN(8), i%3 == 0)
			if len(shadings) > 0 {
				z.number(rng, shadings[rng.IntN(len(shadings))], 0.4+rng.Float64())
			}
			if i%5 == 0 {
				z.Clues["0"] = rng.IntN(size[0]*size[1]/2 + 3)
			}
			p := z.problem()
			want := bruteForce(p, shadings)
			seen[want]++
			expect(t, z.Kind, p, want, defaultEffort, eager)
		}
	}
	if min(seen[game.None], seen[game.Unique], seen[game.Multiple]) < 200 {
		t.Errorf("the boards do not cover every verdict: %v", seen)
	}
}

func TestImpossibleCluesHaveNoSolution(t *testing.T) {
	for name, p := range map[string]Problem{
		"a negative count":       {Width: 2, Height: 2, Rooms: []Room{{[]int{0, 1}, -1}}},
		"a count above the area": {Width: 2, Height: 2, Rooms: []Room{{[]int{0, 1}, 1 << 30}}},
		"a count in no cells":    {Width: 2, Height: 2, Rooms: []Room{{nil, 1}}},
		"an empty run":           {Width: 2, Height: 2, Runs: [][]int{{}}},
		"no white cell":          {Width: 1, Height: 1, Runs: [][]int{{0}}},
	} {
		expect(t, name, p, game.None, defaultEffort, eager)
	}
}

func TestConcurrentCallsGiveTheSameSolution(t *testing.T) {
	p := oneRoom(13, 13, 0, 0, 10, 10, 36)
	_, want := Solve(t.Context(), p)
	var calls sync.WaitGroup
	for range 4 {
		calls.Go(func() {
			if _, got := Solve(t.Context(), p); !solves(p, got) || !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	calls.Wait()
}

func TestAnEndedContextGivesTimeoutAtEveryStage(t *testing.T) {
	p := oneRoom(7, 7, 0, 0, 5, 5, 10)
	whole := &fuse.Context{Context: t.Context(), Left: 1 << 30}
	if got, _ := solve(whole, p, eager); got != game.Multiple {
		t.Fatalf("got %s with time to spare", got)
	}
	for polls := range 1<<30 - whole.Left {
		got, shading := solve(&fuse.Context{Context: t.Context(), Left: polls}, p, eager)
		if got != game.Timeout || shading != nil && !solves(p, shading) {
			t.Fatalf("ended after %d polls: got %s with %v", polls, got, shading)
		}
	}
}
