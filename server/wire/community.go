package wire

import "encoding/json"

// Code is the reply that names a room.
type Code struct {
	Code string `json:"code"`
}

// MatchRequest asks for a rival.
type MatchRequest struct {
	Kind string `json:"kind"`
}

// Live is what there is to watch.
type Live struct {
	Races   []LiveRace `json:"races"`             // public races in progress, the best first
	Replay  string     `json:"replay,omitempty"`  // a recent public race
	Replays []string   `json:"replays,omitempty"` // the latest public races that someone won, the newest first
}

// LiveRace is a public race in progress.
type LiveRace struct {
	Code      string   `json:"code"`
	Mode      Mode     `json:"mode"`
	Counts    bool     `json:"counts"`
	Settings  Settings `json:"settings"`
	Imported  *Shape   `json:"imported,omitempty"`
	ElapsedMs int64    `json:"elapsedMs"`
	Audience  int      `json:"audience"`
	Players   []Player `json:"players"` // without boards
	// BoardsHidden is set while a spectator of the race would see no boards.
	BoardsHidden bool `json:"boardsHidden,omitempty"`
}

// Dailies is today's puzzles, and how the caller stands with them.
type Dailies struct {
	Number   int     `json:"number"`
	NextInMs int64   `json:"nextInMs"`
	Dailies  []Daily `json:"dailies"`
	// Weekly is the same for the one series that turns each week, whose number is the week's.
	Weekly *Dailies `json:"weekly,omitempty"`
}

// Daily is one series.
type Daily struct {
	ID         string `json:"id"`
	Kind       string `json:"kind"`
	Size       int    `json:"size"`
	Difficulty string `json:"difficulty"`
	Solvers    int    `json:"solvers"`
	Status     Status `json:"status"`           // ready until the caller's attempt is revealed
	Code       string `json:"code,omitempty"`   // the attempt's room
	Replay     string `json:"replay,omitempty"` // once it is finished
	Ms         int64  `json:"ms"`
	TooFast    bool   `json:"tooFast"`
	Streak     int    `json:"streak"`
	BestStreak int    `json:"bestStreak"`
	Solved     []int  `json:"solved"`              // the numbers that the caller solved on their day
	Practised  []int  `json:"practised,omitempty"` // the numbers that they solved unranked
	Void       bool   `json:"void,omitempty"`      // the operator has taken back the caller's result
}

// DailyRef names one day's puzzle.
type DailyRef struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
}

// Leaderboard is one daily's times.
type Leaderboard struct {
	Number     int      `json:"number"`
	Total      int      `json:"total"`
	Entries    []Entry  `json:"entries"`
	You        *Entry   `json:"you,omitempty"`
	Percentile int      `json:"percentile"` // the share of the other solvers who were no faster than the caller
	Histogram  []Bucket `json:"histogram"`
}

// Entry is a place on a daily's leaderboard.
type Entry struct {
	Player Identity `json:"player"`
	Ms     int64    `json:"ms"`
	Rank   int      `json:"rank"`
}

// Bucket counts the times from FromMs up to ToMs, which is 0 for the last.
type Bucket struct {
	FromMs int64 `json:"fromMs"`
	ToMs   int64 `json:"toMs"`
	Count  int   `json:"count"`
}

// Ratings is a kind's leaderboard.
type Ratings struct {
	Total   int           `json:"total"`
	Entries []RatingEntry `json:"entries"`
	You     *RatingEntry  `json:"you,omitempty"`
}

// RatingEntry is a place on it.
type RatingEntry struct {
	Player      Identity `json:"player"`
	Rating      int      `json:"rating"`
	Rank        int      `json:"rank"`
	Provisional bool     `json:"provisional"` // such ratings rank below all the others
}

// Profile is a player's record of play.
type Profile struct {
	Player  Identity   `json:"player"`
	Ratings []Rating   `json:"ratings"`
	Streaks []Streak   `json:"streaks"`
	Bests   []PastRace `json:"bests"`
	Races   []PastRace `json:"races"` // the latest first
}

// Rating is a player's strength at one kind.
type Rating struct {
	Kind        string  `json:"kind"`
	Rating      int     `json:"rating"`
	Provisional bool    `json:"provisional"`
	Races       int     `json:"races"`
	History     []Point `json:"history"`
}

// Point is a rating just after a race, at a time in Unix milliseconds.
type Point struct {
	At     int64 `json:"at"`
	Rating int   `json:"rating"`
}

// Streak is a player's run in one daily series.
type Streak struct {
	ID      string `json:"id"`
	Current int    `json:"current"`
	Best    int    `json:"best"`
	Solved  int    `json:"solved"`
}

// PastRace is a player's part in one race.
type PastRace struct {
	Replay     string    `json:"replay,omitempty"` // absent for a private race of someone else's
	At         int64     `json:"at"`               // Unix milliseconds
	Mode       Mode      `json:"mode"`
	Kind       string    `json:"kind"`
	Size       int       `json:"size"`       // 0 for an imported puzzle or a sprint
	Difficulty string    `json:"difficulty"` // empty where Size is 0
	Daily      *DailyRef `json:"daily,omitempty"`
	Racers     int       `json:"racers"`
	Status     Status    `json:"status"`
	Ending     Ending    `json:"ending,omitempty"`
	Place      int       `json:"place"`
	Ms         int64     `json:"ms"`
	Counts     bool      `json:"counts"`
	Change     int       `json:"change"` // of the rating
	Void       bool      `json:"void"`
}

// Ending is what a run's status and place do not say about how it ended.
type Ending string

// Unfinished is the races that the caller is still in.
type Unfinished struct {
	Races []UnfinishedRace `json:"races"` // the latest first
}

// UnfinishedRace is a race that the caller can go back to.
type UnfinishedRace struct {
	Code     string    `json:"code"`
	Mode     Mode      `json:"mode"`
	Counts   bool      `json:"counts"`
	Settings Settings  `json:"settings"`
	Imported *Shape    `json:"imported,omitempty"`
	Daily    *DailyRef `json:"daily,omitempty"`
	Event    *EventRef `json:"event,omitempty"` // if the room is a heat
	LeftMs   int64     `json:"leftMs"`          // until the time limit
}

// Transfer carries an identity to another device.
type Transfer struct {
	Secret      string `json:"secret"`
	ExpiresInMs int64  `json:"expiresInMs,omitempty"`
}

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
