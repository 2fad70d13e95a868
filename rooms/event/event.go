// Package event has the data of an event: a competition of several rounds, with standings and perhaps finals.
// rooms.Node.Events runs events. Times are in milliseconds.
package event

import (
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/race"
)

// MaxRounds is the most rounds that an event has before its finals.
const MaxRounds = 50

// Plan is a round as an organiser asks for it.
type Plan struct {
	ID       int // of a round that the event already has, which then keeps its puzzle; 0 for a new one
	Settings race.Settings
	Puzzle   game.Puzzle // from rooms.Node.Import; nil to have one generated
}

// Edit changes an event. What is nil stays as it is.
type Edit struct {
	Name        *string
	Rounds      *[]Plan // all that are not yet played
	Finalists   *int    // 0, 2, 4 or 8
	EntryClosed *bool
}

// EntrantEdit changes one entrant. What is nil stays as it is.
type EntrantEdit struct {
	Name      *string // in this event alone; "" for their own
	Removed   *bool
	Organiser *bool
}

// Phase is where an event stands.
type Phase string

// The phases.
const (
	Lobby    Phase = "lobby"
	InRound  Phase = "round" // from the start of its countdown
	Between  Phase = "between"
	Finished Phase = "finished"
)

// Snapshot is an event at one moment. It holds no puzzle, and must not be changed.
type Snapshot struct {
	// Serial is higher in a snapshot that the same node made later.
	Serial uint64
	// View is the same pointer in successive snapshots until something in it changes.
	View  *View
	Lanes *Lanes // nil unless a round is running
}

// View is what anyone who has an event's code may see.
type View struct {
	Summary
	Organisers  []Person // the owner first
	EntryClosed bool
	Finalists   int
	Round       int // the number of the latest to start
	Rounds      []Round
	Standings   []Standing // the best first
	Bracket     []Stage
	// You gives what only one viewer may see. A viewer with no identity is "".
	You func(viewer string) You
}

// Summary names an event.
type Summary struct {
	Code, Name string
	Phase      Phase
}

// Listed is an event in one player's list.
type Listed struct {
	Summary
	Organiser bool
}

// Person is a player under the name that they have in the event.
type Person struct {
	ID, Name string
	Colour   int
}

// You is one viewer's own part in an event.
type You struct {
	Entered, Barred, Organiser bool
	Room                       string // their seat in the running round
	SitsOut                    []int  // the rounds whose puzzles they brought
	Standing                   *Standing
	// These are for an organiser.
	Commentary string // the key of the commentator's link
	Removed    []Person
}
