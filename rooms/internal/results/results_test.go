package results

import (
	"fmt"
	"testing"

	"github.com/gridrace/gridrace/rooms/race"
)

func TestAHistoryKeepsALateRaceAndDropsUndoneOnes(t *testing.T) {
	var h history
	add := func(number int, startedAt int64, want string) {
		t.Helper()
		h = h.with(race.Result{Number: number, StartedAt: startedAt, Runs: make([]race.Run, 1)})
		got := ""
		for _, r := range h {
			got += fmt.Sprintf("%d@%d ", r.Number, r.StartedAt)
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	add(3, 30, "3@30 ")
	add(1, 10, "1@10 3@30 ") // settled late
	add(1, 10, "1@10 3@30 ") // and again
	add(2, 40, "1@10 2@40 ") // after a failover that lost races 2 and 3
	add(1, 90, "1@90 ")      // in a new room with the same code
}
