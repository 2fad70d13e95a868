package events

import (
	"strings"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/store"
)

// IsLog reports whether a log's name is that of an event's.
func IsLog(name string) bool { return strings.HasPrefix(name, logPrefix) }

// Finished reports whether an event's whole log can be read, and leaves no round to play.
func Finished(entries []store.Entry) bool {
	var log eventLog
	return log.fold(entries) == nil && log.state.Phase(nil) == event.Finished
}
