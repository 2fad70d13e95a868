package race

import (
	"encoding/json"
	"fmt"
)

// event is one thing that happened in a room. Each has its own type, in the event_*.go files.
type event interface {
	// apply changes a state that the caller has copied. It fails only if Decide did not make the event.
	apply(s *State, at int64) error
	// stored returns the event as a log keeps it, without its time. storedEvent.event is the inverse.
	stored() storedEvent
}

// Event is one thing that happened in a room, in the form that a log keeps. Decide makes events,
// and Encode stores them.
type Event struct{ storedEvent }

type eventType string

// storedEvent is the stored form of every event, which sets only the fields that its type needs. Stored
// logs and released programs rely on these names, so only this file and the stored methods use them.
type storedEvent struct {
	Type     eventType         `json:"type"`
	At       int64             `json:"at"`
	Player   string            `json:"player,omitempty"`
	Name     string            `json:"name,omitempty"`
	Session  string            `json:"session,omitempty"`
	Settings *Settings         `json:"settings,omitempty"`
	Puzzle   json.RawMessage   `json:"puzzle,omitempty"`
	StartAt  int64             `json:"startAt,omitempty"`
	Deadline int64             `json:"deadline,omitempty"`
	Move     json.RawMessage   `json:"move,omitempty"`
	Hint     *Hint             `json:"hint,omitempty"`
	Penalty  int64             `json:"penalty,omitempty"`
	Credit   int64             `json:"credit,omitempty"`
	Origin   *Origin           `json:"origin,omitempty"`
	Bot      *Bot              `json:"bot,omitempty"`
	Scripts  map[string]Script `json:"scripts,omitempty"`
	Ratings  []RatingChange    `json:"ratings,omitempty"`
	Count    int               `json:"count,omitempty"`
	Rules    int               `json:"rules,omitempty"`
	// The first release ignores these two.
	Cause cause `json:"cause,omitempty"`
	Quota Quota `json:"quota,omitempty"`
	// Only logs under later rules have this.
	Later []json.RawMessage `json:"later,omitempty"`
}

func storedAt(e event, at int64) Event {
	stored := e.stored()
	stored.At = at
	return Event{stored}
}

// event returns the typed event that the stored form stands for.
func (r storedEvent) event() (event, error) {
	switch r.Type {
	case "created":
		if r.Settings == nil || r.Origin == nil {
			return nil, errIncomplete
		}
		return created{host: r.Player, hostName: r.Name, settings: *r.Settings, origin: *r.Origin, puzzle: r.Puzzle, later: r.Later, rules: r.Rules}, nil
	case "configured":
		if r.Settings == nil {
			return nil, errIncomplete
		}
		return configured{settings: *r.Settings}, nil
	case "hosted":
		return hosted{player: r.Player, given: r.Cause == byHost}, nil
	case "organised":
		return organised{player: r.Player}, nil
	case "commentary_keyed":
		return commentaryKeyed{key: r.Name}, nil
	case "resumed":
		return resumed{waitFrom: r.StartAt}, nil
	case "watched":
		return watched{node: r.Session, spectators: r.Count}, nil
	case "connected":
		return connected{player: r.Player, name: r.Name, session: r.Session}, nil
	case "bot_seated":
		return botSeated{player: r.Player, name: r.Name, bot: r.Bot}, nil
	case "disconnected":
		return disconnected{player: r.Player, cause: r.Cause}, nil
	case "renamed":
		return renamed{player: r.Player, name: r.Name}, nil
	case "left":
		return left{player: r.Player, cause: r.Cause}, nil
	case "removed":
		return removed{player: r.Player}, nil
	case "reacted":
		return reacted{player: r.Player, reaction: r.Name}, nil
	case "asked_rematch":
		return askedRematch{player: r.Player}, nil
	case "started":
		return started{raceID: r.Name, puzzle: r.Puzzle, later: r.Later, scripts: r.Scripts, startAt: r.StartAt, deadline: r.Deadline, rules: r.Rules, quota: r.Quota}, nil
	case "revealed":
		return revealed{}, nil
	case "decided":
		return decided{}, nil
	case "day_ended":
		return dayEnded{}, nil
	case "finished":
		return finished{}, nil
	case "halted":
		return halted{}, nil
	case "settled":
		return settled{race: r.Count, ratings: r.Ratings}, nil
	case "moved":
		return moved{player: r.Player, data: r.Move}, nil
	case "hinted":
		return hinted{player: r.Player, hint: r.Hint, penalty: r.Penalty}, nil
	case "solved":
		return solved{player: r.Player, credit: r.Credit}, nil
	case "scored":
		return scored{player: r.Player}, nil
	case "gave_up":
		return gaveUp{player: r.Player, cause: r.Cause}, nil
	}
	return nil, fmt.Errorf("unknown type %q", r.Type)
}
