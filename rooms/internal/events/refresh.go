package events

import (
	"maps"
	"slices"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/internal/task"
)

// staleNames is how old cached names may be, in milliseconds.
// Nothing tells an event when a player renames or deletes themselves.
const staleNames = 2000

// nameAge is how recent the players' names must be in a refresh.
type nameAge int

const (
	cachedNames nameAge = iota // up to staleNames old
	freshNames
)

// refresher is what a replica keeps from one refresh of its event to the next.
type refresher struct {
	batcher batcher[*refreshRequest]

	// Only the holder of the turn uses these.
	last     observation
	namesAt  int64               // when all the names were last read
	lastSeen map[string]heatRoom // the running round's heats, by room
}

// observation is what one refresh found. Nothing changes it afterwards.
type observation struct {
	point
	people   contest.People
	snapshot event.Snapshot
}

type refreshRequest struct {
	names       nameAge
	observation observation
	err         error
}

// Get returns an event as it is now.
func (es *Events) Get(code string) (event.Snapshot, error) {
	seen, err := with(es, code, func(r *replica) (observation, error) { return r.refresh(freshNames) })
	return seen.snapshot, err
}

func (es *Events) refresh(code string) (observation, error) {
	return with(es, code, func(r *replica) (observation, error) { return r.refresh(cachedNames) })
}

// refresh reads an event, and first does whatever is due in its running round.
func (r *replica) refresh(names nameAge) (observation, error) {
	req := &refreshRequest{names: names}
	r.refresher.batcher.submit(req, func(batch []*refreshRequest) {
		anyFresh := slices.ContainsFunc(batch, func(req *refreshRequest) bool { return req.names == freshNames })
		err := task.Recovering(func() error { return r.refreshNow(anyFresh) })
		for _, req := range batch {
			req.observation = r.refresher.last
			req.err = err
		}
	})
	return req.observation, req.err
}

func (r *replica) refreshNow(rereadNames bool) error {
	readAt := r.events.config.Member.Now()
	at, err := r.log.read()
	if err != nil {
		return err
	}
	people, err := r.people(at.state, rereadNames)
	if err != nil {
		return err
	}
	at, err = r.steward(at, readAt, people)
	if err != nil {
		return err
	}
	ctx, cancel := r.events.storeContext()
	defer cancel()
	if err := r.readPeople(ctx, at.state, people); err != nil { // who joined while the steward worked
		return err
	}

	last := r.refresher.last
	snapshot := event.Snapshot{Serial: r.events.snapshots.Add(1), View: last.snapshot.View}
	if at.head != last.head || !maps.Equal(people, last.people) {
		snapshot.View = at.state.View(r.code, people)
	}
	if round, running := at.state.Running(); running {
		snapshot.Lanes = r.lanes(at.state, round, people)
	}
	r.refresher.last = observation{point: at, people: people, snapshot: snapshot}
	return nil
}
