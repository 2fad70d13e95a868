package daily_test

import (
	"fmt"
	"time"

	"github.com/gridrace/gridrace/rooms/daily"
)

func ExampleNumber() {
	number := daily.Number(time.Date(2026, time.February, 1, 18, 30, 0, 0, time.UTC))
	fmt.Println("puzzle", number, "ends at", daily.End(number))
	// Output: puzzle 32 ends at 2026-02-02 00:00:00 +0000 UTC
}

// A streak is still current on a day whose puzzle has not been solved yet.
func ExampleStreaks() {
	solved := map[int]int64{1: 52_000, 2: 47_000, 3: 61_000, 6: 40_000, 7: 39_000} // times by puzzle number
	for _, today := range []int{8, 9} {
		current, best := daily.Streaks(solved, today)
		fmt.Printf("day %d: current %d, best %d\n", today, current, best)
	}
	// Output:
	// day 8: current 2, best 3
	// day 9: current 0, best 3
}
