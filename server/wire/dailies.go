package wire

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
