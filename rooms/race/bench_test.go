package race

import (
	"fmt"
	"testing"
)

// BenchmarkMove is the core's share of an ordinary move: deciding it on one node, folding it on another,
// and making the lanes.
func BenchmarkMove(b *testing.B) {
	players := make([]string, 8)
	for i := range players {
		players[i] = fmt.Sprint("p", i)
	}
	r := racing(new(testing.T), players...)
	move := r.move("p3", drawLeft)
	for b.Loop() {
		next, events, err := Decide(r.State, move, r.now)
		if err != nil {
			b.Fatal(err)
		}
		entry, _ := Encode(events)
		if _, err := Fold(r.State, entry); err != nil {
			b.Fatal(err)
		}
		next.Lanes("", r.State)
	}
}
