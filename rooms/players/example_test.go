package players_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

// Settling a rated race twice counts it once.
func ExamplePlayers_Settle() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "gridrace")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	store, err := boltstore.Open(dir)
	if err != nil {
		log.Panic(err)
	}
	defer store.Close()
	all := players.In(store)

	result := &race.Result{ID: "race", Mode: race.Match, Counts: true, Settings: race.Settings{Kind: "shikaku"}}
	for _, name := range []string{"Ann", "Bob"} {
		account, err := all.Create(ctx, name)
		if err != nil {
			log.Panic(err)
		}
		result.Runs = append(result.Runs, race.Run{Player: account.ID, Status: race.Solved, Won: name == "Ann"})
	}
	for range 2 {
		if _, err := all.Settle(ctx, result); err != nil {
			log.Panic(err)
		}
	}

	top, err := all.Top(ctx, players.RatingBoard("shikaku"), 10)
	if err != nil {
		log.Panic(err)
	}
	for _, standing := range top {
		fmt.Println(standing.Rank, standing.Name, -standing.Score)
	}
	// Output:
	// 1 Ann 1662
	// 2 Bob 1338
}
