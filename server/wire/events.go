package wire

import "encoding/json"

// EventPhase is where an event stands: lobby, round, between or finished. A round includes its countdown.
type EventPhase string

// RoundPhase is where a round stands: planned, running or played.
type RoundPhase string

// NewEvent is the body of a request for an event.
type NewEvent struct {
	Name      string      `json:"name"`
	Rounds    []RoundPlan `json:"rounds"`
	Finalists int         `json:"finalists,omitempty"` // 2, 4 or 8; default: no finals
}

// RoundPlan is a round as an organiser asks for it: settings, or a puzzle that they bring.
type RoundPlan struct {
	NewRoom
	// ID names a round that the event already has. That round keeps its brought puzzle, unless Puzzle is given.
	ID int `json:"id,omitempty"`
}

// EventChange is the body of a request that edits an event. What is absent stays as it is.
type EventChange struct {
	Name        *string      `json:"name,omitempty"`
	Rounds      *[]RoundPlan `json:"rounds,omitempty"` // replaces all the rounds that are not yet played
	Finalists   *int         `json:"finalists,omitempty"`
	EntryClosed *bool        `json:"entryClosed,omitempty"`
}

// RoundNumber is the optional body of a request that starts or ends a round. With it, a request that is
// repeated, or is made by two organisers at once, cannot reach the round after.
type RoundNumber struct {
	Round int `json:"round,omitempty"`
}

// RoundChange voids a round, or takes that back. What is absent stays as it is.
type RoundChange struct {
	Void *bool `json:"void,omitempty"`
}

// EntrantChange is what an organiser does to one entrant. What is absent stays as it is.
type EntrantChange struct {
	Name      *string `json:"name,omitempty"` // in this event alone; "" gives them their own again
	Removed   *bool   `json:"removed,omitempty"`
	Organiser *bool   `json:"organiser,omitempty"` // only the event's owner may set this
}

// Event is an event as one viewer may see it. It never holds a puzzle.
type Event struct {
	Type        string     `json:"type"`
	Code        string     `json:"code"`
	Name        string     `json:"name"`
	Phase       EventPhase `json:"phase"`
	Organisers  []Identity `json:"organisers"` // the owner first
	EntryClosed bool       `json:"entryClosed"`
	Finalists   int        `json:"finalists"`
	Round       int        `json:"round"`           // the number of the latest round to start; 0 in the lobby
	Rounds      []Round    `json:"rounds"`          // in order, with the stages of the finals last
	Entrants    int        `json:"entrants"`        // how many rows the whole standings have
	Standings   []Standing `json:"standings"`       // the best first; on a socket, the first 50
	Bracket     []Stage    `json:"bracket"`         // empty until the last round before the finals is played
	Lanes       *Lanes     `json:"lanes,omitempty"` // over HTTP, while a round is running
	Build       string     `json:"build,omitempty"` // on a socket, as in State
	You         EventYou   `json:"you"`
}

// Round is one round of an event, or one stage of its finals.
type Round struct {
	ID       int        `json:"id,omitempty"` // for a RoundPlan; a stage has none
	Number   int        `json:"number"`       // from 1
	Phase    RoundPhase `json:"phase"`
	Settings Settings   `json:"settings"`
	Imported *Shape     `json:"imported,omitempty"` // if an organiser brought its puzzle
	Stage    int        `json:"stage,omitempty"`    // in the finals, how many players are left: 8, 4 or 2
	Void     bool       `json:"void,omitempty"`
	Racers   int        `json:"racers"` // how many it seated, which is what its winner scores
	Heats    []Heat     `json:"heats"`
}

// Heat is one room of a round.
type Heat struct {
	Room   string `json:"room,omitempty"`   // while the round is running
	Replay string `json:"replay,omitempty"` // once it is played
}

// Standing is one entrant's row.
type Standing struct {
	Player    Identity `json:"player"`
	Colour    int      `json:"colour"`
	Rank      int      `json:"rank"` // from 1; those whom no tie-break parts share one
	Points    int      `json:"points"`
	Solved    int      `json:"solved"` // rounds
	Ms        int64    `json:"ms"`     // the sum of their times
	Withdrawn bool     `json:"withdrawn,omitempty"`
	Results   []Result `json:"results"` // for each played round in which they had a seat
}

// Result is how one entrant did in one round.
type Result struct {
	Round   int    `json:"round"`
	Heat    int    `json:"heat"` // an index into the round's heats
	Status  Status `json:"status"`
	Place   int    `json:"place,omitempty"` // across all heats; in the finals, within the match
	Ms      int64  `json:"ms,omitempty"`
	Score   int    `json:"score,omitempty"` // in a sprint, whose Ms is when this was reached
	Points  int    `json:"points,omitempty"`
	TooFast bool   `json:"tooFast,omitempty"` // faster than a person can be; it scores, for the organiser to judge
}

// Stage is one column of the bracket.
type Stage struct {
	Round   int     `json:"round"` // the number that it has, or will have, among the rounds
	Matches []Match `json:"matches"`
}

// Match is two finalists' race. Its winner goes to match i/2 of the next stage.
type Match struct {
	Sides  [2]Side `json:"sides"`
	Winner string  `json:"winner,omitempty"` // a player's id
	Heat   *Heat   `json:"heat,omitempty"`   // absent until it starts, and for a bye
}

// Side is one place in a match. It has no player while that is not yet known, and for a bye.
type Side struct {
	Player *Identity `json:"player,omitempty"`
	Colour int       `json:"colour"`
	Seed   int       `json:"seed,omitempty"`
	Ms     int64     `json:"ms,omitempty"`    // if they solved it
	Score  int       `json:"score,omitempty"` // as in Result
}

// EventYou is the viewer's own part in an event.
type EventYou struct {
	ID         string     `json:"id"`               // empty without a token
	Entered    bool       `json:"entered"`          // has joined, and has not withdrawn or been removed
	Barred     bool       `json:"barred,omitempty"` // an organiser removed them
	Organiser  bool       `json:"organiser,omitempty"`
	Room       string     `json:"room,omitempty"`    // their seat in the running round
	SitsOut    []int      `json:"sitsOut,omitempty"` // the numbers of the rounds whose puzzles they brought
	Standing   *Standing  `json:"standing,omitempty"`
	Commentary string     `json:"commentary,omitempty"` // for an organiser: the key of the commentator's link, if there is one
	Removed    []Identity `json:"removed,omitempty"`    // for an organiser: whom they could admit again
}

// Lanes is the running round, ranked across all its heats.
type Lanes struct {
	Type       string  `json:"type"`
	Round      int     `json:"round"`
	StartsInMs int64   `json:"startsInMs"` // during the countdown
	ElapsedMs  int64   `json:"elapsedMs"`  // since the reveal
	Racers     int     `json:"racers"`
	Solved     int     `json:"solved"`
	Leaders    []Racer `json:"leaders"`          // the first 48; a viewer who is still solving gets none
	Nearby     []Racer `json:"nearby,omitempty"` // the viewer, and two racers on either side
}

// Racer is one lane of a running round.
type Racer struct {
	Player   Identity `json:"player"`
	Colour   int      `json:"colour"`
	Rank     int      `json:"rank"` // from 1: by time, and then by progress
	Heat     int      `json:"heat"`
	Status   Status   `json:"status"`
	Progress float64  `json:"progress"`
	Ms       int64    `json:"ms,omitempty"`
	Tally    *Tally   `json:"tally,omitempty"` // in a sprint
	Away     bool     `json:"away,omitempty"`
}

// EventRef names the event and the round that a heat belongs to.
type EventRef struct {
	Code  string `json:"code"`
	Round int    `json:"round"`
}

// Events lists the events that the caller organises or has entered, the latest first.
type Events struct {
	Events []EventSummary `json:"events"`
}

// EventSummary is one line of Events.
type EventSummary struct {
	Code      string     `json:"code"`
	Name      string     `json:"name"`
	Phase     EventPhase `json:"phase"`
	Organiser bool       `json:"organiser,omitempty"`
}

// PuzzleText is the body of a request to read a pasted list of puzzles.
type PuzzleText struct {
	Text string `json:"text"`
}

// PuzzleList is what each line of such a list turned out to be.
type PuzzleList struct {
	Puzzles []ListedPuzzle `json:"puzzles"`
	Faults  []LineFault    `json:"faults"`
}

// ListedPuzzle is a puzzle that is fit for a race.
type ListedPuzzle struct {
	Line   int             `json:"line"` // from 1
	Kind   string          `json:"kind"`
	Shape  Shape           `json:"shape"`
	Puzzle json.RawMessage `json:"puzzle"` // its record
}

// LineFault is a line that is no such puzzle, and why.
type LineFault struct {
	Line  int   `json:"line"`
	Error Error `json:"error"`
}
