// Package live runs rooms in memory: it folds their logs, decides commands, appends the events and
// tells the viewers. It knows nothing of what becomes of a result.
//
// No node owns a room. A room is a log in the store, and each node that has a connection in it folds
// that log with package race. A command is decided on the node's copy and appended only if the log
// has not moved on. If it has, the node catches up and decides again.
//
// A command travels through conn.go, turn.go, commit.go, append.go and audience.go, in that order.
package live

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/internal/roomcode"
	"github.com/gridrace/gridrace/rooms/race"
)

// Why a room cannot be used, or drops a connection.
var (
	ErrNoRoom     = reason.New("no_room", "there is no room with that code; it may have expired")
	ErrUnreadable = reason.New("room_unreadable", "the room's log cannot be read")
	ErrTakenOver  = errors.New("another connection took the seat")
	ErrLeft       = errors.New("you left the room")
	ErrRemoved    = errors.New("the host removed you from the room")
	ErrResync     = errors.New("the room has changed; connect again")
)

// Unusable reports whether an error says that a room is missing or unreadable, so that trying again
// will not help.
func Unusable(err error) bool { return errors.Is(err, ErrNoRoom) || errors.Is(err, ErrUnreadable) }

// Config is what rooms need from the rest of the node.
type Config struct {
	Member  *cluster.Member
	Due     duelist.List
	Puzzles *puzzles.Supplier
	// CellFloor goes into each new room's race.Origin.
	CellFloor time.Duration
	// MaxEntries and MaxBytes bound a room's log. A room that has reached either finishes its race and
	// starts no other.
	MaxEntries, MaxBytes uint64

	// Quota is asked before each start, about the room's next race. It may be asked more than once.
	Quota func(ctx context.Context, code string, state race.State) race.Quota

	// A room waits for these three, so they must be brief.

	// OnChange is called once a change to a race in progress is stored, unless it is only a move.
	OnChange func(ctx context.Context, name duelist.Race, before, after race.State)
	// BeforeResult is called before the append that gives a race its result, or an interim one.
	BeforeResult func(context.Context, *race.Result)
	// AfterResult follows, if that was stored or another node appended first.
	AfterResult func(duelist.Entry)
}

// Rooms are the rooms in use on one node. They are safe for concurrent use.
type Rooms struct {
	Config
	ctx     context.Context
	workers sync.WaitGroup

	sessions           atomic.Uint64 // how many connections were ever opened
	peers              peers
	pendingDisconnects sync.Map // codes of rooms in which a Disconnect could not be stored

	mu     sync.Mutex
	byCode map[string]*room
}

// Start returns rooms that work until ctx ends.
func Start(ctx context.Context, config Config) *Rooms {
	rs := &Rooms{Config: config, ctx: ctx, byCode: map[string]*room{}}
	rs.workers.Go(rs.Member.Every(ctx, AuditEvery, rs.audit))
	rs.workers.Go(rs.Member.Every(ctx, AuditEvery, rs.retryDisconnects))
	return rs
}

// Wait returns once the rooms' background work has stopped, after the context has ended.
func (rs *Rooms) Wait() { rs.workers.Wait() }

// Running counts the rooms that are in use.
func (rs *Rooms) Running() int {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return len(rs.byCode)
}

// Opened counts the connections that were ever opened.
func (rs *Rooms) Opened() uint64 { return rs.sessions.Load() }

// State returns a room as it is now, after whatever has fallen due in it.
func (rs *Rooms) State(code string) (race.State, error) { return rs.Do(code, race.Tick{}) }

// Do gives a room a command that comes from no connection.
func (rs *Rooms) Do(code string, command race.Command) (race.State, error) {
	return rs.submit(code, &request{command: command})
}

func (rs *Rooms) submit(code string, req *request) (race.State, error) {
	r, err := rs.acquire(code)
	if err != nil {
		return race.State{}, err
	}
	defer rs.release(r)
	return r.submit(req)
}

// acquire returns the node's one copy of a room, which is kept until every user has released it.
func (rs *Rooms) acquire(typed string) (*room, error) {
	code, ok := roomcode.Canonical(typed)
	if !ok {
		return nil, ErrNoRoom
	}
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r := rs.byCode[code]
	if r == nil {
		r = newRoom(rs, code)
		rs.byCode[code] = r
	}
	r.users++
	return r, nil
}

func (rs *Rooms) release(r *room) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r.users--
	if r.users == 0 {
		delete(rs.byCode, r.code)
	}
}

// linger keeps a room that was slow to open in memory for a while. Otherwise a caller who gave up
// waiting for it would begin again from nothing, and so would every short visit.
func (rs *Rooms) linger(code string) {
	const lingerFor = 30 * time.Second
	held, _ := rs.acquire(code) // the code is a running room's, so it is valid
	rs.Member.Clock.At(rs.Member.Clock.Now().Add(lingerFor), func() { rs.release(held) })
}

// storeContext bounds a piece of work on the store. It does not depend on any one caller, since a
// room's work is done for many.
func (rs *Rooms) storeContext() (context.Context, context.CancelFunc) {
	return context.WithTimeout(rs.ctx, cluster.StoreTimeout)
}
