package race

import (
	"encoding/json"

	"github.com/gridrace/gridrace/game"
)

// These bound a player's share of a race's log, and so of its replay and of each node's memory.
const (
	maxMoves = 10_000 // four for each cell of the largest board
	// maxPlayBytes counts moves and hints as they are stored. One move can name every cell of a board.
	maxPlayBytes = 1 << 20
)

// maxCredit caps what a finish is credited for a slow connection, and so what faking one can gain.
const maxCredit = 250

// Move plays a player's Nth move. A number that is already stored is accepted without effect, so a
// client can safely resend whatever it is unsure of.
type Move struct {
	Caller
	N    int
	Move json.RawMessage
	// RoundTrip is the connection's, as the server measured it. The puzzle reached the player half
	// of it late and their last move arrives half of it late, so a finish is credited with it.
	RoundTrip int64
	// PuzzleIndex is the puzzle of a sequence that the move is meant for, from 0. So a move that was made before
	// the player saw the next puzzle cannot land on it.
	PuzzleIndex int
}

func (c Move) decide(s State, _ int64) ([]event, error) {
	m, err := c.seat(s)
	if err != nil {
		return nil, err
	}
	stored := m.play.Count()
	if c.N >= 1 && c.N <= stored {
		return nil, nil
	}
	if err := s.checkSolving(m); err != nil {
		return nil, err
	}
	if c.N != stored+1 {
		return nil, Refuse("out_of_order", outOfOrder.With(stored+1, c.N))
	}
	if c.PuzzleIndex != m.score {
		return nil, Refuse("bad_move", wrongPuzzle.With(c.PuzzleIndex, m.score))
	}
	if c.N > maxMoves {
		return nil, errTooManyMoves
	}
	move, err := m.play.DecodeMove(c.Move)
	if err != nil {
		return nil, Refuse("bad_move", err)
	}
	if game.IsTool(move) && !s.rules().allowsTools {
		return nil, errToolsNotReady
	}
	canonical, err := move.MarshalJSON() // the client's own bytes could carry anything into the log
	if err != nil {
		return nil, err
	}
	if m.playBytes+len(canonical) > maxPlayBytes {
		return nil, errTooMuchPlay
	}
	played := m.play.Apply(move)
	events := []event{moved{player: c.Player, data: canonical, decoded: move, played: &played}}
	if played.Board().Solved() {
		events = append(events, s.afterSolving(m, min(c.RoundTrip, maxCredit))...)
	}
	return events, nil
}

// GiveUp ends a player's race and keeps their seat.
type GiveUp struct{ Caller }

func (c GiveUp) decide(s State, _ int64) ([]event, error) {
	if _, err := c.solver(s); err != nil {
		return nil, err
	}
	return []event{gaveUp{player: c.Player}}, nil
}
