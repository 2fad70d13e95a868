package rooms

import (
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/events"
	"github.com/gridrace/gridrace/rooms/internal/replays"
	"github.com/gridrace/gridrace/rooms/store"
)

// ArchivePolicy is the archive.Policy for a store that nodes use: replays and finished events move.
type ArchivePolicy struct{}

// MovesRecord is true of replays. Their reviews soon expire, and so stay.
func (ArchivePolicy) MovesRecord(key string) bool { return replays.IsRecord(key) }

// MovesLog is true of events.
func (ArchivePolicy) MovesLog(name string) bool { return events.IsLog(name) }

// Finished reports whether an event is.
func (ArchivePolicy) Finished(entries []store.Entry) bool { return events.Finished(entries) }

// IsHeartbeat reports whether a record is a node's heartbeat.
func (ArchivePolicy) IsHeartbeat(key string) bool { return cluster.IsHeartbeat(key) }

// ReadsArchive reports whether a heartbeat's node has Options.Archived, and is not held to the first format.
func (ArchivePolicy) ReadsArchive(heartbeat []byte) bool { return cluster.ReadsArchive(heartbeat) }
