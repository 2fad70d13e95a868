// Package hangs freezes a Redis server or a node with SIGSTOP, and times how long players are held up.
// A frozen process still accepts connections, so only a timeout shows that it is gone. Each case runs
// on a deployment of its own, whose timeouts are the defaults of Redis and of Gridrace.
package hangs

import (
	"context"
	"time"
)

// CaseTimeout turns a case that never ends into a failure.
const CaseTimeout = 8 * time.Minute

// Case is one way for a deployment to hang.
type Case struct {
	Name string
	run  func(context.Context, *deployment) (measured string, err error)
}

// Cases lists them all.
var Cases = []Case{
	{"shard", hangShards},
	{"cluster-master", hangClusterMaster},
	{"sentinel-master", hangMasterAndSentinel},
	{"node", hangNode},
}

// Run carries the case out in a folder, and says what it measured. It fails if a promise was broken.
// Nothing is left running.
func (c Case) Run(ctx context.Context, binary, dir string, seed uint64) (measured string, err error) {
	ctx, cancel := context.WithTimeout(ctx, CaseTimeout)
	d := &deployment{binary: binary, dir: dir, seed: seed}
	defer d.close()
	defer cancel() // first, so that the players stop before the servers do
	return c.run(ctx, d)
}
