package race

import (
	"encoding/json"
	"errors"

	"github.com/gridrace/gridrace/game"
)

// ErrNeedsHint refuses an AskHint that is in order but for its hint. The caller works one out and
// asks again, as with ErrNeedsPuzzle.
var ErrNeedsHint = errors.New("the player needs a hint for their board")

// HintRule is what a hint costs in the current race.
type HintRule string

// The hint rules.
const (
	HintsOff     HintRule = "off"
	HintsFree    HintRule = "free" // for a player who is alone and unranked
	HintsPenalty HintRule = "penalty"
)

// Hint is a game.Hint as the log keeps it, word for word, since later releases may hint otherwise.
type Hint struct {
	N         int             `json:"n"` // the last move before it
	Technique string          `json:"technique"`
	Text      string          `json:"text"`
	Cells     []game.Cell     `json:"cells"`
	Evidence  []game.Cell     `json:"evidence"`
	Move      json.RawMessage `json:"move"`
	Steps     []game.Step     `json:"steps,omitempty"`
	// MovesSince is set in a view, whose N is the last move: how many moves were made after the hint was given.
	MovesSince int `json:"-"`
}

// size is how many bytes the hint takes in the log.
func (h *Hint) size() int {
	data, _ := json.Marshal(h) // it cannot fail: the hint was read from a log, or is about to be written to one
	return len(data)
}

// AskHint gives a player a hint and charges for it. Asking again is free while they are carrying it out.
type AskHint struct {
	Caller
	Hint *game.Hint
	For  int // the number of moves on the board that the hint was made for
}

func (c AskHint) decide(s State, _ int64) ([]event, error) {
	m, err := c.solver(s)
	if err != nil {
		return nil, err
	}
	rule := s.mode().hints(s)
	switch {
	case rule == HintsOff:
		return nil, errHintsOff
	case m.hint.isFreeOn(m.play.Board()):
		return nil, nil
	case m.playBytes >= maxPlayBytes:
		return nil, errTooMuchPlay
	case c.Hint == nil || c.For != m.play.Count():
		return nil, ErrNeedsHint
	}
	move, err := c.Hint.Move.MarshalJSON()
	if err != nil {
		return nil, err
	}
	e := hinted{
		player: c.Player,
		hint:   &Hint{N: c.For, Technique: c.Hint.Technique, Text: c.Hint.Text, Cells: c.Hint.Cells, Evidence: c.Hint.Evidence, Move: move, Steps: c.Hint.Steps},
	}
	if rule == HintsPenalty && !m.hint.isRepeatedBy(e.hint, m.play.Board()) {
		e.penalty = int64(s.settings.HintSeconds) * second
	}
	return []event{e}, nil
}

// hintsFromSettings is the hint rule of a mode that leaves it to the room's settings.
func (s State) hintsFromSettings() HintRule {
	alone := s.count(s.entered) <= 1
	switch {
	case alone && !s.counts():
		return HintsFree
	case s.settings.HintSeconds > 0:
		return HintsPenalty
	}
	return HintsOff
}
