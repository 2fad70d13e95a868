package checker

import (
	"slices"
	"time"
)

// The checks of timing. Unlike those of safety, a busy machine alone can fail them.
const (
	AfterKill       Check = "play resumes within 2 s of a node's death"
	AfterFreeze     Check = "play resumes within 15 s of a frozen node's first silence"
	AfterPromotion  Check = "play resumes within 5 s of a hung master's replacement"
	BesideLostShard Check = "no step of a race beside a lost shard takes 3 s"
)

// Timing lists them all.
var Timing = []Check{AfterKill, AfterFreeze, AfterPromotion, BesideLostShard}

var limits = map[Check]time.Duration{
	AfterKill:       2 * time.Second,
	AfterFreeze:     15 * time.Second,
	AfterPromotion:  5 * time.Second,
	BesideLostShard: 3 * time.Second, // less than the store's timeout, so waiting for that shard fails
}

// IsTiming reports whether a check is one of Timing.
func (c Check) IsTiming() bool { return slices.Contains(Timing, c) }

// Waited tests one wait against the limit of a check of timing.
func (c *Checker) Waited(check Check, who string, wait time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waits[check] = append(c.waits[check], wait)
	c.expect(check, wait <= limits[check], "%s waited %v", who, wait.Round(time.Millisecond))
}

// Waits lists what Waited was given for a check, the shortest first.
func (c *Checker) Waits(check Check) []time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Sorted(slices.Values(c.waits[check]))
}
