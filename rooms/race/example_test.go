package race_test

import (
	"fmt"
	"log"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/race"
)

// One node decides commands and stores their events. Another folds the stored log, and sees the same race.
func Example() {
	var state race.State
	var stored [][]byte
	do := func(now int64, command race.Command) {
		next, events, err := race.Decide(state, command, now)
		if err != nil {
			fmt.Println("refused:", err)
			return
		}
		entry, err := race.Encode(events)
		if err != nil {
			log.Fatal(err)
		}
		state = next
		stored = append(stored, entry)
	}

	puzzle, err := kinds.Parse("3x2:2d4")
	if err != nil {
		log.Fatal(err)
	}
	ann := race.Caller{Player: "ann", Session: "phone"}
	do(0, race.Create{Player: "ann", Name: "Ann", Settings: race.Settings{Kind: "shikaku"}})
	do(0, race.Connect{Caller: ann, Name: "Ann"})
	do(0, race.Start{Caller: ann, Setup: race.Setup{For: state.Settings(), ID: "first", Puzzle: puzzle}})
	left := race.Move{Caller: ann, N: 1, Move: []byte(`{"op":"draw","rect":[0,0,2,1]}`)}
	do(1000, left)
	do(4000, left)
	do(5500, race.Move{Caller: ann, N: 2, Move: []byte(`{"op":"draw","rect":[0,1,2,2]}`)})

	var replica race.State
	for _, entry := range stored {
		replica, err = race.Fold(replica, entry)
		if err != nil {
			log.Fatal(err)
		}
	}
	view := replica.View("", 6000)
	fmt.Println(view.Phase, view.Players[0].Name, view.Players[0].Time, "ms")
	// Output:
	// refused: the race is counting down
	// finished Ann 2500 ms
}
