package wire

// RoomResults is a room's finished races, for a reader who has no socket.
type RoomResults struct {
	Code     string       `json:"code"`
	Mode     Mode         `json:"mode"`
	Phase    Phase        `json:"phase"`
	Race     int          `json:"race"`               // the number of the current race; 0 in the lobby
	Races    []RaceResult `json:"races"`              // the latest 50 that have finished, the oldest first
	Score    []Wins       `json:"score"`              // those in the room who have won a race, the most wins first
	Champion string       `json:"champion,omitempty"` // who has won the series
}

// RaceResult is one finished race.
type RaceResult struct {
	Race      int         `json:"race"`   // its number in the room, from 1
	Replay    string      `json:"replay"` // its id
	At        int64       `json:"at"`     // the reveal, in Unix milliseconds
	ElapsedMs int64       `json:"elapsedMs"`
	Settings  Settings    `json:"settings"`
	Players   []RunResult `json:"players"` // by place, and then those who have none
}

// RunResult is one racer's part in a RaceResult.
type RunResult struct {
	ID        string `json:"id"` // a scripted bot has none; a ghost has its player's
	Name      string `json:"name"`
	Bot       bool   `json:"bot"`
	Ghost     bool   `json:"ghost,omitempty"`
	Status    Status `json:"status"`
	Place     int    `json:"place"` // 0 for none; equal times share one
	Ms        int64  `json:"ms"`    // the solving time and PenaltyMs; 0 with no place
	PenaltyMs int64  `json:"penaltyMs"`
	Won       bool   `json:"won"`
	Tally     *Tally `json:"tally,omitempty"` // in a sprint
}

// Wins is one line of a room's running score, or of its series.
type Wins struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"bot"`
	Wins int    `json:"wins"`
}
