package live

import (
	"sync"
	"sync/atomic"

	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// room is this node's copy of a room. It has no goroutine of its own. Whoever finds it idle takes a
// turn, in which they deal with every request that is queued. So requests that arrive during one
// append to the store share the next.
type room struct {
	rooms *Rooms
	code  string
	users int // guarded by rooms.mu

	solution  puzzles.SolutionCache
	earlier   raceIndex
	starting  atomic.Bool   // a goroutine is starting a race that needs no host
	appending atomic.Uint64 // the number of the entry that this node is appending, or last appended

	mu      sync.Mutex
	busy    bool // someone has the turn
	queue   []*request
	wakeups wakeups
	status  status // as of the last turn

	// Only the holder of the turn uses these.
	log      roomLog
	audience audience
	audited  bool // since the room last had no connections
	unwatch  func()
	alarm    alarm
}

// request is one command and, once it is done, its outcome.
type request struct {
	command race.Command
	conn    *Conn // who asks, if anyone
	join    bool  // add conn to the audience
	leave   bool  // remove it

	state race.State     // just after the command
	head  store.Position // of the log, with the command in it
	err   error
	done  sync.WaitGroup
}

func newRoom(rs *Rooms, code string) *room {
	return &room{rooms: rs, code: code, log: newLog(rs, code), audience: audience{code: code, node: rs.Member.ID}}
}

// submit waits until the request is refused, or is stored and told to the audience.
func (r *room) submit(req *request) (race.State, error) {
	req.done.Add(1)
	r.mu.Lock()
	r.queue = append(r.queue, req)
	wasIdle := !r.busy
	r.busy = true
	r.mu.Unlock()

	if wasIdle {
		more := r.takeTurn()
		if more {
			go r.takeTurns() // this caller has its answer, and should not wait for later ones
		}
	}
	req.done.Wait()
	return req.state, req.err
}

// wake notes a reason for a turn, and does not wait for the turn.
func (r *room) wake(note func(*wakeups)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	note(&r.wakeups)
	if !r.busy {
		r.busy = true
		go r.takeTurns()
	}
}

func (r *room) takeTurns() {
	for more := true; more; {
		more = r.takeTurn()
	}
}

// takeTurn deals with all that is queued. If more has come meanwhile, the caller still has the turn.
func (r *room) takeTurn() (more bool) {
	r.mu.Lock()
	batch, woken := r.queue, r.wakeups
	r.queue, r.wakeups = nil, wakeups{}
	r.mu.Unlock()

	if woken.alarm {
		r.alarm.clear()
	}
	if len(batch) > 0 || !r.audience.empty() {
		if err := r.process(batch, woken); err != nil {
			r.fail(batch, err)
		}
	}
	if r.audience.empty() {
		r.stopListening()
	}
	for _, req := range batch {
		req.head = r.log.head
		req.done.Done()
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	r.status = r.currentStatus()
	r.busy = len(r.queue) > 0 || r.wakeups != wakeups{}
	return r.busy
}
