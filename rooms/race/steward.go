package race

// A steward runs a room from outside, as an event does its heats. Its commands come from a node and have no
// Caller. Each does nothing once it has been done, so any node can repeat what a crash cut short.

// noShowGrace is how long a steward waits for a racer who is away and has made no move.
const noShowGrace = 30 * second

// Begin starts the countdown of a room that was made with its puzzle, so that the reveal is at a given time.
// If that time has passed, the room gets the usual countdown.
type Begin struct {
	RaceID   string
	RevealAt int64
}

func (c Begin) decide(s State, now int64) ([]event, error) {
	if s.phase != Lobby {
		return nil, nil
	}
	if c.RevealAt <= now {
		c.RevealAt = now + countdown
	}
	return Setup{For: s.settings, ID: c.RaceID, Puzzle: s.initialPuzzle, Later: s.later}.begin(s, c.RevealAt)
}

// Halt ends the race at once. Whoever is still solving is left unfinished.
type Halt struct{}

func (Halt) decide(s State, _ int64) ([]event, error) {
	if s.betweenRaces() {
		return nil, nil
	}
	return []event{halted{}}, nil
}

// Relabel changes the name on a player's seat.
type Relabel struct{ Player, Name string }

func (c Relabel) decide(s State, _ int64) ([]event, error) {
	if m := s.member(c.Player); m == nil || m.name == c.Name {
		return nil, nil
	}
	return []event{renamed{player: c.Player, name: c.Name}}, nil
}

// Eject takes a player's seat away for good.
type Eject struct{ Player string }

func (c Eject) decide(s State, _ int64) ([]event, error) {
	m := s.member(c.Player)
	if m == nil || m.leftBy == byHost {
		return nil, nil
	}
	return m.giveUpBefore(removed{m.id}), nil
}

// KeyCommentary sets the key of the commentator's link. The empty key revokes the link.
type KeyCommentary struct{ Key string }

func (c KeyCommentary) decide(s State, _ int64) ([]event, error) {
	if s.commentary == c.Key {
		return nil, nil
	}
	return []event{commentaryKeyed{key: c.Key}}, nil
}

// HasCommentary reports whether a key, which may be empty, is the one that the room has.
func (s State) HasCommentary(key string) bool { return s.commentary == key }

// WaitedOut reports whether a race has nobody left who is worth waiting for: all who are still solving are
// away, and have been for long enough.
func (s State) WaitedOut(now int64) bool {
	worthWaitingFor := func(m *member) bool {
		grace := int64(racerGrace)
		if m.play.Count() == 0 {
			grace = noShowGrace
		}
		return m.solving() && (!m.away() || now < max(m.since, s.startAt)+grace)
	}
	return s.revealed() && s.count(worthWaitingFor) == 0
}

// seatName is the name that a player who connects or renames themselves gets on their seat.
func (s State) seatName(player, own string) string {
	if !s.mode().traits().stewarded {
		return own
	}
	if m := s.member(player); m != nil {
		return m.name
	}
	return s.invitation(player).Name
}
