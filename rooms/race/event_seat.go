package race

import "slices"

// connected gives a session a player's seat, and seats a newcomer.
type connected struct{ player, name, session string }

func (e connected) stored() storedEvent {
	return storedEvent{Type: "connected", Player: e.player, Name: e.name, Session: e.session}
}

func (e connected) apply(s *State, at int64) error {
	s.seat(e.player, e.name, at).session = e.session
	return nil
}

// botSeated seats a bot or a ghost.
type botSeated struct {
	player, name string
	bot          *Bot
}

func (e botSeated) stored() storedEvent {
	return storedEvent{Type: "bot_seated", Player: e.player, Name: e.name, Bot: e.bot}
}

func (e botSeated) apply(s *State, at int64) error {
	s.seat(e.player, e.name, at).bot = e.bot
	s.bots++
	return nil
}

// seat returns a player's seat, which it makes or gives back if need be.
func (s *State) seat(id, name string, at int64) *member {
	if s.member(id) == nil {
		newcomer := member{occupant: occupant{id: id, colour: s.colourFor(id), wins: s.reclaimWins(id)}, status: Ready}
		if invited := s.invitation(id); invited != nil {
			newcomer.rating = invited.Rating
		}
		s.members = append(s.members, newcomer)
	}
	m := s.member(id)
	m.name = name
	m.since = at
	m.waitedFor = 0
	m.left = false
	m.leftBy = ""
	return m
}

// colourFor gives a newcomer the lowest colour that nobody in the room has, unless they bring their own.
func (s State) colourFor(player string) (colour int) {
	if own, ok := s.origin.Colours[player]; ok {
		return own
	}
	for slices.ContainsFunc(s.members, func(m member) bool { return m.colour == colour }) {
		colour++
	}
	return colour
}

// disconnected marks a player as away. They keep their seat.
type disconnected struct {
	player string
	cause  cause
}

func (e disconnected) stored() storedEvent {
	return storedEvent{Type: "disconnected", Player: e.player, Cause: e.cause}
}

func (e disconnected) apply(s *State, at int64) error {
	if e.cause == byOutage {
		s.restartWaits()
	}
	return s.update(e.player, func(m *member) {
		m.session = ""
		m.since = at
	})
}

// renamed changes the name on a seat.
type renamed struct{ player, name string }

func (e renamed) stored() storedEvent {
	return storedEvent{Type: "renamed", Player: e.player, Name: e.name}
}

func (e renamed) apply(s *State, _ int64) error {
	return s.update(e.player, func(m *member) { m.name = e.name })
}

// left frees a seat. A racer stays among the members, as part of the race's result.
type left struct {
	player string
	cause  cause
}

func (e left) stored() storedEvent {
	return storedEvent{Type: "left", Player: e.player, Cause: e.cause}
}

func (e left) apply(s *State, at int64) error {
	m := s.member(e.player)
	if m == nil {
		return errNoPlayer
	}
	m.left = true
	m.leftBy = e.cause
	m.session = ""
	m.since = at
	m.rematch = false
	if s.host == e.player {
		s.host = ""
	}
	if s.organiser == e.player {
		s.organiser = ""
	}
	if s.owner == e.player && e.cause != byAbsence {
		s.owner = s.heir()
	}
	// Once a race that counts is counting down, it is too late to back out of it.
	committed := s.phase == Countdown && s.counts()
	if !committed {
		s.dropMembers(func(m *member) bool { return m.left && !m.started() })
	}
	return nil
}

// heir is who gets a room that its owner has left: its host, if the owner was not. Otherwise it is the person
// who has been in the room longest, whether or not they are connected just now.
func (s State) heir() string {
	if s.host != "" {
		return s.host
	}
	for i := range s.members {
		if m := &s.members[i]; m.bot == nil && !m.program() && !m.left {
			return m.id
		}
	}
	return ""
}

// maxBarred is how many removed players a room remembers.
const maxBarred = 1000

// removed frees a seat, and bars its player from sitting again.
type removed struct{ player string }

func (e removed) stored() storedEvent { return storedEvent{Type: "removed", Player: e.player} }

func (e removed) apply(s *State, at int64) error {
	if m := s.member(e.player); m != nil && m.bot == nil {
		kept := s.barred[max(0, len(s.barred)-maxBarred+1):]
		s.barred = append(slices.Clip(kept), e.player)
	}
	return left{player: e.player, cause: byHost}.apply(s, at)
}

// reacted is a player's preset remark.
type reacted struct{ player, reaction string }

func (e reacted) stored() storedEvent {
	return storedEvent{Type: "reacted", Player: e.player, Name: e.reaction}
}

func (e reacted) apply(s *State, at int64) error {
	s.reactions++
	return s.update(e.player, func(m *member) { m.reaction = Reaction{Player: m.id, Name: e.reaction, At: at} })
}

// askedRematch is a player's request for another race.
type askedRematch struct{ player string }

func (e askedRematch) stored() storedEvent {
	return storedEvent{Type: "asked_rematch", Player: e.player}
}

func (e askedRematch) apply(s *State, _ int64) error {
	return s.update(e.player, func(m *member) { m.rematch = true })
}
