package wire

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
