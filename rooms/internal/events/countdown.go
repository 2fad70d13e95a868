package events

import (
	"time"

	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
)

// A round's countdown is longer than a room's, because its racers have yet to reach their seats.
const (
	countdown         = 5 * time.Second
	countdownForCrowd = 5 * time.Millisecond // more, for each racer
)

// shardedHold is how long a round's heats stay in their lobbies on a Cluster. The event's shard could lose the round's
// start while other shards kept its heats, which would then reveal a puzzle that no round has, or that the round will
// have again. So they begin only once the start has been read back this much later.
const shardedHold = 2 * time.Second

func countdownOf(round contest.Round) time.Duration {
	racers := 0
	for _, heat := range round.Heats {
		racers += len(heat.Players)
	}
	return countdown + time.Duration(racers)*countdownForCrowd
}

func (es *Events) hold() time.Duration {
	if es.config.Sharded {
		return shardedHold
	}
	return 0
}

// mayBegin reports whether the heats of a round may begin. The read that found the round began at readAt.
func (es *Events) mayBegin(round contest.Round, readAt int64) bool {
	return !es.config.Sharded || readAt >= round.RevealAt-countdownOf(round).Milliseconds()
}

// refreshAfterHold begins the heats of a round that has just started, even if nobody is following the event.
func (es *Events) refreshAfterHold(code string) {
	if !es.config.Sharded {
		return
	}
	due, stop := es.config.Member.After(shardedHold)
	es.workers.Go(func() {
		defer stop()
		select {
		case <-due:
			_, _ = es.refresh(code) // if it fails, a later refresh does the same
		case <-es.ctx.Done():
		}
	})
}
