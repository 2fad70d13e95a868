package events

import (
	"context"
	"errors"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/internal/live"
)

// A round's countdown is longer than a room's, because its racers have yet to reach their seats.
const (
	countdown         = 5 * time.Second
	countdownForCrowd = 5 * time.Millisecond // more, for each racer
)

// On a Cluster, one shard can lose its last writes while the others keep theirs. So each step of a round's start is read
// back shardedHold later, and only then does the next follow. Otherwise a round could have a heat with no room, and
// the heats of a lost start could reveal a puzzle that the round will have again.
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

// awaitLastingRooms fails with contest.ErrRedraw if a room that was made for a round is lost within the hold.
func (es *Events) awaitLastingRooms(ctx context.Context, round contest.Round) error {
	if !es.config.Sharded {
		return nil
	}
	due, stop := es.config.Member.After(shardedHold)
	defer stop()
	select {
	case <-due:
	case <-ctx.Done():
		return ctx.Err()
	}
	for _, heat := range round.Heats {
		_, err := es.config.Rooms.State(heat.Room)
		if errors.Is(err, live.ErrNoRoom) {
			return contest.ErrRedraw
		}
		if err != nil {
			return err
		}
	}
	return nil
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
