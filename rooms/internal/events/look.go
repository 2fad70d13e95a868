package events

import (
	"maps"
	"slices"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/race"
)

// staleNames is how old the names may be in a look that does not ask for fresh ones, in milliseconds.
// Nothing tells an event when a player renames or deletes themselves.
const staleNames = 2000

// lookout is what a replica keeps from one look at its event to the next.
type lookout struct {
	turns turns[*lookRequest]

	// Only the holder of the turn uses these.
	last     sight
	namesAt  int64                 // when all the names were last read
	lastSeen map[string]race.State // the running round's heats, by room
}

// sight is what one look found. Nothing changes it afterwards.
type sight struct {
	point
	people   contest.People
	snapshot event.Snapshot
}

type lookRequest struct {
	freshNames bool
	sight      sight
	err        error
}

// Get returns an event as it is now.
func (es *Events) Get(code string) (event.Snapshot, error) {
	seen, err := with(es, code, func(r *replica) (sight, error) { return r.look(true) })
	return seen.snapshot, err
}

// look reads an event, and first does whatever is due in its running round.
func (r *replica) look(freshNames bool) (sight, error) {
	req := &lookRequest{freshNames: freshNames}
	r.lookout.turns.submit(req, func(batch []*lookRequest) {
		anyFresh := slices.ContainsFunc(batch, func(req *lookRequest) bool { return req.freshNames })
		err := task.Recovering(func() error { return r.lookNow(anyFresh) })
		for _, req := range batch {
			req.sight = r.lookout.last
			req.err = err
		}
	})
	return req.sight, req.err
}

func (r *replica) lookNow(freshNames bool) error {
	at, err := r.log.read()
	if err != nil {
		return err
	}
	people, err := r.people(at.state, freshNames)
	if err != nil {
		return err
	}
	at, err = r.steward(at, people)
	if err != nil {
		return err
	}
	ctx, cancel := r.events.storeContext()
	defer cancel()
	if err := r.readPeople(ctx, at.state, people); err != nil { // who joined while the steward worked
		return err
	}

	last := r.lookout.last
	snapshot := event.Snapshot{Serial: r.events.snapshots.Add(1), View: last.snapshot.View}
	if at.head != last.head || !maps.Equal(people, last.people) {
		snapshot.View = at.state.View(r.code, people)
	}
	if round, running := at.state.Running(); running {
		snapshot.Lanes = r.lanes(at.state, round, people)
	}
	r.lookout.last = sight{point: at, people: people, snapshot: snapshot}
	return nil
}

// people returns a new map, for which it reads only the newcomers if the last names will do.
func (r *replica) people(state contest.State, fresh bool) (contest.People, error) {
	l, now := &r.lookout, r.events.config.Member.Now()
	people := contest.People{}
	if fresh || now >= l.namesAt+staleNames || state.Renames() != l.last.state.Renames() {
		l.namesAt = now
	} else {
		maps.Copy(people, l.last.people)
	}
	ctx, cancel := r.events.storeContext()
	defer cancel()
	return people, r.readPeople(ctx, state, people)
}
