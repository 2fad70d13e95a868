package clock_test

import (
	"fmt"
	"time"

	"github.com/gridrace/gridrace/rooms/clock"
)

// A Manual clock moves only when it is advanced, so a test need not wait for a deadline.
func ExampleManual() {
	c := clock.NewManual(time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC))
	c.At(c.Now().Add(3*time.Second), func() { fmt.Println("the countdown ends") })
	for range 2 {
		c.Advance(2 * time.Second)
		fmt.Println(c.Now().Format(time.TimeOnly))
	}
	// Output:
	// 12:00:02
	// the countdown ends
	// 12:00:04
}
