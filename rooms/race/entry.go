package race

import (
	"encoding/json"
	"fmt"
)

// entry is what one append adds to a room's log.
type entry struct {
	// Format is the oldest format that can hold the events. A release refuses an entry in a format that
	// it does not know, and so never judges a race by the wrong rules.
	Format int     `json:"v"`
	Events []Event `json:"events"`
}

// Encode makes one log entry of events that are stored together or not at all.
func Encode(list []Event) ([]byte, error) {
	format := firstFormat
	for _, e := range list {
		format = max(format, e.Rules)
	}
	return json.Marshal(entry{Format: format, Events: list})
}

// Fold applies the events of one log entry.
func Fold(s State, data []byte) (State, error) {
	if e, at, ok := s.cutMoveEntry(data); ok {
		next := s.clone()
		err := next.apply(e, at)
		return next, err
	}
	list, err := decode(data)
	if err != nil {
		return s, err
	}
	return Apply(s, list...)
}

func decode(data []byte) ([]Event, error) {
	var e entry
	if err := json.Unmarshal(data, &e); err != nil {
		return nil, err
	}
	if _, known := ruleVersions[e.Format]; !known {
		return nil, fmt.Errorf("the entry has format %d, and this release reads formats up to %d", e.Format, Format)
	}
	return e.Events, nil
}
