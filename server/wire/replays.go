package wire

import "encoding/json"

// Replay is a finished race and its review. Times are milliseconds since the reveal.
type Replay struct {
	ID        string          `json:"id"`
	At        int64           `json:"at"` // the reveal, in Unix milliseconds
	Mode      Mode            `json:"mode"`
	Counts    bool            `json:"counts"`
	Settings  Settings        `json:"settings"`
	Imported  bool            `json:"imported"`
	Daily     *DailyRef       `json:"daily,omitempty"`
	Event     *EventRef       `json:"event,omitempty"`
	Puzzle    json.RawMessage `json:"puzzle"`
	ElapsedMs int64           `json:"elapsedMs"`
	Runs      []Run           `json:"runs"`
	// Later are the puzzles that followed the first in a sprint, as far as anyone came.
	Later []json.RawMessage `json:"later,omitempty"`
}

// Run is one racer's part in a replay.
type Run struct {
	Player    Identity    `json:"player"`           // a scripted bot has no id; a ghost has its player's
	Colour    int         `json:"colour,omitempty"` // as in the room
	Bot       bool        `json:"bot"`
	Ghost     bool        `json:"ghost"`
	Status    Status      `json:"status"`
	Ending    Ending      `json:"ending,omitempty"`
	Forfeited bool        `json:"forfeited,omitempty"` // gave up by being away too long
	Void      bool        `json:"void,omitempty"`      // the operator has taken it back
	Place     int         `json:"place"`
	Ms        int64       `json:"ms"`
	PenaltyMs int64       `json:"penaltyMs"`
	EndedMs   int64       `json:"endedMs"`
	HintsAtMs []int64     `json:"hintsAtMs"`
	Moves     []TimedMove `json:"moves"`
	Mistake   *Mistake    `json:"mistake,omitempty"` // the first
	Stalls    []Stall     `json:"stalls"`            // the longest first
	Tally     *Tally      `json:"tally,omitempty"`   // in a sprint
}

// TimedMove is a move, and the progress after it.
type TimedMove struct {
	AtMs     int64           `json:"atMs"`
	Move     json.RawMessage `json:"move"`
	Progress float64         `json:"progress"`
	Score    int             `json:"score,omitempty"` // after it, in a sprint
}

// Mistake is a move that the solution does not have.
type Mistake struct {
	N      int   `json:"n"`
	AtMs   int64 `json:"atMs"`
	CostMs int64 `json:"costMs"` // until the board was right again, or the run ended
	Mended bool  `json:"mended"`
	Hint   *Hint `json:"hint,omitempty"` // what is wrong on the board after move N
}

// Stall is a wait after move N.
type Stall struct {
	N        int    `json:"n"`
	AtMs     int64  `json:"atMs"`
	LengthMs int64  `json:"lengthMs"`
	Hint     *Hint  `json:"hint,omitempty"`  // the step that was there to be found
	Drill    string `json:"drill,omitempty"` // the technique whose drill teaches that step
}

// GhostRequest asks to race one of a replay's runs, by its index.
type GhostRequest struct {
	Run int `json:"run"`
}
