package faults

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	// releasedFormat is the newest that the latest release reads.
	releasedFormat = 1
	// sideBySide is how long the two builds serve together after each replacement. A race fits in it.
	sideBySide = 12 * time.Second
	// newFormatRooms is how many rooms must have reached the new format before the run goes on.
	newFormatRooms = 5
)

// upgrade replaces the nodes one at a time. Just before the last released node goes, all logs must be in its format.
func (in *Injector) upgrade(ctx context.Context, p params) (int, error) {
	began := time.Now()
	last := len(in.testbed.Nodes) - 1
	for i, node := range in.testbed.Nodes {
		if i > 0 && !in.Hurry {
			sleep(ctx, sideBySide)
		}
		if i > 0 {
			sleep(ctx, p.between(time.Second, 2*time.Second))
		}
		if i == last {
			formats, err := in.testbed.RoomFormats(ctx)
			if err != nil {
				return 0, err
			}
			for key, format := range formats {
				in.checker.Expect(checker.Formats, format <= releasedFormat, "%s is in format %d beside a released node", key, format)
			}
		}
		in.lastNode = node
		if err := in.testbed.Restart(ctx, node); err != nil {
			return 0, err
		}
	}
	return count(in.awaitResumed(ctx, began, 0), (*crowd.Socket).HasResumed), nil
}

// awaitNewFormat breaks nothing. It counts the rooms that have reached the newest format.
func (in *Injector) awaitNewFormat(ctx context.Context, _ params) (rooms int, err error) {
	poll(ctx, time.Minute, func() bool {
		sleep(ctx, 250*time.Millisecond) // each look reads every log
		var formats map[string]int
		formats, err = in.testbed.RoomFormats(ctx)
		rooms = 0
		for _, format := range formats {
			if format == race.Format {
				rooms++
			}
		}
		return err != nil || rooms >= newFormatRooms
	})
	return rooms, err
}
