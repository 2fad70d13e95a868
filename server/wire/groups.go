package wire

// GroupKey names a group. Only its owner is sent the invite.
type GroupKey struct {
	ID     string `json:"id"`
	Invite string `json:"invite,omitempty"`
}

// Invite is a group's invite, or the whole link that holds it.
type Invite struct {
	Invite string `json:"invite"`
}

// Invitation says which group an invite is for.
type Invitation struct {
	Name    string `json:"name"`
	Members int    `json:"members"`
	ID      string `json:"id,omitempty"` // if the caller is a member already
}

// Groups is the caller's groups, in the order in which they joined.
type Groups struct {
	Groups []GroupSummary `json:"groups"`
}

// GroupSummary is one of them.
type GroupSummary struct {
	ID      string      `json:"id"`
	Name    string      `json:"name"`
	Members int         `json:"members"`
	Open    []Gathering `json:"open"` // the latest first
}

// Gathering is an open room or event that a member has made for the group.
type Gathering struct {
	Code     string    `json:"code"`
	By       Identity  `json:"by"`
	Settings *Settings `json:"settings,omitempty"` // a room's
	Event    string    `json:"event,omitempty"`    // an event's name
	Joined   bool      `json:"joined"`             // the caller is in it already
}

// Group is a group as one of its members sees it.
type Group struct {
	ID       string       `json:"id"`
	Name     string       `json:"name"`
	Owner    string       `json:"owner"`
	Invite   string       `json:"invite,omitempty"` // for the owner alone
	Members  []Identity   `json:"members"`          // the longest-standing first
	Open     []Gathering  `json:"open"`
	Today    []GroupTable `json:"today"` // the dailies, and then the weekly puzzle
	ThisWeek GroupWeek    `json:"thisWeek"`
	LastWeek GroupWeek    `json:"lastWeek"`
}

// GroupTable is how the members have done at one daily.
type GroupTable struct {
	Daily      DailyRef    `json:"daily"`
	Kind       string      `json:"kind"`
	Size       int         `json:"size"`
	Difficulty string      `json:"difficulty"`
	Played     bool        `json:"played"` // the caller's own attempt is over
	Entries    []GroupTime `json:"entries"`
	NoTime     []Identity  `json:"noTime"` // their attempt is over, and has no ranked time
	NotYet     []Identity  `json:"notYet"`
}

// GroupTime is a place in a GroupTable.
type GroupTime struct {
	Player Identity `json:"player"`
	Ms     int64    `json:"ms"`
	Rank   int      `json:"rank"`
	Replay string   `json:"replay,omitempty"` // once the caller has played
}

// GroupWeek is the points from one week's dailies.
type GroupWeek struct {
	Number  int          `json:"number"` // as the weekly puzzle's
	Entries []GroupScore `json:"entries"`
}

// GroupScore is a place in a GroupWeek.
type GroupScore struct {
	Player Identity `json:"player"`
	Points int      `json:"points"`
	Rank   int      `json:"rank"`
	Days   []int    `json:"days"` // the points of each day, from Monday
}
