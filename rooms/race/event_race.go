package race

import (
	"encoding/json"
	"errors"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// started begins a race's countdown.
type started struct {
	raceID            string
	puzzle            json.RawMessage
	later             []json.RawMessage
	scripts           map[string]Script // by bot
	startAt, deadline int64
	rules             int // the version that judges this race
	quota             Quota
}

func (e started) stored() storedEvent {
	return storedEvent{Type: "started", Name: e.raceID, Puzzle: e.puzzle, Later: e.later, Scripts: e.scripts, StartAt: e.startAt, Deadline: e.deadline, Rules: e.rules, Quota: e.quota}
}

func (e started) apply(s *State, _ int64) (err error) {
	if s.champion() != "" { // by the last race's rules, so before they are replaced
		s.clearScore()
	}
	if err := s.useRules(e.rules); err != nil {
		return err
	}
	s.phase = Countdown
	s.number++
	s.raceID = e.raceID
	s.startAt = e.startAt
	s.deadline = e.deadline
	s.endAt = 0
	s.quota = e.quota
	s.dropMembers(func(m *member) bool {
		ghostHasRaced := m.ghost() && s.number > 1 // its run fits the first puzzle only
		return m.left || ghostHasRaced
	})
	for i := range s.members {
		m := &s.members[i]
		m.reset(e.scripts[m.id])
	}
	s.later, err = DecodePuzzles(e.later)
	if err != nil {
		return err
	}
	s.puzzle, err = kinds.Decode(e.puzzle)
	return err
}

// revealed ends the countdown and shows the puzzle.
type revealed struct{}

func (revealed) stored() storedEvent { return storedEvent{Type: "revealed"} }

func (revealed) apply(s *State, at int64) error {
	if s.puzzle == nil {
		return errNoPuzzle
	}
	s.phase = Racing
	for i := range s.members {
		m := &s.members[i]
		if s.organises(m) {
			continue
		}
		m.status = Solving
		m.play = game.NewPlay(s.puzzle)
		if s.boardDelay() > 0 {
			m.delayed = &delayedPlay{Play: m.play, heldSince: never}
		}
		if m.left { // during the countdown of a race that counts
			m.end(GaveUp, at)
		}
	}
	return nil
}

// decided says that a rated race's winner can no longer change, though the others may play on.
type decided struct{}

func (decided) stored() storedEvent { return storedEvent{Type: "decided"} }

func (decided) apply(s *State, _ int64) (err error) {
	if s.phase != Racing {
		return errors.New("no race is under way")
	}
	for i := range s.members {
		m := &s.members[i]
		m.won = m.solved() && s.won(m)
	}
	s.interim, err = s.result()
	return err
}

// finished ends a race, and fixes its result.
type finished struct{}

func (finished) stored() storedEvent { return storedEvent{Type: "finished"} }

func (finished) apply(s *State, at int64) (err error) {
	if s.puzzle == nil {
		return errNoPuzzle
	}
	s.phase = Finished
	s.endAt = at
	s.interim = nil
	for i := range s.members {
		m := &s.members[i]
		if m.status != Solving {
			continue
		}
		if !m.ghost() {
			m.end(Unfinished, at)
		} else if err := m.playOut(s.startAt); err != nil {
			return err
		}
	}
	for i := range s.members {
		if m := &s.members[i]; s.won(m) {
			m.won = true
			m.wins++
		}
	}
	s.lastDeadline = s.deadline
	s.lastResult, err = s.result()
	return err
}

// halted finishes a race before its time, even in its countdown.
type halted struct{}

func (halted) stored() storedEvent { return storedEvent{Type: "halted"} }

func (halted) apply(s *State, at int64) error {
	if s.phase == Countdown {
		s.startAt = at
		if err := (revealed{}).apply(s, at); err != nil {
			return err
		}
	}
	return finished{}.apply(s, at)
}

// settled shows the room what a race did to its players' ratings.
type settled struct {
	race    int
	ratings []RatingChange
}

func (e settled) stored() storedEvent {
	return storedEvent{Type: "settled", Count: e.race, Ratings: e.ratings}
}

func (e settled) apply(s *State, _ int64) error {
	s.lastSettled = e.race
	for _, rating := range e.ratings {
		m := s.member(rating.Player)
		if m == nil {
			continue
		}
		m.rating = rating.After
		if e.race == s.number { // otherwise a rematch has begun, and the change is not its own
			m.ratingChange = rating.After - rating.Before
		}
	}
	return nil
}
