package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/fuse"
)

// Each board has a number raised until no solution is left, which is where counting is tightest.
func TestCountingWasteNeverChangesAVerdict(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	seen := map[game.Verdict]int{}
	for i := range 120 {
		width, height := 4+rng.IntN(5), 4+rng.IntN(4)
		shading := denseShading(rng, width, height)
		z := randomRooms(rng, nikoli, width, height, 1+rng.IntN(9), i%3 == 0)
		z.number(rng, shading, 0.9)
		p := z.problem()
		p.Runs = slices.DeleteFunc(p.Runs, func(run []int) bool { return blacks(shading, run) == 0 })
		for cell, isBlack := range shading {
			if isBlack && rng.IntN(3) == 0 {
				p.Runs = append(p.Runs, []int{cell})
			}
		}
		for want := game.Multiple; want != game.None && len(p.Rooms) > 0; p.Rooms[rng.IntN(len(p.Rooms))].Count++ {
			want, _ = solve(&fuse.Context{Context: t.Context(), Left: 10_000}, p, never)
			if want == game.Timeout {
				break
			}
			seen[want]++
			expect(t, "a dense board", p, want, eager, effort{minPoints: 8, perWaste: 2})
		}
	}
	if min(seen[game.None], seen[game.Unique], seen[game.Multiple]) < 15 {
		t.Errorf("the boards do not cover every verdict: %v", seen)
	}
}

// A search that did not count waste would need far more steps than these are given.
func TestBigDenseRoomsTakeFewSteps(t *testing.T) {
	pinned := oneRoom(19, 19, 2, 2, 15, 15, 85)
	pinned.Runs = [][]int{{19 + 5}}
	tiled := Problem{Width: 12, Height: 12}
	for i := range 9 {
		tiled.Rooms = append(tiled.Rooms, oneRoom(12, 12, i%3*4, i/3*4, 4, 4, 5+i%2).Rooms...)
	}
	for name, c := range map[string]struct {
		p    Problem
		want game.Verdict
	}{
		"a full room inland":           {oneRoom(19, 19, 2, 2, 15, 15, 85), game.Multiple},
		"an overfull room inland":      {oneRoom(16, 16, 2, 2, 12, 12, 56), game.None},
		"a full room and a black cell": {pinned, game.None},
		"a full corner":                {oneRoom(15, 15, 0, 0, 12, 12, 51), game.Multiple},
		"an overfull corner":           {oneRoom(15, 15, 0, 0, 12, 12, 52), game.None},
		"a full board":                 {oneRoom(12, 12, 0, 0, 12, 12, 48), game.Multiple},
		"an overfull board":            {oneRoom(20, 20, 0, 0, 20, 20, 134), game.None},
		"rooms overfull only together": {tiled, game.None},
	} {
		got, shading := Solve(&fuse.Context{Context: t.Context(), Left: 100_000}, c.p)
		if got != c.want || solves(c.p, shading) != (c.want != game.None) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
