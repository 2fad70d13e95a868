package rooms

import (
	"time"

	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/store"
)

// DueSet names the ranked set of the races that are yet to be settled. A score of 0 means now.
const DueSet = duelist.Set

// RacesSince names, as the due-list does, those races of a log that may have been put on that list
// after a time. Of a damaged log it reads what it can.
func RacesSince(log string, entries []store.Entry, since time.Time) (members []string) {
	return live.RacesSince(log, entries, since)
}
