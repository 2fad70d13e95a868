package game_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// A Play adds undo, redo and reset to the moves of any kind.
func ExamplePlay() {
	puzzle, err := kinds.Parse("https://puzz.link/p?shikaku/3/2/2j4")
	if err != nil {
		log.Fatal(err)
	}
	play := game.NewPlay(puzzle)
	for _, text := range []string{
		`{"op":"draw","rect":[0,0,2,1]}`,
		`{"op":"undo"}`,
		`{"op":"redo"}`,
		`{"op":"draw","rect":[0,1,2,2]}`,
	} {
		move, err := play.DecodeMove([]byte(text))
		if err != nil {
			log.Fatal(err)
		}
		play = play.Apply(move)
		fmt.Printf("move %d: progress %.2f, solved %t\n", play.Count(), play.Board().Progress(), play.Board().Solved())
	}
	// Output:
	// move 1: progress 0.33, solved false
	// move 2: progress 0.00, solved false
	// move 3: progress 0.33, solved false
	// move 4: progress 1.00, solved true
}

// Following the hints from the empty board solves a puzzle.
func ExampleHint() {
	ctx := context.Background()
	puzzle, err := kinds.Parse("https://puzz.link/p?shikaku/3/2/2j4")
	if err != nil {
		log.Fatal(err)
	}
	_, solution := puzzle.Solve(ctx)
	board := puzzle.Empty()
	for !board.Solved() {
		hint, err := board.Hint(ctx, solution)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(hint.Technique, hint.Cells)
		board, _ = board.Apply(hint.Move)
	}
	// Output:
	// corner-squeeze [[0 1] [0 2] [1 1] [1 2]]
	// corner-squeeze [[0 0] [1 0]]
}
