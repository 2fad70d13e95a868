package race

import (
	"errors"
	"fmt"
	"slices"
)

// Why an event cannot be applied.
var (
	errIncomplete = errors.New("a field is missing")
	errNoPuzzle   = errors.New("the room has no puzzle")
	errNoPlayer   = errors.New("no such player")
)

// Apply returns the state after the events. Whatever it works out, such as who won, follows the
// version of the rules that the log names, so a stored log keeps its meaning in later releases.
// It fails only on events that Decide did not make.
func Apply(s State, list ...Event) (State, error) {
	next := s.clone()
	for _, stored := range list {
		e, err := stored.event()
		if err == nil {
			err = next.apply(e, stored.At)
		}
		if err != nil {
			return s, fmt.Errorf("event %q: %w", stored.Type, err)
		}
	}
	return next, nil
}

// clone returns a copy that events may change. They change members in place, and replace every
// other slice or map.
func (s State) clone() State {
	s.members = slices.Clone(s.members)
	return s
}

func (s *State) apply(e event, at int64) error {
	s.countWaiting(at)
	if err := e.apply(s, at); err != nil {
		return err
	}
	s.at = max(s.at, at)
	if s.reschedules(e) {
		s.dueAt = 0
	}
	switch e.(type) {
	case moved, scored, reacted, watched:
		// Viewers get these in small messages of their own, and need no new snapshot.
	default:
		s.revision++
	}
	return nil
}

// reschedules reports whether an event can change what is scheduled. A person's move cannot: if it
// solves the puzzle, another event says so.
func (s *State) reschedules(e event) bool {
	move, isMove := e.(moved)
	return !isMove || s.member(move.player).bot != nil
}

// update changes one member.
func (s *State) update(player string, change func(*member)) error {
	m := s.member(player)
	if m == nil {
		return errNoPlayer
	}
	change(m)
	return nil
}
