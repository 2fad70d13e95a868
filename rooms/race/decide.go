package race

// Command is something that a player or a node asks of a room.
type Command interface {
	// decide returns the command's events, or refuses it.
	decide(s State, now int64) ([]event, error)
}

// Decide returns the events that follow from a command at a time, and the state after them.
// Whatever has fallen due happens first, so a refused command can come with events too.
func Decide(s State, c Command, now int64) (State, []Event, error) {
	now = max(now, s.at) // nodes' clocks differ a little, and a log's times must never run back
	s, due := s.elapse(now, nil)
	caused, err := c.decide(s, now)
	if err != nil || len(caused) == 0 {
		return s, due, err
	}
	next := s.clone()
	all := due
	for _, e := range caused {
		if err := next.apply(e, now); err != nil {
			return s, due, err
		}
		all = append(all, storedAt(e, now))
	}
	next, all = next.elapse(now, all) // such as the finish that follows the last solve
	return next, all, nil
}

// Caller is a player, and the connection through which they act.
type Caller struct {
	Player  string
	Session string
	Race    int // if not 0, the race that the command is meant for
}

// seat finds the caller's seat. A connection that has lost its seat to another can do nothing.
func (c Caller) seat(s State) (*member, error) {
	m := s.member(c.Player)
	switch {
	case m == nil || m.session == "" || m.session != c.Session:
		return nil, errNotSeated
	case c.Race != 0 && c.Race != s.number:
		return nil, Refuse("wrong_race", otherRace.With(c.Race, s.number))
	}
	return m, nil
}

// solver finds the seat of a caller who is still solving.
func (c Caller) solver(s State) (*member, error) {
	m, err := c.seat(s)
	if err != nil {
		return nil, err
	}
	return m, s.checkSolving(m)
}

func (s State) checkSolving(m *member) error {
	switch {
	case s.phase != Racing:
		return wrongPhase[s.phase]
	case !m.started():
		return errCameLate
	case !m.solving():
		return errRaceOver
	}
	return nil
}

func (c Caller) checkHost(s State) error {
	if _, err := c.seat(s); err != nil {
		return err
	}
	if c.Player != s.host {
		return errNotHost
	}
	return nil
}

// checkConfigure lets the host change the room between races, if its mode allows that.
func (c Caller) checkConfigure(s State) error {
	if err := c.checkHost(s); err != nil {
		return err
	}
	if err := s.mode().checkConfigure(); err != nil {
		return err
	}
	if !s.betweenRaces() {
		return wrongPhase[s.phase]
	}
	return nil
}
