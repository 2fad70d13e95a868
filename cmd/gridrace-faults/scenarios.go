package main

import (
	"slices"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/faults"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/testbed"
)

// scenario is a deployment, what is done to it, and who plays meanwhile.
type scenario struct {
	name   string
	layout testbed.Layout

	first []*faults.Kind // once each, before the rounds
	kinds []*faults.Kind // a round has each once, in a random order
	last  []*faults.Kind // once each, after the rounds

	rounds  int   // at least so many
	moves   int   // and until so many are acknowledged
	players int   // spectators and entrants come on top
	events  []int // how many entrants each of the events has that run side by side
}

var smallEvent = []int{crowd.SmallEvent}

var scenarios = []scenario{
	{
		name:   "sentinel",
		layout: testbed.Layout{Store: testbed.OneSentinel},
		kinds: []*faults.Kind{
			faults.KilledNode, faults.RollingRestart, faults.PausedNode, faults.CutSockets, faults.HalfOpenSockets,
			faults.LostReplies, faults.DroppedNotices, faults.RedisRestart, faults.SentinelFailover,
		},
		rounds: 12, moves: 100_000, players: 200, events: []int{crowd.SmallEvent, crowd.LargeEvent},
	},
	{
		name:   "cluster",
		layout: testbed.Layout{Store: testbed.ClusterWithReplicas},
		kinds:  []*faults.Kind{faults.KilledShard, faults.HungShard, faults.Resharding, faults.KilledNode},
		rounds: 4, players: 100, events: smallEvent,
	},
	{
		name:   "upgrade",
		layout: testbed.Layout{Store: testbed.OneRedis, FromRelease: true},
		first:  []*faults.Kind{faults.Upgrade, faults.NewFormat},
		kinds:  []*faults.Kind{faults.KilledNode, faults.RollingRestart},
		rounds: 3, players: 100, events: smallEvent,
	},
	{
		name:   "nginx",
		layout: testbed.Layout{Store: testbed.OneRedis, Nginx: true},
		kinds:  []*faults.Kind{faults.KilledNode, faults.RollingRestart, faults.FrozenNode},
		rounds: 3, players: 100, events: smallEvent,
	},
	{
		name:   "archive",
		layout: testbed.Layout{Store: testbed.OneRedis, Archive: true},
		kinds:  []*faults.Kind{faults.KilledArchive, faults.HungArchive, faults.KilledNode},
		rounds: 5, players: 100, events: smallEvent,
	},
	{
		name:   "combined",
		layout: testbed.Layout{Store: testbed.ClusterWithReplicas, Nginx: true, FromRelease: true, Archive: true},
		first:  []*faults.Kind{faults.Upgrade},
		kinds:  []*faults.Kind{faults.KilledShard, faults.HungShard, faults.Resharding, faults.KilledNode},
		last:   []*faults.Kind{faults.KilledArchive, faults.NewFormat},
		rounds: 3, players: 60, events: smallEvent,
	},
	// The rest keep Redis's default timeouts, during which players back off further.
	{
		name:   "slow-sentinel",
		layout: testbed.Layout{Store: testbed.ThreeSentinels},
		kinds:  []*faults.Kind{faults.HungMasterAndSentinel},
		rounds: 1, players: 60,
	},
	{
		name:   "slow-cluster",
		layout: testbed.Layout{Store: testbed.ClusterWithReplicas, DefaultTimeouts: true},
		kinds:  []*faults.Kind{faults.HungShard},
		rounds: 1, players: 60,
	},
	{
		name:   "lost-shard",
		layout: testbed.Layout{Store: testbed.ClusterWithoutReplicas},
		kinds:  []*faults.Kind{faults.LostShard},
		rounds: 3, players: crowd.MinPlayers, // a round for each shard
	},
}

func (s scenario) allKinds() []*faults.Kind { return slices.Concat(s.first, s.kinds, s.last) }

// mustTest lists the checks without which a run of the scenario proves too little.
func (s scenario) mustTest() []checker.Check {
	checks := slices.Clone(checker.OfRaces)
	if len(s.events) > 0 {
		checks = append(checks, checker.OfEvents...)
	}
	if s.layout.Archive {
		checks = append(checks, checker.Archived)
	}
	for _, kind := range s.allKinds() {
		if kind.Check != "" {
			checks = append(checks, kind.Check)
		}
	}
	return checks
}
