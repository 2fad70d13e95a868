package reason_test

import (
	"fmt"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
)

func ExampleOf() {
	_, err := kinds.Parse("https://puzz.link/p?sudoku/9/9/1")
	why := reason.Of(err)
	fmt.Println(why.Reason, why.Args)
	fmt.Println(why.Message)
	// Output:
	// other_genre {"genre":"sudoku"}
	// this is a "sudoku" puzzle: another genre, which Gridrace does not play
}
