package wire

// Tally is how a racer stands in a sprint.
type Tally struct {
	Score int   `json:"score"` // the puzzles that they have solved
	Ms    int64 `json:"ms"`    // when they solved the last of those, since the reveal
}

// SprintBests lists a player's best sprint of each kind that they have scored in.
type SprintBests struct {
	Bests []SprintBest `json:"bests"`
}

// SprintBest is one line of SprintBests.
type SprintBest struct {
	Kind   string `json:"kind"`
	Score  int    `json:"score"`
	Ms     int64  `json:"ms"`               // when the score was reached
	At     int64  `json:"at"`               // the reveal, in Unix milliseconds
	Replay string `json:"replay,omitempty"` // for the player themselves
}
