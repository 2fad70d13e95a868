package event

import "github.com/gridrace/gridrace/rooms/race"

// RoundPhase is where a round stands.
type RoundPhase string

// The phases of a round.
const (
	Planned RoundPhase = "planned"
	Running RoundPhase = "running"
	Played  RoundPhase = "played"
)

// Round is one round, or one stage of the finals.
type Round struct {
	ID       int // as in Plan; 0 for a stage
	Number   int // from 1
	Phase    RoundPhase
	Settings race.Settings
	Imported *race.Shape // nil unless an organiser brought its puzzle
	Stage    int         // in the finals, how many places it has
	Void     bool
	Racers   int // which is also what its winner scores
	Heats    []Heat
}

// Heat is one room of a round.
type Heat struct {
	Room   string // while the round is running
	Replay string // once it is played
}

// Standing is one entrant's row.
type Standing struct {
	Person
	Rank           int // from 1
	Points, Solved int
	Time           int64 // of the rounds that they solved
	Withdrawn      bool
	Results        []Result
}

// Result is how one entrant did in one round.
type Result struct {
	Round, Heat int // a number, and an index
	Status      race.Status
	Place       int // 0 unless they solved it, or scored in a sprint
	Time        int64
	Score       int // in a sprint
	Points      int
	TooFast     bool
}

// Stage is one column of the bracket.
type Stage struct {
	Round   int
	Matches []Match
}

// Match is two finalists' race.
type Match struct {
	Sides  [2]Side
	Winner string
	Heat   *Heat // nil until it starts, and for a bye
}

// Side is one place in a match. It is zero while nobody has it.
type Side struct {
	Person
	Seed  int
	Time  int64
	Score int // in a sprint
}

// Lanes is the running round, across all its heats.
type Lanes struct {
	Round             int
	StartsIn, Elapsed int64
	Solved            int
	Racers            []Racer // the leader first
}

// Racer is one lane.
type Racer struct {
	Person
	Rank, Heat int
	Status     race.Status
	Progress   float64
	Time       int64
	Tally      *race.Tally // nil unless the round is a sprint
	Away       bool
}
