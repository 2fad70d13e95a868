package replay_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/replay"
)

func ExampleOf() {
	ctx := context.Background()
	puzzle, err := kinds.Parse("https://puzz.link/p?shikaku/3/2/2j4")
	if err != nil {
		log.Fatal(err)
	}
	_, solution := puzzle.Solve(ctx)
	run := race.Run{Ended: 11_000, Moves: race.Script{
		{At: 1000, Move: []byte(`{"op":"draw","rect":[0,0,1,2]}`)}, // not in the solution
		{At: 9000, Move: []byte(`{"op":"undo"}`)},
		{At: 10_000, Move: []byte(`{"op":"draw","rect":[0,0,2,1]}`)},
		{At: 11_000, Move: []byte(`{"op":"draw","rect":[0,1,2,2]}`)},
	}}
	review, err := replay.Of(ctx, puzzle, solution, run)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("progress: %.2f\n", review.Progress)
	fmt.Printf("move %d was a mistake that cost %d ms\n", review.Mistake.N, review.Mistake.Cost)
	fmt.Printf("the longest stall came after move %d\n", review.Stalls[0].N)
	// Output:
	// progress: [0.33 0.00 0.33 1.00]
	// move 1 was a mistake that cost 8000 ms
	// the longest stall came after move 1
}
