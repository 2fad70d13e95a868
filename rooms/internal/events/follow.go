package events

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/internal/bell"
	"github.com/gridrace/gridrace/rooms/store"
)

// How long Follow waits for the next refresh, unless the event's log grows first.
const (
	idlePause     = time.Second
	shortestPause = 250 * time.Millisecond // in a round
	pausePerHeat  = 50 * time.Millisecond
)

// Follow calls tell with a snapshot at once, after each change, and at short intervals. It returns when ctx ends
// or the event cannot be read. One call can serve all of a node's viewers.
func (es *Events) Follow(ctx context.Context, code string, tell func(event.Snapshot)) error {
	return es.use(code, func(r *replica) error { return r.follow(ctx, tell) })
}

func (r *replica) follow(ctx context.Context, tell func(event.Snapshot)) error {
	member := r.events.config.Member
	grown := bell.New()
	unwatch := member.Store.Watch(r.log.name, func(store.Position) { grown.Ring() })
	defer unwatch()
	for ctx.Err() == nil {
		seen, err := r.refresh(cachedNames)
		if err != nil {
			return err
		}
		pause := idlePause
		if round, running := seen.state.Running(); running {
			pause = max(shortestPause, time.Duration(len(round.Heats))*pausePerHeat)
		}
		due, stop := member.After(pause)
		tell(seen.snapshot)
		select {
		case <-due:
		case <-grown:
		case <-ctx.Done():
		}
		stop()
	}
	return ctx.Err()
}
