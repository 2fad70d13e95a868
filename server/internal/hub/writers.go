package hub

import "github.com/gridrace/gridrace/server/internal/workers"

// spectatorsPerTurn is how many spectators are written to before racers get a turn.
const spectatorsPerTurn = 64

// writers are the goroutines that all of a node's sockets share for writing. Spectators have their own
// queue, so that a crowd is never ahead of the racers.
//
// With a new goroutine for each write, the racers in a room of 5,000 spectators waited 15 times as long
// for their slowest acknowledgement, and the node used 1.4 times the CPU (docs/performance.md).
type writers struct{ racers, spectators *workers.Queue }

func newWriters() writers {
	return writers{racers: &workers.Queue{}, spectators: &workers.Queue{MaxJobsPerWorker: spectatorsPerTurn}}
}
