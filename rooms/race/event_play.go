package race

import (
	"encoding/json"
	"errors"

	"github.com/gridrace/gridrace/game"
)

// moved is a racer's next move.
type moved struct {
	player  string
	data    json.RawMessage
	decoded game.Move  // data, if the caller has already read it
	played  *game.Play // the player's play after the move, if the caller has already made it
}

func (e moved) stored() storedEvent {
	return storedEvent{Type: "moved", Player: e.player, Move: e.data}
}

func (e moved) apply(s *State, at int64) (err error) {
	m := s.member(e.player)
	if m == nil {
		return errNoPlayer
	}
	if !m.started() {
		return errors.New("the player is not in the race")
	}
	move := e.decoded
	if move == nil {
		move, err = m.play.DecodeMove(e.data)
		if err != nil {
			return err
		}
	}
	m.moveTimes = m.moveTimes.add(at)
	m.delayed = m.delayed.holdBack(at)
	m.playBytes += len(e.data)
	if e.played != nil {
		m.advance(move, *e.played)
	} else {
		m.applyMove(move)
	}
	return nil
}

// hinted gives a racer a hint, and charges for it.
type hinted struct {
	player  string
	hint    *Hint
	penalty int64
}

func (e hinted) stored() storedEvent {
	return storedEvent{Type: "hinted", Player: e.player, Hint: e.hint, Penalty: e.penalty}
}

func (e hinted) apply(s *State, at int64) error {
	return s.update(e.player, func(m *member) {
		m.hint = s.openHint(m, e.hint)
		m.hints++
		m.playBytes += e.hint.size()
		m.hintTimes = m.hintTimes.add(at)
		m.penalty += e.penalty
	})
}

// solved follows the move that completes a board.
type solved struct {
	player string
	credit int64 // for the connection's round trip
}

func (e solved) stored() storedEvent {
	return storedEvent{Type: "solved", Player: e.player, Credit: e.credit}
}

func (e solved) apply(s *State, at int64) error {
	return s.update(e.player, func(m *member) {
		m.end(Solved, at)
		m.credit += e.credit
	})
}

// gaveUp ends a player's race unsolved.
type gaveUp struct {
	player string
	cause  cause
}

func (e gaveUp) stored() storedEvent {
	return storedEvent{Type: "gave_up", Player: e.player, Cause: e.cause}
}

func (e gaveUp) apply(s *State, at int64) error {
	return s.update(e.player, func(m *member) {
		m.end(GaveUp, at)
		m.forfeited = e.cause == byAbsence
	})
}
