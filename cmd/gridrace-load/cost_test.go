package main

import (
	"testing"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/race"
)

func TestCostlyPlayIsLegalAndUnsolvedOnAPuzzleThatCanBeImported(t *testing.T) {
	for _, costly := range costlyPlays() {
		puzzle := must(kinds.Decode(costly.puzzle))
		if verdict, _ := puzzle.Solve(t.Context()); verdict != game.Unique {
			t.Errorf("%s: the verdict is %s", costly.name, verdict)
		}
		play := game.NewPlay(puzzle)
		for n := range 20 {
			play = play.Apply(must(play.DecodeMove([]byte(costly.move(n)))))
			if play.Board().Solved() {
				t.Fatalf("%s: solved by move %d", costly.name, n)
			}
		}
	}
}

func TestAStoredRoomHasFinishedAllItsRaces(t *testing.T) {
	now := time.Now()
	var state race.State
	for _, entry := range must(storedRoom{"AAAAAA", 3}.log(t.Context(), "ann", now)) {
		state = must(race.Fold(state, entry.Data))
	}
	view := state.View("ann", now.UnixMilli())
	if view.Phase != race.Finished || view.Number != 3 {
		t.Errorf("got %+v", view)
	}
}

func TestPairingsAreCountedByRoomCode(t *testing.T) {
	paired, alone, failed := countPairings([]string{"A", "", "C", "A", "", "D", "D"})
	if paired != 4 || alone != 1 || failed != 2 {
		t.Errorf("got %d paired, %d alone and %d failed", paired, alone, failed)
	}
}
