package cluster

import (
	"slices"
	"strconv"
	"strings"
)

// A heartbeat's value is the newest format that its node reads, and then the node's features, with spaces between.

// ArchiveFeature is the feature of a node whose store has an archive.
const ArchiveFeature = "archive"

func encodeHeartbeat(format int, features []string) []byte {
	return []byte(strings.Join(append([]string{strconv.Itoa(format)}, features...), " "))
}

// decodeHeartbeat takes anything but a number for the first format.
func decodeHeartbeat(heartbeat []byte) (format int, features []string) {
	words := strings.Split(string(heartbeat), " ")
	format, _ = strconv.Atoi(words[0])
	return max(format, firstFormat), words[1:]
}

// IsHeartbeat reports whether a record is a node's heartbeat.
func IsHeartbeat(key string) bool { return strings.HasPrefix(key, heartbeatPrefix) }

// ReadsArchive reports whether a heartbeat's node lets data move to an archive. One that is held to the first
// format does not, because the release that it may be rolled back to has no archive.
func ReadsArchive(heartbeat []byte) bool {
	format, features := decodeHeartbeat(heartbeat)
	return format > firstFormat && slices.Contains(features, ArchiveFeature)
}
