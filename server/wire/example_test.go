package wire_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/gridrace/gridrace/server/wire"
)

// A client sends a move, and reads the facts of its refusal.
func Example() {
	sent, err := json.Marshal(wire.Command{Type: "move", N: 3, Move: json.RawMessage(`{"op":"undo"}`)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(sent))

	received := `{"type":"error","code":"out_of_order","message":"your next move is number 1, not 3",
		"reason":"out_of_order","args":{"expected":1,"n":3},"n":3}`
	var refusal wire.Refusal
	if err := json.Unmarshal([]byte(received), &refusal); err != nil {
		log.Fatal(err)
	}
	var args struct{ Expected int }
	if err := json.Unmarshal([]byte(refusal.Args), &args); err != nil {
		log.Fatal(err)
	}
	fmt.Println(refusal.Reason, "- resend from move", args.Expected)
	// Output:
	// {"type":"move","n":3,"move":{"op":"undo"}}
	// out_of_order - resend from move 1
}
