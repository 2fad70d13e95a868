package wire

import "encoding/json"

// Grade is how good an answer to a drill is: proved, unproved or wrong.
type Grade string

// Techniques lists all that have a drill: by kind, and the easiest first.
type Techniques struct {
	Techniques []Technique `json:"techniques"`
}

// Technique is a way of reasoning about one kind of puzzle.
type Technique struct {
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Level string `json:"level"`
}

// Drill is a position that needs one technique. It has its answers, since nothing is at stake.
type Drill struct {
	Puzzle   json.RawMessage   `json:"puzzle"`
	Position []json.RawMessage `json:"position"` // the moves that lead to it
	Marks    []DrillMark       `json:"marks"`    // the first is proved, and has the shortest proof
	Proofs   []Proof           `json:"proofs"`
}

// DrillMark is one mark that a player could add.
type DrillMark struct {
	Move  json.RawMessage `json:"move"`
	Grade Grade           `json:"grade"`
	Proof int             `json:"proof"` // an index in the drill's proofs; an unproved mark's has no steps
}

// Proof shows that some marks are right or wrong.
type Proof struct {
	Steps []Step `json:"steps"`
}

// Times is the caller's form at each kind, size and difficulty, the last played first.
type Times struct {
	Times []TimeSummary `json:"times"`
}

// TimeSummary sums up the fair times of one kind, size and difficulty.
type TimeSummary struct {
	Kind       string  `json:"kind"`
	Size       int     `json:"size"`
	Difficulty string  `json:"difficulty"`
	BestMs     int64   `json:"bestMs"`
	BestReplay string  `json:"bestReplay"`
	RecentMs   []int64 `json:"recentMs"`           // the last 10 at most, the earliest first
	AverageMs  int64   `json:"averageMs"`          // of the last 5 of those
	BeforeMs   int64   `json:"beforeMs,omitempty"` // the average of the others, if there are at least 3
}

// Comparison sets the caller's time in a race against their earlier ones.
type Comparison struct {
	Ms        int64 `json:"ms,omitempty"`        // absent unless they have a fair time in that race
	BestMs    int64 `json:"bestMs,omitempty"`    // before the race; absent for the first of its sort
	AverageMs int64 `json:"averageMs,omitempty"` // likewise
}

// Costs is what the caller's latest races say about their techniques.
type Costs struct {
	Techniques []Cost `json:"techniques"` // the costliest first
	Races      int    `json:"races"`
	Incomplete bool   `json:"incomplete,omitempty"` // asking again reviews more races
}

// Cost is the time spent in stalls that one technique would have ended.
type Cost struct {
	Kind      string `json:"kind"`
	Technique string `json:"technique"`
	Stalls    int    `json:"stalls"`
	Ms        int64  `json:"ms"`
}
