package race

import "github.com/gridrace/gridrace/game/reason"

// This file has what a host needs to run races for an audience: sitting out, the commentator's link, and
// ending a race. The first release knows none of it, so it needs rules that allow it.

var (
	errOrganisingNotReady = Refuse("bad_request",
		reason.New("organising_not_ready", "that can be done in a room that is made once every server has been upgraded"))
	errDelayNotReady = Refuse("bad_settings",
		reason.New("delay_not_ready", "boards can be delayed in a room that is made once every server has been upgraded"))
	errStandingIn   = Refuse("not_host", reason.New("standing_in", "you are standing in for the room's owner, and only they can do that"))
	errRacedSprint  = Refuse("not_host", reason.New("raced_sprint", "a host who raced in a sprint cannot end it early"))
	errStillSolving = Refuse("wrong_phase", reason.New("host_still_solving", "you can do that once your own race is over"))
	errNoRacers     = Refuse("wrong_phase", reason.New("no_racers", "nobody is here to race; invite someone, or race yourself"))
)

// organises reports whether a member is a host who does not race. They are a member so that they have a
// session and a name, but they take none of the seats.
func (s State) organises(m *member) bool { return m.id == s.organiser }

// Organise makes the host sit out the races to come, or race in them again.
type Organise struct {
	Caller
	On bool
}

func (c Organise) decide(s State, _ int64) ([]event, error) {
	if err := c.checkOwner(s); err != nil {
		return nil, err
	}
	switch {
	case !s.betweenRaces():
		return nil, wrongPhase[s.phase]
	case c.On == (s.organiser != ""):
		return nil, nil
	case c.On:
		return []event{organised{player: c.Player}}, nil
	case s.full():
		return nil, errFull
	}
	return []event{organised{}}, nil
}

// SetCommentary is KeyCommentary from the host. The node makes the key, which must not be guessable.
type SetCommentary struct {
	Caller
	Key string // empty to revoke the link
}

func (c SetCommentary) decide(s State, now int64) ([]event, error) {
	if err := c.checkOwner(s); err != nil {
		return nil, err
	}
	// The racers began on the terms that they saw, so one of them cannot open the boards to a friend later.
	inRace := !s.betweenRaces() && s.stillToSolve(s.member(c.Player))
	if inRace && c.Key != "" {
		return nil, errStillSolving
	}
	return KeyCommentary{Key: c.Key}.decide(s, now)
}

// End finishes the race at once, for a host who is not solving it.
type End struct{ Caller }

func (c End) decide(s State, _ int64) ([]event, error) {
	if err := c.checkOrganising(s); err != nil {
		return nil, err
	}
	if s.phase != Racing {
		return nil, wrongPhase[s.phase]
	}
	if s.member(c.Player).solving() {
		return nil, errStillSolving
	}
	if s.origin.Mode.Scored() && s.member(c.Player).started() { // they could stop it while they lead
		return nil, errRacedSprint
	}
	return []event{halted{}}, nil
}

// checkOrganising admits the host of a room whose mode and rules let them run it.
func (c Caller) checkOrganising(s State) error {
	if err := c.checkHost(s); err != nil {
		return err
	}
	if err := s.mode().checkConfigure(); err != nil {
		return err
	}
	if !s.rules().allowsOrganising {
		return errOrganisingNotReady
	}
	return nil
}

// checkOwner is checkOrganising for what a stand-in may not do. Any racer can become one by waiting.
func (c Caller) checkOwner(s State) error {
	if err := c.checkOrganising(s); err != nil {
		return err
	}
	if c.Player != s.owner {
		return errStandingIn
	}
	return nil
}
