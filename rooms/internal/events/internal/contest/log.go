package contest

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Format is the first format whose nodes know events.
const Format = 2

// entry is what one append adds to an event's log.
type entry struct {
	Format  int      `json:"v"`
	Changes []Change `json:"changes"`
}

// Change is one thing that happened in an event, in the form that its log keeps. Exactly one field is set.
type Change struct {
	Created      *created      `json:"created,omitempty"`
	Configured   *configured   `json:"configured,omitempty"`
	Brought      *brought      `json:"brought,omitempty"`
	Planned      *planned      `json:"planned,omitempty"`
	Keyed        *keyed        `json:"keyed,omitempty"`
	Joined       *joined       `json:"joined,omitempty"`
	Withdrew     *withdrew     `json:"withdrew,omitempty"`
	Removed      *removed      `json:"removed,omitempty"`
	Banned       *banned       `json:"banned,omitempty"`
	Renamed      *renamed      `json:"renamed,omitempty"`
	Appointed    *appointed    `json:"appointed,omitempty"`
	RoundStarted *Round        `json:"roundStarted,omitempty"`
	RoundEnding  *roundEnding  `json:"roundEnding,omitempty"`
	RoundVoided  *roundVoided  `json:"roundVoided,omitempty"`
	HeatFinished *heatFinished `json:"heatFinished,omitempty"`
}

var errNotOurs = errors.New("this release could not have made the change")

func (c Change) apply(s *State) error {
	if !s.Exists() && c.Created == nil {
		return errNotOurs
	}
	switch {
	case c.Created != nil:
		c.Created.apply(s)
	case c.Configured != nil:
		c.Configured.apply(s)
	case c.Brought != nil:
		c.Brought.apply(s)
	case c.Planned != nil:
		c.Planned.apply(s)
	case c.Keyed != nil:
		s.commentary = c.Keyed.Key
	case c.Joined != nil:
		c.Joined.apply(s)
	case c.Withdrew != nil:
		return s.updateEntrant(c.Withdrew.Player, func(e *entrant) { e.withdrawn = true })
	case c.Removed != nil:
		return s.updateEntrant(c.Removed.Player, func(e *entrant) { e.removed = c.Removed.Removed })
	case c.Banned != nil:
		return s.updateEntrant(c.Banned.Player, func(e *entrant) { e.banned = c.Banned.Banned })
	case c.Renamed != nil:
		s.renames++
	case c.Appointed != nil:
		c.Appointed.apply(s)
	case c.RoundStarted != nil:
		s.startRound(*c.RoundStarted)
	case c.RoundEnding != nil:
		return s.updateRound(c.RoundEnding.Round, func(r *Round) { r.Ending = true })
	case c.RoundVoided != nil:
		return s.updateRound(c.RoundVoided.Round, func(r *Round) { r.void = c.RoundVoided.Void })
	case c.HeatFinished != nil:
		return s.updateRound(c.HeatFinished.Round, c.HeatFinished.apply)
	default:
		return errNotOurs
	}
	return nil
}

// Apply returns the state after some changes.
func Apply(s State, changes []Change) (State, error) {
	if len(changes) == 0 {
		return s, nil
	}
	next := s.clone()
	for _, c := range changes {
		if err := c.apply(&next); err != nil {
			return s, err
		}
	}
	return next, nil
}

// Encode makes one log entry of changes that are stored together or not at all.
func Encode(changes []Change) ([]byte, error) { return json.Marshal(entry{Format, changes}) }

// Decode is the inverse of Encode.
func Decode(data []byte) ([]Change, error) {
	var e entry
	if err := json.Unmarshal(data, &e); err != nil {
		return nil, err
	}
	if e.Format != Format {
		return nil, fmt.Errorf("the entry has format %d, and this release reads events of format %d", e.Format, Format)
	}
	return e.Changes, nil
}
