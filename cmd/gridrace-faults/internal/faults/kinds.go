package faults

import (
	"context"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
)

// Kind is a sort of fault.
type Kind struct {
	Name     string
	Evidence string        // what is counted to show that it had an effect
	Check    checker.Check // one that only this kind tests, if any

	apply func(*Injector, context.Context, params) (effects int, err error)
	// lateEffects counts for the whole run, if the evidence appears only after apply has returned.
	lateEffects func(*Injector) int
}

// These work on any layout.
var (
	KilledNode     = &Kind{"kill -9 of a node", "players resumed elsewhere", checker.AfterKill, (*Injector).kill, nil}
	RollingRestart = &Kind{"rolling restart", "sockets sent elsewhere", "", (*Injector).rollingRestart, nil}
)

// These need the tool's own balancer.
var (
	PausedNode      = &Kind{"paused node", "sockets left unanswered", "", (*Injector).pause, nil}
	CutSockets      = &Kind{"cut sockets", "sockets cut and replaced", "", (*Injector).cut, nil}
	HalfOpenSockets = &Kind{"half-open sockets", "sockets given up for silence", "", (*Injector).silence, (*Injector).timedOut}
)

// FrozenNode needs nginx, since the tool's own balancer goes on choosing such a node.
var FrozenNode = &Kind{"frozen node", "visitors timed out and went elsewhere", checker.AfterFreeze, (*Injector).freeze, nil}

// These need testbed.OneSentinel.
var (
	LostReplies      = &Kind{"lost Redis replies", "replies to writes swallowed", "", (*Injector).loseReplies, nil}
	DroppedNotices   = &Kind{"dropped pub/sub", "notices dropped", "", (*Injector).dropNotices, nil}
	RedisRestart     = &Kind{"Redis restart", "keys loaded from the append-only file", "", (*Injector).restartRedis, nil}
	SentinelFailover = &Kind{"Sentinel failover", "acknowledged moves lost, then resent", "", (*Injector).failOver, (*Injector).resent}
)

// HungMasterAndSentinel needs testbed.ThreeSentinels.
var HungMasterAndSentinel = &Kind{"hung master and Sentinel", "visitors resumed on the replica", checker.AfterPromotion, (*Injector).hangMasterAndSentinel, nil}

// These need a Cluster: the first two with replicas, and the last without.
var (
	KilledShard = &Kind{"killed shard master", "acknowledged moves lost, then resent", "", (*Injector).killShardMaster, nil}
	HungShard   = &Kind{"hung shard master", "visitors resumed on the replica", checker.AfterPromotion, (*Injector).hangShardMaster, nil}
	Resharding  = &Kind{"resharding", "live rooms moved, and subscribed to again", "", (*Injector).reshard, nil}
	LostShard   = &Kind{"lost shard", "races finished beside it", checker.BesideLostShard, (*Injector).loseShard, nil}
)

// These need nodes that start as the release, and come once each, in this order.
var (
	Upgrade   = &Kind{"rolling upgrade", "sockets sent elsewhere", checker.Formats, (*Injector).upgrade, nil}
	NewFormat = &Kind{"the format gate opens", "rooms played in the new format", "", (*Injector).awaitNewFormat, nil}
)

// These need the archive.
var (
	KilledArchive = &Kind{"killed PostgreSQL", "replays kept waiting in Redis", checker.Outage, (*Injector).killArchive, nil}
	HungArchive   = &Kind{"hung PostgreSQL", "replays kept waiting in Redis", checker.Outage, (*Injector).hangArchive, nil}
)
