package rooms

import (
	"time"

	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/store"
)

// DueSet names a ranked set of races that are yet to be settled. Any race can be put in it, and every
// release reads it. A score of 0 means now.
const DueSet = duelist.FirstSet

// DueSets names DueSet and its partitions, which together hold every race that is yet to be settled.
func DueSets() []string { return duelist.Sets() }

// RacesSince names, as the due-list does, those races of a log that may have been put on that list
// after a time. Of a damaged log it reads what it can.
func RacesSince(log string, entries []store.Entry, since time.Time) (members []string) {
	return live.RacesSince(log, entries, since)
}
