package race

import "github.com/gridrace/gridrace/game"

// Create makes the room, with its host or the invited seated but not yet connected.
type Create struct {
	Player, Name string // the host, if the mode has one
	Organise     bool   // the host does not race
	Settings     Settings
	Origin       Origin
	// Puzzle, if set, is the first race's, and must have one solution. It decides the kind, and
	// rematches are generated at the nearest size.
	Puzzle    game.Puzzle
	Later     []game.Puzzle // follow Puzzle in a sprint
	Ghost     *Bot          // races on Puzzle
	GhostName string
	// Format is the newest format that every node reads, up to this release's own. It picks the rules.
	// Default: the first.
	Format int
}

func (c Create) decide(s State, _ int64) (_ []event, err error) {
	if s.Exists() {
		return nil, errExists
	}
	c.Origin.Mode = modeFor(c.Origin.Mode, c.Settings)
	e := created{host: c.Player, hostName: c.Name, origin: c.Origin, rules: s.nextRules(c.Format)}
	mode := ruleVersions[e.rules].modes[c.Origin.Mode]
	if mode == nil {
		return nil, errModeNotReady
	}
	if c.Puzzle != nil {
		if mode.traits().scored && len(c.Later) == 0 {
			return nil, errBringsNoPuzzle
		}
		if c.Ghost != nil && !ruleVersions[e.rules].allowsTools && c.Ghost.Script.usesTools(c.Puzzle) {
			return nil, errGhostNotReady
		}
		info := c.Puzzle.Kind().Info()
		width, height := c.Puzzle.Size()
		c.Settings.Kind = info.Name
		c.Settings.Size = min(max(width, height, info.MinSize), info.MaxSize)
		e.puzzle, err = c.Puzzle.MarshalJSON()
		if err != nil {
			return nil, err
		}
	}
	e.later, err = encodePuzzles(c.Later)
	if err != nil {
		return nil, err
	}
	e.settings, err = c.Settings.complete(mode)
	if err != nil {
		return nil, err
	}
	if err := e.settings.checkRules(ruleVersions[e.rules]); err != nil {
		return nil, err
	}
	events := []event{e}
	if c.Organise {
		if !ruleVersions[e.rules].allowsOrganising {
			return nil, errOrganisingNotReady
		}
		events = append(events, organised{player: c.Player})
	}
	if c.Ghost != nil {
		events = append(events, botSeated{player: "ghost", name: c.GhostName, bot: c.Ghost})
	}
	return events, nil
}

// Connect gives a session the player's seat, taking it from any other, or a new seat. After the
// reveal, a new seat is for the next race.
type Connect struct {
	Caller
	Name string
}

func (c Connect) decide(s State, _ int64) ([]event, error) {
	if !s.HasSeatFor(c.Player) {
		return nil, errFull
	}
	return []event{connected{player: c.Player, name: s.seatName(c.Player, c.Name), session: c.Session}}, nil
}

// HasSeatFor reports whether Connect would seat the player.
func (s State) HasSeatFor(player string) bool {
	if m := s.member(player); m != nil && !m.left {
		return m.bot == nil
	}
	// Being admitted is not enough: a bot may have taken the seat of an invited player who came too late.
	return s.Exists() && s.Admits(player) && !s.full()
}

// Disconnect marks the player as away, if the session still holds their seat.
type Disconnect struct{ Caller }

func (c Disconnect) decide(s State, _ int64) ([]event, error) { return c.disconnect(s, ""), nil }

// DropOrphan is Disconnect for a session that ended in a crash or an outage. The log shows it as connected for
// longer than it was, so any wait for an absent player starts again.
type DropOrphan struct{ Caller }

func (c DropOrphan) decide(s State, _ int64) ([]event, error) { return c.disconnect(s, byOutage), nil }

func (c Caller) disconnect(s State, why cause) []event {
	if c.Session == "" || s.Holder(c.Player) != c.Session {
		return nil
	}
	return []event{disconnected{player: c.Player, cause: why}}
}

// Rename changes the name on a seat.
type Rename struct {
	Caller
	Name string
}

func (c Rename) decide(s State, _ int64) ([]event, error) {
	m, err := c.seat(s)
	if err != nil || m.name == s.seatName(c.Player, c.Name) {
		return nil, err
	}
	return []event{renamed{player: c.Player, name: c.Name}}, nil
}

// Leave frees a seat. A player who is still solving gives up.
type Leave struct{ Caller }

func (c Leave) decide(s State, _ int64) ([]event, error) {
	m, err := c.seat(s)
	if err != nil {
		return nil, err
	}
	return m.giveUpBefore(left{player: m.id}), nil
}

// Remove takes a player's or a bot's seat away. The player can still watch, but not sit again.
type Remove struct {
	Caller
	Whom string
}

func (c Remove) decide(s State, _ int64) ([]event, error) {
	if err := c.checkHost(s); err != nil {
		return nil, err
	}
	m := s.member(c.Whom)
	if m == nil || m.left || m.id == s.host {
		return nil, errNobodyWithID
	}
	if m.id == s.ownerByRules() {
		return nil, errIsOwner
	}
	return m.giveUpBefore(removed{m.id}), nil
}

// HandOver makes another person the host. If the caller owns the room, they give that away too.
// One who was not racing takes a seat.
type HandOver struct {
	Caller
	To string
}

func (c HandOver) decide(s State, _ int64) ([]event, error) {
	if err := c.checkHost(s); err != nil {
		return nil, err
	}
	m := s.member(c.To)
	if m == nil || m.session == "" || m.id == s.host {
		return nil, errNobodyToHost
	}
	handedOver := hosted{player: m.id, given: true}
	if s.organiser == "" {
		return []event{handedOver}, nil
	}
	if s.full() {
		return nil, errFull
	}
	if s.phase == Countdown { // or else the seat would put them in a race that was set up without them
		return nil, wrongPhase[s.phase]
	}
	return []event{organised{}, handedOver}, nil
}

// giveUpBefore ends the race of a member who is still solving, before they lose their seat.
func (m *member) giveUpBefore(leaving event) []event {
	if m.solving() {
		return []event{gaveUp{player: m.id}, leaving}
	}
	return []event{leaving}
}

// Expects reports whether a player is in the room, or is one of those that it was made for.
func (s State) Expects(player string) bool { return s.member(player) != nil || s.Invited(player) }
