// Package contest is an event as a pure state machine, as package race is a room.
//
// A command is a method of State that returns changes, or refuses. Only changes are stored, so any node that
// folds an event's log arrives at the same state. The state holds ids and results. Names, places and points
// are worked out whenever it is viewed, so removing a player or voiding a round needs no recount.
package contest

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/gridrace/gridrace/rooms/race"
)

// State is an event. Nothing changes a State once it is made. The zero State is an event that does not exist.
type State struct {
	name        string
	organisers  []string // the owner first
	entryClosed bool
	finalists   int
	commentary  string // the key of the commentator's link

	entrants []entrant      // in order of arrival, which gives them their colours
	arrival  map[string]int // an index into entrants, by player
	renames  int            // how often an organiser has renamed someone

	planned    []plan
	lastPlanID int
	puzzles    map[string]broughtPuzzle // by hash
	rounds     []Round                  // that have started
}

type entrant struct {
	id                 string
	joins              int
	withdrawn, removed bool
	banned             bool // when their account was last seen
}

// plan is a round that has not started.
type plan struct {
	ID       int           `json:"id,omitempty"` // 0 for a stage of the finals
	Settings race.Settings `json:"settings"`
	Puzzle   string        `json:"puzzle,omitempty"` // the hash of a brought one
}

type broughtPuzzle struct {
	record json.RawMessage
	shape  race.Shape
	seenBy []string // everyone who has brought it
}

// Round is a round that has started.
type Round struct {
	Number   int    `json:"number"`
	Plan     plan   `json:"plan"`
	RevealAt int64  `json:"revealAt"`
	Heats    []Heat `json:"heats"`
	// Seeds and Pairs are set in the finals. A pair is a match, in which "" is an empty place.
	Seeds []string    `json:"seeds,omitempty"`
	Pairs [][2]string `json:"pairs,omitempty"`

	Ending bool `json:"-"` // its heats are to be halted
	void   bool
}

// Heat is one room of a round.
type Heat struct {
	Room    string   `json:"room"`
	RaceID  string   `json:"raceId"`
	Players []string `json:"players"`

	Finished bool `json:"-"`
	runs     []Run
}

// Run is how one racer's heat ended.
type Run struct {
	Player   string      `json:"player"`
	Status   race.Status `json:"status"`
	Time     int64       `json:"time,omitempty"`
	Score    int         `json:"score,omitempty"` // in a sprint, whose Time is when this was reached
	Progress float64     `json:"progress,omitempty"`
	TooFast  bool        `json:"tooFast,omitempty"`
}

func (r Round) running() bool {
	return slices.ContainsFunc(r.Heats, func(h Heat) bool { return !h.Finished })
}

func (r Round) inFinals() bool { return len(r.Pairs) > 0 }

// HeatOf is the index of a player's heat, or -1.
func (r Round) HeatOf(player string) int {
	return slices.IndexFunc(r.Heats, func(h Heat) bool { return slices.Contains(h.Players, player) })
}

// Exists reports whether the event has been created.
func (s State) Exists() bool { return len(s.organisers) > 0 }

// Started reports whether any round has.
func (s State) Started() bool { return len(s.rounds) > 0 }

// Running returns the round that is under way, if one is.
func (s State) Running() (_ Round, ok bool) {
	if !s.Started() {
		return Round{}, false
	}
	last := s.rounds[len(s.rounds)-1]
	return last, last.running()
}

// Commentary is the key of the commentator's link, or "".
func (s State) Commentary() string { return s.commentary }

// Renames rises whenever an organiser renames someone.
func (s State) Renames() int { return s.renames }

// Organises reports whether a player is the owner or a co-organiser.
func (s State) Organises(player string) bool { return slices.Contains(s.organisers, player) }

// Players lists everyone whom a view can name.
func (s State) Players() []string {
	ids := slices.Clone(s.organisers)
	for _, e := range s.entrants {
		ids = append(ids, e.id)
	}
	return ids
}

// Colour is an entrant's.
func (s State) Colour(player string) int { return s.arrival[player] }

// entrant returns nil for a stranger. Only a change writes through the pointer, and only to a clone.
func (s State) entrant(player string) *entrant {
	if i, ok := s.arrival[player]; ok {
		return &s.entrants[i]
	}
	return nil
}

// clone returns a copy that changes may write to. They replace any slice that is not copied here.
func (s State) clone() State {
	s.entrants = slices.Clone(s.entrants)
	s.rounds = slices.Clone(s.rounds)
	s.arrival = maps.Clone(s.arrival)
	s.puzzles = maps.Clone(s.puzzles)
	return s
}
