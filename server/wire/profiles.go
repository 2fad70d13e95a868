package wire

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
