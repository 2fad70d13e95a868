package testbed

import (
	"slices"
	"testing"
)

func TestOnlyNoticesAreDroppedHoweverTheStreamIsSplit(t *testing.T) {
	const (
		subscribed = ">3\r\n$9\r\nsubscribe\r\n$1\r\nc\r\n:1\r\n"
		notice     = ">3\r\n$7\r\nmessage\r\n$1\r\nc\r\n$4\r\n1\r\n2\r\n"
		pong       = "+PONG\r\n"
		stream     = subscribed + notice + pong + notice
	)
	for size := 1; size <= len(stream); size++ {
		for drop, want := range map[bool]string{false: stream, true: subscribed + pong} {
			faults := new(TrafficFaults)
			faults.DropNotices.Store(drop)
			tap := faults.newTap(nil)
			tap.Up([]byte("*2\r\n$9\r\nsubscribe\r\n$1\r\nc\r\n"))
			var got []byte
			for chunk := range slices.Chunk([]byte(stream), size) {
				got = append(got, tap.Down(chunk)...)
			}
			if string(got) != want || drop != (faults.Dropped.Load() == 2) {
				t.Fatalf("in chunks of %d, %d were dropped and this passed: %q", size, faults.Dropped.Load(), got)
			}
		}
	}
}
