package game_test

import (
	"testing"

	"github.com/gridrace/gridrace/game"
)

func TestCheckSaysWhatAKindOffers(t *testing.T) {
	info := game.Info{Name: "maze", MinSize: 5, MaxSize: 10, MinExpertSize: 7}
	for _, c := range []struct {
		size       int
		difficulty game.Difficulty
		want       string
	}{
		{5, game.Easy, ""},
		{7, game.Medium, ""},
		{10, game.Hard, ""},
		{7, game.Expert, ""},
		{6, game.Expert, "maze has no expert puzzles at size 6: they come in sizes 7 to 10"},
		{4, game.Easy, "maze comes in sizes 5 to 10, not 4"},
		{11, game.Easy, "maze comes in sizes 5 to 10, not 11"},
		{7, "", `difficulty is easy, medium, hard or expert, not ""`},
		{7, "cruel", `difficulty is easy, medium, hard or expert, not "cruel"`},
	} {
		got := ""
		if err := info.Check(c.size, c.difficulty); err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%d, %q: got %q, want %q", c.size, c.difficulty, got, c.want)
		}
	}
}
