// Package wire holds every JSON shape that crosses the network, over HTTP or a WebSocket.
// docs/protocol.md describes their use. The OpenAPI description, the sockets' JSON Schema and the client's
// web/src/wire.ts are generated from them, and the first two hold their comments.
package wire

import (
	"encoding/json"

	"github.com/gridrace/gridrace/game/reason"
)

// Error is the body of every failed HTTP request.
type Error struct {
	Code    string      `json:"code"`    // stable, for programs
	Message string      `json:"message"` // for people, in English
	Reason  string      `json:"reason"`  // stable, and finer than Code
	Args    reason.Args `json:"args"`    // what a client needs to word the reason
}

// Empty is the reply to a request that only changes something.
type Empty struct{}

// Health is the reply of a node that is well.
type Health struct {
	Status string `json:"status"` // "ok"
}

// Name is the body of a request that names a player.
type Name struct {
	Name string `json:"name"`
}

// NewPlayer is the body of a request for a player.
type NewPlayer struct {
	Name string `json:"name,omitempty"` // default: one is made up
	Bot  bool   `json:"bot,omitempty"`  // declares for good that a program plays as them
}

// SessionRequest is the optional body of a request that asks who the caller is.
type SessionRequest struct {
	Bot bool `json:"bot,omitempty"` // a new player is declared a bot, and a caller who is not one is refused
}

// Identity is who a player is.
type Identity struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"` // they have declared that they are one
}

// Session tells callers who they are.
type Session struct {
	Token  string   `json:"token,omitempty"` // only from POST /api/players and POST /api/session/recover
	Player Identity `json:"player"`
}

// Kind is a puzzle kind and the sizes it is generated in.
type Kind struct {
	Name          string `json:"name"`
	Title         string `json:"title"`
	MinSize       int    `json:"minSize"`
	MaxSize       int    `json:"maxSize"`
	DefaultSize   int    `json:"defaultSize"`
	RatedSize     int    `json:"ratedSize,omitempty"`     // of its quick matches
	MinExpertSize int    `json:"minExpertSize,omitempty"` // smaller sizes have no expert puzzles
}

// Kinds lists what the server plays.
type Kinds struct {
	Kinds []Kind `json:"kinds"`
}

// Settings says what a room's next race will be. In a request, only the kind is required.
type Settings struct {
	Kind         string `json:"kind"`
	Size         int    `json:"size"`
	Difficulty   string `json:"difficulty"`
	LimitSeconds int    `json:"limitSeconds"`
	HideBoards   bool   `json:"hideBoards"`        // from spectators, until the race is over
	HintSeconds  int    `json:"hintSeconds"`       // what a hint costs; 0 turns hints off
	BestOf       int    `json:"bestOf"`            // 3, 5, or 0 for a running score
	Listed       bool   `json:"listed"`            // among the public races
	Untimed      bool   `json:"untimed,omitempty"` // no clock is shown, and the limit is 23 hours
	// BoardDelaySeconds shows spectators the boards that much later.
	BoardDelaySeconds int `json:"boardDelaySeconds,omitempty"`
	// Sprint makes a room for sprints, or a round that is one. It overrides the size, difficulty, limit and hints.
	Sprint bool `json:"sprint,omitempty"`
}

// NewRoom is the body of a request for a room.
type NewRoom struct {
	Settings
	// Puzzle, if given, is the first race's: a record, or a string that holds a link, a game ID or
	// a record. It decides the kind and size.
	Puzzle json.RawMessage `json:"puzzle,omitempty"`
	// Organise makes the caller a host who does not race.
	Organise bool `json:"organise,omitempty"`
}

// Room is what anyone who has a room's code may know without joining.
type Room struct {
	Code     string   `json:"code"`
	Phase    Phase    `json:"phase"`
	Settings Settings `json:"settings"`
	Seated   int      `json:"seated"`
	Seats    int      `json:"seats"`
}

// Code is the reply that names a room.
type Code struct {
	Code string `json:"code"`
}

// MatchRequest asks for a rival.
type MatchRequest struct {
	Kind string `json:"kind"`
}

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
