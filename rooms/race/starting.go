package race

import (
	"errors"

	"github.com/gridrace/gridrace/game"
)

// ErrNeedsPuzzle refuses a Start that is in order but for its Setup. The caller makes one from
// State.Needs and asks again, so nothing is generated for a player who may not start.
var ErrNeedsPuzzle = errors.New("the race needs a puzzle for the room's settings")

// Configure replaces the settings for the next race.
type Configure struct {
	Caller
	Settings Settings
}

func (c Configure) decide(s State, _ int64) ([]event, error) {
	if err := c.checkConfigure(s); err != nil {
		return nil, err
	}
	settings, err := c.Settings.complete(s.mode())
	if err != nil || settings == s.settings {
		return nil, err
	}
	if err := settings.checkRules(s.rules()); err != nil {
		return nil, err
	}
	if s.Needs().Puzzle != nil && settings.Kind != s.settings.Kind {
		return nil, Refuse("bad_settings", kindIsFixed.With(s.settings.Kind))
	}
	return []event{configured{settings}}, nil
}

// Needs is what the next race must be set up for.
type Needs struct {
	Settings Settings
	Puzzle   game.Puzzle    // nil if one is to be generated
	Imported bool           // Puzzle is a stranger's
	Bots     map[string]int // the strength of each bot that needs a script
	Players  []string       // the people who have a seat
}

// Needs says what Setup must hold for the next race.
func (s State) Needs() Needs {
	needs := Needs{Settings: s.settings, Bots: map[string]int{}}
	if s.phase == Lobby {
		needs.Puzzle = s.initialPuzzle
		needs.Imported = s.imported()
	}
	for i := range s.members {
		switch m := &s.members[i]; {
		case m.left, m.ghost(), s.organises(m):
		case m.bot != nil:
			needs.Bots[m.id] = m.bot.Strength
		default:
			needs.Players = append(needs.Players, m.id)
		}
	}
	return needs
}

// Setup is all that a race needs from outside the state machine.
type Setup struct {
	For     Settings
	ID      string // of the race and its replay; not guessable
	Puzzle  game.Puzzle
	Later   []game.Puzzle     // follow Puzzle in a sprint
	Scripts map[string]Script // by bot
	Format  int               // as in Create
	Quota   Quota
}

// Quota is where a race between two rated players stands with the day's limit for that pair.
type Quota string

// The quotas. The zero Quota leaves room for more races, or means that no limit applies.
const (
	QuotaLast  Quota = "last"  // this race is rated, and a rematch today will not be
	QuotaSpent Quota = "spent" // this race is not rated
)

// Start begins the countdown. From anyone but the host, a rematch is only a request.
type Start struct {
	Caller       // zero when a node starts the race; see State.StartsItself
	Rematch bool // follow a finished race, instead of leaving the lobby
	Setup   Setup
}

func (c Start) decide(s State, now int64) ([]event, error) {
	if c.Caller == (Caller{}) {
		if !s.StartsItself() {
			return nil, nil // another node was first
		}
		return c.Setup.begin(s, now+countdown)
	}
	m, err := c.seat(s)
	if err != nil {
		return nil, err
	}
	if err := c.checkPhase(s); err != nil {
		return nil, err
	}
	switch {
	case c.Player == s.host && len(s.Needs().Players) == 0: // bots alone would not race: nobody waits for them
		return nil, errNoRacers
	case c.Player == s.host:
		return c.Setup.begin(s, now+countdown)
	case !c.Rematch:
		return nil, errNotHost
	case m.rematch:
		return nil, nil
	}
	return []event{askedRematch{c.Player}}, nil
}

func (c Start) checkPhase(s State) error {
	switch {
	case c.Rematch && s.phase == Finished:
		return s.mode().checkRematch(s)
	case !c.Rematch && s.phase == Lobby:
		return nil
	}
	return wrongPhase[s.phase]
}

// fits reports whether the setup is complete for the room, which may have changed while it was made.
func (setup Setup) fits(s State) bool {
	for bot := range s.Needs().Bots {
		if setup.Scripts[bot] == nil {
			return false
		}
	}
	isSequence := len(setup.Later) > 0
	return setup.Puzzle != nil && setup.For == s.settings && isSequence == s.mode().traits().scored
}

func (setup Setup) begin(s State, startAt int64) ([]event, error) {
	if !setup.fits(s) {
		return nil, ErrNeedsPuzzle
	}
	puzzle, err := setup.Puzzle.MarshalJSON()
	if err != nil {
		return nil, err
	}
	later, err := encodePuzzles(setup.Later)
	if err != nil {
		return nil, err
	}
	deadline := startAt + int64(s.settings.LimitSeconds)*second
	if deadline == s.deadline {
		deadline++ // the due-list tells a room's races apart by their deadlines
	}
	e := started{
		raceID:   setup.ID,
		puzzle:   puzzle,
		later:    later,
		scripts:  setup.Scripts,
		startAt:  startAt,
		deadline: deadline,
		rules:    s.nextRules(setup.Format),
	}
	if ruleVersions[e.rules].limitsPairs {
		e.quota = setup.Quota
	}
	return []event{e}, nil
}
