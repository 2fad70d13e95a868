// Package events runs events on top of rooms. An event is a log that no node owns, as a room is, and each of
// its heats is an ordinary room. Package contest has the rules.
//
// Whatever must happen to a heat is first stored in the event's log, and then done to the room (steward.go).
// Every refresh of an event does what is still to be done, so any node completes the work of one that died.
package events

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/internal/roomcode"
)

// ErrNotFound means that no event has the code.
var ErrNotFound = reason.New("no_event", "there is no event with that code")

var errUnreadable = errors.New("the event's log cannot be read")

// keepFor is how long an event or a heat stays in memory after it is opened, so that the next use of it
// need not fold its whole log.
const keepFor = 30 * time.Second

// Config is what events need from the rest of the node.
type Config struct {
	Member  *cluster.Member
	Rooms   *live.Rooms
	Puzzles *puzzles.Supplier
	Sharded bool // see shardedHold
}

// Events are the events in use on one node. They are safe for concurrent use. Every method takes a code as
// people type it, and fails with ErrNotFound if no event has it.
type Events struct {
	config    Config
	ctx       context.Context
	workers   sync.WaitGroup
	snapshots atomic.Uint64 // how many were ever made
	heldHeats sync.Map      // the codes of the rooms that are being kept in memory

	mu     sync.Mutex
	byCode map[string]*replica
}

// New returns events that work until ctx ends, and their part in the life of rooms.
func New(ctx context.Context, config Config) (*Events, Hooks) {
	es := &Events{config: config, ctx: ctx, byCode: map[string]*replica{}}
	return es, Hooks{es}
}

// replica is this node's copy of one event.
type replica struct {
	events *Events
	code   string
	users  int // guarded by events.mu
	kept   atomic.Bool

	log       eventLog
	refresher refresher
}

// use calls work with the node's one replica of an event.
func (es *Events) use(typed string, work func(*replica) error) error {
	_, err := with(es, typed, func(r *replica) (struct{}, error) { return struct{}{}, work(r) })
	return err
}

// with is use for work that returns a value.
func with[T any](es *Events, typed string, work func(*replica) (T, error)) (T, error) {
	code, ok := roomcode.CanonicalEvent(typed)
	if !ok {
		var none T
		return none, ErrNotFound
	}
	r := es.acquire(code)
	defer es.release(r)
	value, err := work(r)
	if !errors.Is(err, ErrNotFound) && r.kept.CompareAndSwap(false, true) {
		es.acquire(code)
		es.later(func() {
			r.kept.Store(false)
			es.release(r)
		})
	}
	return value, err
}

func (es *Events) acquire(code string) *replica {
	es.mu.Lock()
	defer es.mu.Unlock()
	r := es.byCode[code]
	if r == nil {
		r = &replica{events: es, code: code, log: eventLog{events: es, name: logPrefix + code}}
		es.byCode[code] = r
	}
	r.users++
	return r
}

func (es *Events) release(r *replica) {
	es.mu.Lock()
	defer es.mu.Unlock()
	r.users--
	if r.users == 0 {
		delete(es.byCode, r.code)
	}
}

// later calls release once keepFor has passed.
func (es *Events) later(release func()) {
	clock := es.config.Member.Clock
	clock.At(clock.Now().Add(keepFor), release)
}

// storeContext bounds a piece of work that is done for many callers, and so depends on none of them.
func (es *Events) storeContext() (context.Context, context.CancelFunc) {
	return context.WithTimeout(es.ctx, cluster.StoreTimeout)
}

// read returns an event's log as it stands, and visits no heat.
func (es *Events) read(code string) (point, error) {
	return with(es, code, func(r *replica) (point, error) { return r.log.read() })
}
