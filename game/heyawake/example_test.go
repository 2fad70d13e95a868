package heyawake_test

import (
	"fmt"
	"log"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake"
)

// The two kinds differ only in which lines may be all white. A white line of three cells that crosses
// one room border breaks the three-whites rule, but not Nikoli's.
func Example() {
	for _, kind := range []game.Kind{heyawake.ThreeWhites(), heyawake.Nikoli()} {
		name := kind.Info().Name
		puzzle, err := kind.Decode(fmt.Appendf(nil, `{"kind":%q,"width":3,"height":1,"rooms":[[0,1,1]],"clues":{}}`, name))
		if err != nil {
			log.Fatal(err)
		}
		board := puzzle.Empty()
		fmt.Println(name, "solved:", board.Solved())
		for unmet := range board.Unmet() {
			fmt.Println("  unmet:", unmet.Rule, unmet.Cells)
		}
	}
	// Output:
	// heyawake solved: false
	//   unmet: run [[0 0] [0 1] [0 2]]
	// heyawake-nikoli solved: true
}
