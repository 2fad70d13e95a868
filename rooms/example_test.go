package rooms_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

// printer is a rooms.Socket. A real one would queue each update for a network connection.
type printer struct{}

func (printer) Send(u *rooms.Update) {
	if u.State != nil {
		fmt.Println(u.State.Phase, "with", len(u.State.Players), "seated")
	}
}

func (printer) Drop(reason error) { fmt.Println("dropped:", reason) }

func Example() {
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
	node, err := rooms.Start(ctx, store, rooms.Options{})
	if err != nil {
		log.Panic(err)
	}
	defer node.Close()

	ann := rooms.Player{ID: "ann", Name: "Ann"}
	room, err := node.Create(ctx, ann, race.Settings{Kind: "shikaku"}, nil)
	if err != nil {
		log.Panic(err)
	}
	conn, err := node.Open(ctx, room.Code, ann)
	if err != nil {
		log.Panic(err)
	}
	defer conn.Close()
	if err := conn.Join(printer{}); err != nil {
		log.Panic(err)
	}
	for _, command := range []race.Command{race.AddBot{Caller: conn.Caller(0), Strength: 2}, race.Leave{Caller: conn.Caller(0)}} {
		if err := conn.Do(ctx, command); err != nil {
			log.Panic(err)
		}
	}
	// Output:
	// lobby with 1 seated
	// lobby with 2 seated
	// dropped: you left the room
}
