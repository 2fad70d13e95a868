package race

import (
	"encoding/json"
	"maps"

	"github.com/gridrace/gridrace/game/kinds"
)

// created is the first event of every log.
type created struct {
	host, hostName string // empty in a mode that has no host
	settings       Settings
	origin         Origin
	puzzle         json.RawMessage // the first race's, if the room is made with one
	later          []json.RawMessage
	rules          int // the version that holds in the lobby
}

func (e created) stored() storedEvent {
	return storedEvent{Type: "created", Player: e.host, Name: e.hostName, Settings: &e.settings, Origin: &e.origin, Puzzle: e.puzzle, Later: e.later, Rules: e.rules}
}

func (e created) apply(s *State, at int64) (err error) {
	s.phase = Lobby
	s.host = e.host
	s.owner = e.host
	s.settings = e.settings
	s.origin = e.origin
	if err := s.useRules(e.rules); err != nil {
		return err
	}
	if e.host != "" {
		s.seat(e.host, e.hostName, at)
	}
	for _, invited := range e.origin.Invited {
		s.seat(invited.ID, invited.Name, at)
	}
	s.later, err = DecodePuzzles(e.later)
	if err == nil && e.puzzle != nil {
		s.initialPuzzle, err = kinds.Decode(e.puzzle)
	}
	return err
}

// configured replaces the settings for the next race.
type configured struct{ settings Settings }

func (e configured) stored() storedEvent {
	return storedEvent{Type: "configured", Settings: &e.settings}
}

func (e configured) apply(s *State, _ int64) error {
	if e.settings.BestOf != s.settings.BestOf {
		s.clearScore()
	}
	s.settings = e.settings
	return nil
}

// hosted makes a player the host.
type hosted struct {
	player string
	given  bool // by the last host, as opposed to taken over in their absence
}

func (e hosted) stored() storedEvent {
	stored := storedEvent{Type: "hosted", Player: e.player}
	if e.given {
		stored.Cause = byHost
	}
	return stored
}

func (e hosted) apply(s *State, _ int64) error {
	return s.update(e.player, func(m *member) {
		if s.owner == "" || e.given && s.host == s.owner {
			s.owner = m.id
		}
		s.host = m.id
	})
}

// organised names the host who does not race, or nobody if the host races again.
type organised struct{ player string }

func (e organised) stored() storedEvent { return storedEvent{Type: "organised", Player: e.player} }

func (e organised) apply(s *State, _ int64) error {
	if e.player != "" && s.member(e.player) == nil {
		return errNoPlayer
	}
	s.organiser = e.player
	return nil
}

// commentaryKeyed makes, replaces or revokes the commentator's link.
type commentaryKeyed struct{ key string }

func (e commentaryKeyed) stored() storedEvent {
	return storedEvent{Type: "commentary_keyed", Name: e.key}
}

func (e commentaryKeyed) apply(s *State, _ int64) error {
	s.commentary = e.key
	return nil
}

// dayEnded does nothing but move the room's time past the end of its daily's day.
type dayEnded struct{}

func (dayEnded) stored() storedEvent { return storedEvent{Type: "day_ended"} }

func (dayEnded) apply(*State, int64) error { return nil }

// resumed restarts every wait for an absent player, because an outage kept them away.
type resumed struct{ waitFrom int64 }

func (e resumed) stored() storedEvent { return storedEvent{Type: "resumed", StartAt: e.waitFrom} }

func (e resumed) apply(s *State, _ int64) error {
	for i := range s.members {
		s.members[i].since = e.waitFrom
	}
	s.restartWaits()
	return nil
}

// watched is one node's new count of spectators.
type watched struct {
	node       string
	spectators int
}

func (e watched) stored() storedEvent {
	return storedEvent{Type: "watched", Session: e.node, Count: e.spectators}
}

func (e watched) apply(s *State, _ int64) error {
	audience := map[string]int{}
	maps.Copy(audience, s.audience)
	if e.spectators == 0 {
		delete(audience, e.node)
	} else {
		audience[e.node] = e.spectators
	}
	s.audience = audience
	return nil
}
