package kinds_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

func ExampleAll() {
	for _, kind := range kinds.All() {
		info := kind.Info()
		fmt.Printf("%s: sizes %d to %d\n", info.Name, info.MinSize, info.MaxSize)
	}
	// Output:
	// shikaku: sizes 5 to 20
	// heyawake: sizes 8 to 12
	// heyawake-nikoli: sizes 8 to 17
}

func ExampleFind() {
	ctx := context.Background()
	kind, err := kinds.Find("shikaku")
	if err != nil {
		log.Fatal(err)
	}
	puzzle, _, err := kind.Generate(ctx, 7, game.Medium, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	width, height := puzzle.Size()
	verdict, _ := puzzle.Solve(ctx)
	fmt.Println(width, height, verdict)
	// Output: 7 7 unique
}

// Parse reads links and game IDs as well as records. This is a game ID of Simon Tatham's Rectangles.
func ExampleParse() {
	puzzle, err := kinds.Parse("3x2:2d4")
	if err != nil {
		log.Fatal(err)
	}
	record, err := json.Marshal(puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(record))
	fmt.Println(puzzle.Link())
	// Output:
	// {"kind":"shikaku","width":3,"height":2,"clues":[[0,0,2],[1,2,4]]}
	// https://puzz.link/p?shikaku/3/2/2j4
}
