// Package race is a room as a pure state machine: no I/O, no clock, no goroutines.
//
// Decide turns a command into events, Apply folds an event into a state, and State.View says what
// one viewer may see of it. Only events are stored, so any node that folds a room's log arrives at
// the same state. Times are Unix milliseconds on the store's clock.
package race

import (
	"iter"
	"slices"

	"github.com/gridrace/gridrace/game"
)

// Seats is the most players that a room holds.
const Seats = 50

// Phase is where a room's current race stands.
type Phase string

// The phases. A room is in the lobby once; a rematch goes from Finished to Countdown.
const (
	Lobby     Phase = "lobby"
	Countdown Phase = "countdown"
	Racing    Phase = "racing"
	Finished  Phase = "finished"
)

// Status is where one player stands in the current race.
type Status string

// The statuses.
const (
	Ready      Status = "ready" // before the reveal, or waiting for the next race
	Solving    Status = "solving"
	Solved     Status = "solved"
	GaveUp     Status = "gave_up"
	Unfinished Status = "unfinished" // still solving when the race ended
)

// Active reports whether a player has yet to solve, give up or run out of time.
func (s Status) Active() bool { return s == Ready || s == Solving }

// State is a room. It is a value: nothing changes a State once it is made. The zero State is a
// room that has not been created.
//
// A field that outlasts a race must also be kept in checkpoint.go, and one that a finished race shows in snapshot.go.
type State struct {
	origin        Origin
	initialPuzzle game.Puzzle // the first race's, if the room was made with one
	rulesVersion  int
	phase         Phase
	settings      Settings
	host          string
	owner         string // who made the room or was given it; the host may be standing in for them
	organiser     string // the host, if they do not race; they are then the owner too
	absentScores  []score
	members       []member       // in order of arrival
	barred        []string       // the last maxBarred players whom the host has removed
	audience      map[string]int // spectators, by node
	commentary    string         // the key of the commentator's link, if there is one

	// The current race.
	number   int // 0 in the lobby
	raceID   string
	puzzle   game.Puzzle
	later    []game.Puzzle // the rest of its sequence; in the lobby, those that the room was made with
	startAt  int64         // the reveal
	deadline int64
	endAt    int64
	quota    Quota
	interim  *Result // from when the race is decided until it finishes

	lastResult   *Result // of the last race to finish
	lastDeadline int64   // of that race
	lastSettled  int     // the number of the last race whose ratings are in

	at        int64 // the time of the latest event
	dueAt     int64 // when nextScheduled falls due, or 0 if that has not been worked out
	revision  int
	bots      int // how many were ever seated, which makes their ids
	reactions int // how many were ever made
}

// member returns nil for a stranger. Only an event writes through the pointer, and only to a clone.
func (s State) member(id string) *member {
	if i := slices.IndexFunc(s.members, func(m member) bool { return m.id == id }); i >= 0 {
		return &s.members[i]
	}
	return nil
}

func (s State) revealed() bool { return s.phase == Racing || s.phase == Finished }

func (s State) betweenRaces() bool { return s.phase == Lobby || s.phase == Finished }

// entered reports whether a member is in the current race, as opposed to waiting for the next or organising.
func (s State) entered(m *member) bool { return m.started() || !s.revealed() && !s.organises(m) }

// stillToSolve reports whether a member is solving, or will be when the countdown ends.
func (s State) stillToSolve(m *member) bool {
	return m.solving() || s.phase == Countdown && s.entered(m)
}

func (s State) count(match func(*member) bool) (n int) {
	for i := range s.members {
		if match(&s.members[i]) {
			n++
		}
	}
	return n
}

// Exists reports whether the room has been created.
func (s State) Exists() bool { return s.phase != "" }

// Phase is where the current race stands.
func (s State) Phase() Phase { return s.phase }

// Settings describe the race in progress, or else the next one.
func (s State) Settings() Settings { return s.settings }

// Deadline is when the current race ends at the latest; 0 in the lobby.
func (s State) Deadline() int64 { return s.deadline }

// Revision changes with every event but a move, a sprinter's score, a reaction or a count of spectators.
func (s State) Revision() int { return s.revision }

// Moves counts everyone's moves in the current race.
func (s State) Moves() (n int) {
	for i := range s.members {
		n += s.members[i].play.Count()
	}
	return n
}

// Seated counts the seats that are taken.
func (s State) Seated() int {
	return s.count(func(m *member) bool { return !m.left && !s.organises(m) })
}

func (s State) full() bool { return s.Seated() >= s.mode().traits().seats }

// Holder is the session that holds a player's seat, or "" if there is none.
func (s State) Holder(player string) string {
	if m := s.member(player); m != nil {
		return m.session
	}
	return ""
}

// Connected yields everyone whose seat a session holds.
func (s State) Connected() iter.Seq[Caller] {
	return func(yield func(Caller) bool) {
		for i := range s.members {
			m := &s.members[i]
			if m.session == "" {
				continue
			}
			if !yield(Caller{Player: m.id, Session: m.session}) {
				return
			}
		}
	}
}
