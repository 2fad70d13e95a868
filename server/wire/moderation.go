package wire

// Privacy is what the privacy page says of this server in particular.
type Privacy struct {
	Contact    string `json:"contact"`    // plain text; empty if the operator has given none
	ReplayDays int    `json:"replayDays"` // 0 is for ever
}

// OwnModeration is how moderation bears on the caller.
type OwnModeration struct {
	Moderator  bool `json:"moderator"`
	NameLocked bool `json:"nameLocked"`
	Banned     bool `json:"banned"`
}

// Report is a complaint about a player's name or, with a replay, about their result in that race.
type Report struct {
	Player    string `json:"player"`
	Replay    string `json:"replay,omitempty"`
	Complaint string `json:"complaint"`
}

// CaseSubject is what a case is about: a reported name, a reported result, or a suspect run.
type CaseSubject string

// Cases is a page of the moderators' queue, the latest first.
type Cases struct {
	Cases []Case `json:"cases"`
	Total int    `json:"total"`
}

// Case is one thing for a moderator to judge.
type Case struct {
	ID      string      `json:"id"`
	At      int64       `json:"at"`
	Subject CaseSubject `json:"subject"`
	Player  Identity    `json:"player"` // with no name if they have expired
	Banned  bool        `json:"banned,omitempty"`
	// ReportedName is the name as it was reported, which the player may have changed since.
	ReportedName string           `json:"reportedName,omitempty"`
	Complaints   []ComplaintCount `json:"complaints"`
	Replay       string           `json:"replay,omitempty"`
	Race         *PastRace        `json:"race,omitempty"`    // while it is among the player's last 200
	Current      bool             `json:"current,omitempty"` // its puzzle is today's, or this week's
	Evidence     *Evidence        `json:"evidence,omitempty"`
}

// ComplaintCount is how many of a case's reports made one complaint.
type ComplaintCount struct {
	Complaint string `json:"complaint"`
	Count     int    `json:"count"`
}

// Evidence is why a run was flagged.
type Evidence struct {
	TooFast bool  `json:"tooFast,omitempty"` // or else a flawless burst
	EndedMs int64 `json:"endedMs"`
	Moves   int   `json:"moves"`
	BurstMs int64 `json:"burstMs"` // the time that those moves span
	Rhythm  []int `json:"rhythm"`  // the number of moves in each equal part of the run
}

// Verb is a sort of action.
type Verb string

// Order is the body of a moderator's request.
type Order struct {
	Action Verb   `json:"action"`
	Player string `json:"player,omitempty"` // for all but dismiss
	Replay string `json:"replay,omitempty"` // for void and restore
	Name   string `json:"name,omitempty"`   // for rename; default: a made-up one
	Case   string `json:"case,omitempty"`   // for dismiss
}

// ActionLog is a page of what moderators and the operator have done, the latest first.
type ActionLog struct {
	Actions []Action `json:"actions"`
	Total   int      `json:"total"`
}

// Action is an entry of that log. A player who has been deleted has neither id nor name in it.
type Action struct {
	ID       string    `json:"id"`
	At       int64     `json:"at"`
	By       *Identity `json:"by,omitempty"` // absent for the operator
	Action   Verb      `json:"action"`
	Player   Identity  `json:"player"`
	Replay   string    `json:"replay,omitempty"`
	From     string    `json:"from,omitempty"` // a rename's two names
	To       string    `json:"to,omitempty"`
	Undoes   string    `json:"undoes,omitempty"`
	Failed   bool      `json:"failed,omitempty"`
	Undone   bool      `json:"undone,omitempty"`
	Undoable bool      `json:"undoable,omitempty"`
}
