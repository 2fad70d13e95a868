package puzzles

import (
	"context"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/race"
)

// slowPuzzle is one that a busy node cannot solve in time.
type slowPuzzle struct{ game.Puzzle }

func (slowPuzzle) Solve(context.Context) (game.Verdict, game.Solution) { return game.Timeout, nil }

func TestARaceStartsEvenIfItsAnswerCannotBeNoted(t *testing.T) {
	needs := race.Needs{Puzzle: slowPuzzle{}, Players: []string{"ann"}}
	if setup, err := New(nil).Setup(t.Context(), needs); err != nil || setup.Puzzle != needs.Puzzle {
		t.Errorf("got %+v, %v", setup, err)
	}
}
