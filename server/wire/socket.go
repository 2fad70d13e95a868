package wire

import (
	"encoding/json"

	"github.com/gridrace/gridrace/game/reason"
)

// Command is any message from a client. Type says which of the other fields count.
type Command struct {
	Type     string          `json:"type"`
	N        int             `json:"n,omitempty"`        // move
	Move     json.RawMessage `json:"move,omitempty"`     // move
	Race     int             `json:"race,omitempty"`     // move, hint, giveup, rematch, end: refused if another race is current
	Name     string          `json:"name,omitempty"`     // rename
	Settings *Settings       `json:"settings,omitempty"` // configure
	Strength int             `json:"strength,omitempty"` // bot
	Player   string          `json:"player,omitempty"`   // remove, host
	Reaction string          `json:"reaction,omitempty"` // react
	On       bool            `json:"on,omitempty"`       // organise, commentary

	PuzzleIndex int `json:"puzzleIndex,omitempty"` // move, in a sprint
}

// Mode is what a room is for: private, match, daily, heat, sprint or sprint_heat.
type Mode string

// Phase is where a room's current race stands: lobby, countdown, racing or finished.
type Phase string

// Status is where one player stands: ready, solving, solved, gave_up or unfinished.
type Status string

// Role is what a viewer is to a room: player, waiting, queued, watcher or organiser.
type Role string

// Sight is how a viewer sees the racers' boards: live, delayed or hidden.
type Sight string

// KeyStatus is what a room makes of the key in a commentator's link: accepted or refused.
type KeyStatus string

// HintRule is what a hint costs in this race: off, free or penalty.
type HintRule string

// Quota is where a match stands with its pair's rated races for the day: last or spent.
type Quota string

// Shape is a board's size.
type Shape struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// State is the whole room as one viewer may see it.
type State struct {
	Type           string          `json:"type"`
	Code           string          `json:"code"`
	Mode           Mode            `json:"mode"`
	Daily          *DailyRef       `json:"daily,omitempty"`          // if the puzzle is a daily
	Event          *EventRef       `json:"event,omitempty"`          // if the room is a heat
	Counts         bool            `json:"counts"`                   // the race is rated, or a ranked attempt
	Quota          Quota           `json:"quota,omitempty"`          // last: a rematch today is unrated; spent: so is this race
	ForfeitAfterMs int64           `json:"forfeitAfterMs,omitempty"` // being away this long loses the race
	Decided        bool            `json:"decided,omitempty"`        // the winner is known, and the other plays on
	Race           int             `json:"race"`                     // 0 in the lobby, then 1, 2, …
	Phase          Phase           `json:"phase"`
	Settings       Settings        `json:"settings"`
	Host           string          `json:"host"`
	Owner          string          `json:"owner,omitempty"` // is host again whenever they are here
	StartsInMs     int64           `json:"startsInMs"`      // during the countdown
	ElapsedMs      int64           `json:"elapsedMs"`       // since the reveal; stops at the finish
	Puzzle         json.RawMessage `json:"puzzle,omitempty"`
	Imported       *Shape          `json:"imported,omitempty"` // if this race's puzzle is imported
	Link           string          `json:"link,omitempty"`     // the puzzle on puzz.link, once finished
	Hints          HintRule        `json:"hints"`
	Tools          bool            `json:"tools,omitempty"`    // this race takes trials and edge marks
	Replay         string          `json:"replay,omitempty"`   // once finished
	Champion       string          `json:"champion,omitempty"` // who has won the series
	Audience       int             `json:"audience"`
	Boards         Sight           `json:"boards,omitempty"`      // as this viewer sees them now; hidden before the reveal
	Organising     bool            `json:"organising,omitempty"`  // the room takes a delay, organise, commentary and end
	Organiser      *HostOnly       `json:"organiser,omitempty"`   // the host, if they do not race
	Commentated    bool            `json:"commentated,omitempty"` // there is a commentator's link
	Players        []Player        `json:"players"`
	Waiting        []Player        `json:"waiting"` // seated for the next race
	You            You             `json:"you"`
	Build          string          `json:"build,omitempty"` // names the client that this node serves
	Node           string          `json:"node,omitempty"`  // a spectator who reconnects passes it as "from"
}

// HostOnly is a host who has no seat.
type HostOnly struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"`
	Away bool   `json:"away"`
}

// Player is one seat.
type Player struct {
	ID          string          `json:"id"`
	Name        string          `json:"name"`
	Colour      int             `json:"colour,omitempty"` // from 0, the lowest that was free; in a heat, the event's
	Status      Status          `json:"status"`
	Progress    float64         `json:"progress"` // 0 to 1
	Place       int             `json:"place"`    // 0 until solved
	Ms          int64           `json:"ms"`       // the solving time and PenaltyMs; 0 until solved
	Hints       int             `json:"hints"`
	PenaltyMs   int64           `json:"penaltyMs"`
	Bot         bool            `json:"bot"`                   // a scripted seat, or a declared bot, whose id begins with "program-"
	Ghost       bool            `json:"ghost"`                 // a bot that plays a person's past run
	TooFast     bool            `json:"tooFast"`               // so the time counts for nothing
	Won         bool            `json:"won"`                   // once finished or decided
	Wins        int             `json:"wins"`                  // in this room or series
	Rating      int             `json:"rating"`                // in a match
	Change      int             `json:"change"`                // of the rating, once the race is settled
	Away        bool            `json:"away"`                  // not connected
	Left        bool            `json:"left"`                  // gone, but part of this race's result
	Rematch     bool            `json:"rematch"`               // has asked for one
	TimedOut    bool            `json:"timedOut,omitempty"`    // left by being away, and may come back
	Removed     bool            `json:"removed,omitempty"`     // left because the host removed them
	Forfeited   bool            `json:"forfeited,omitempty"`   // gave up by being away too long
	ForfeitInMs int64           `json:"forfeitInMs,omitempty"` // while they are away and a rival waits
	Settled     bool            `json:"settled,omitempty"`     // Change is known, even if it is 0
	Board       json.RawMessage `json:"board,omitempty"`
	Tally       *Tally          `json:"tally,omitempty"`  // in a sprint, from the reveal
	Puzzle      json.RawMessage `json:"puzzle,omitempty"` // in a sprint, with Board
}

// You is the viewer's own part in the room.
type You struct {
	ID    string            `json:"id"` // empty for a watcher without a token
	Role  Role              `json:"role"`
	N     int               `json:"n"` // the last move stored
	Board json.RawMessage   `json:"board,omitempty"`
	Moves []json.RawMessage `json:"moves,omitempty"` // moves 1 to N, in a socket's first state only
	Hint  *Hint             `json:"hint,omitempty"`  // the last hint, until it is done
	// Commentary is the key of the commentator's link. Only the host has it, and not while they are solving.
	Commentary string `json:"commentary,omitempty"`
	// Key is set if the socket came with such a key. A wrong one and a revoked one are both refused.
	Key KeyStatus `json:"key,omitempty"`
	// In a sprint, once the viewer has solved State.Puzzle: the puzzle that they are on, how many came before
	// it, and how many of the N moves were made on those.
	Puzzle      json.RawMessage `json:"puzzle,omitempty"`
	PuzzleIndex int             `json:"puzzleIndex,omitempty"`
	MovesBefore int             `json:"movesBefore,omitempty"`
}

// Ack says that a move is stored, and how the player's board now stands.
type Ack struct {
	Type       string      `json:"type"`
	N          int         `json:"n"`
	Solved     bool        `json:"solved"`
	Violations []Violation `json:"violations"`
	// Next is the puzzle that follows in a sprint, if this move solved one.
	Next json.RawMessage `json:"next,omitempty"`
}

// Violation is a broken rule and its cells, each a row and a column.
type Violation struct {
	Rule  string   `json:"rule"`
	Cells [][2]int `json:"cells"`
}

// Hint is the next step from the player's board as it stood after move N.
type Hint struct {
	Type       string          `json:"type"`
	N          int             `json:"n"`
	Technique  string          `json:"technique"` // "mistake" if something on the board is wrong
	Text       string          `json:"text"`
	Cells      [][2]int        `json:"cells"`                // what the step decides
	Evidence   [][2]int        `json:"evidence"`             // what it rests on
	Move       json.RawMessage `json:"move"`                 // makes the step, if the player sends it
	Steps      []Step          `json:"steps,omitempty"`      // the whole proof; a hint that the first release stored has none
	MovesSince int             `json:"movesSince,omitempty"` // how many of the N moves came after the hint was given
}

// Step is one inference of a hint. It relies only on the board and on the steps before it.
type Step struct {
	Technique string         `json:"technique"`
	Cells     [][2]int       `json:"cells"`    // what it decides
	Evidence  [][2]int       `json:"evidence"` // what it rests on
	Args      map[string]any `json:"args"`     // the other facts of its sentence, by technique
	Text      string         `json:"text"`     // that sentence, in English
}

// Progress lists the players whose boards have changed.
type Progress struct {
	Type    string `json:"type"`
	Players []Lane `json:"players"`
}

// Lane is one player's progress.
type Lane struct {
	ID       string          `json:"id"`
	Progress float64         `json:"progress"`
	Board    json.RawMessage `json:"board,omitempty"`
	Tally    *Tally          `json:"tally,omitempty"`  // as in Player
	Puzzle   json.RawMessage `json:"puzzle,omitempty"` // as in Player
}

// Reaction is a player's preset remark.
type Reaction struct {
	Type     string `json:"type"`
	Player   string `json:"player"`
	Reaction string `json:"reaction"`
}

// Audience is a new count of spectators.
type Audience struct {
	Type  string `json:"type"`
	Count int    `json:"count"`
}

// Refusal says why a command changed nothing. Its type is "error".
type Refusal struct {
	Type    string      `json:"type"`
	Code    string      `json:"code"`
	Message string      `json:"message"`
	Reason  string      `json:"reason"` // as in Error
	Args    reason.Args `json:"args"`
	N       int         `json:"n,omitempty"` // the refused move's number
}

// Pong answers a ping command.
type Pong struct {
	Type string `json:"type"`
}

// Close codes from 4000 up ask a client not to reconnect by itself. After any other, it should.
const (
	CloseLeft      = 4000 // the player left the room
	CloseTakenOver = 4001 // another connection of the same player took the seat
	CloseRemoved   = 4002 // by the host
	CloseSignedOut = 4003 // the device was signed out
	CloseRoomGone  = 4004 // the room has expired, or cannot be read
)
