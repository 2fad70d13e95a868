package shikaku_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"github.com/gridrace/gridrace/game/shikaku"
)

func ExampleKind() {
	puzzle, err := shikaku.Kind().Decode([]byte(`{"kind":"shikaku","width":3,"height":2,"clues":[[0,0,2],[1,2,4]]}`))
	if err != nil {
		log.Fatal(err)
	}
	verdict, solution := puzzle.Solve(context.Background())
	rectangles, err := json.Marshal(solution)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict, string(rectangles))

	// A rectangle of three cells around the 2 is allowed on the board, and is reported as a violation.
	move, err := puzzle.DecodeMove([]byte(`{"op":"draw","rect":[0,0,1,3]}`))
	if err != nil {
		log.Fatal(err)
	}
	board, _ := puzzle.Empty().Apply(move)
	for violation := range board.Violations() {
		fmt.Println(violation.Rule, violation.Cells)
	}
	// Output:
	// unique [[0,0,2,1],[0,1,2,2]]
	// wrong-area [[0 0] [0 1] [0 2]]
}
