package race

import (
	"maps"
	"slices"
)

// Mode is what a room is for. The zero Mode is a private room.
type Mode string

// mode answers everything that differs between modes. Each mode has one file, mode_NAME.go, and one
// line in ruleVersions. No other code in this package names a mode.
type mode interface {
	traits() traits

	// adapt changes settings to what the mode requires, or refuses them.
	adapt(Settings) (Settings, error)
	// scoring is what turns the mode's races into results, under a version of the rules.
	scoring(rules) scoring

	// admits reports whether a player could ever be seated.
	admits(s State, player string) bool

	// checkConfigure refuses a host who may not change the settings or seat a bot.
	checkConfigure() error
	// checkRematch refuses a rematch if the mode has none, or if there is nobody to have it with.
	checkRematch(s State) error
	// startsItself reports whether a node should now start a race that nobody has told it to.
	startsItself(s State) bool

	// scheduleFor returns what will happen to a person if no command comes: what their absence
	// costs them, or what another's absence gives them.
	scheduleFor(s State, m *member) scheduled
	// scheduleForRoom is the same for what happens to nobody in particular.
	scheduleForRoom(s State) scheduled

	// counts reports whether the current race is being played for a rating or a leaderboard.
	counts(s State) bool
	// resultCounts is counts, unless something in the race has made its result void.
	resultCounts(s State) bool
	// hints is what a hint costs in the current race.
	hints(s State) HintRule

	// listed reports whether the room's races are offered to spectators.
	listed(s State) bool
	// spectatorsSeeBoards reports whether those who are not racing see the boards during a race. During the
	// countdown, it answers for the reveal.
	spectatorsSeeBoards(s State) bool
}

// traits are what holds for every room of a mode.
type traits struct {
	name   string // in the protocol
	seats  int
	queues bool // someone who finds the room full waits for a seat
	public bool // its races show on a profile to everyone
	rated  bool // a race that counts changes ratings
	ranked bool // a race that counts goes on its daily's leaderboard
	// stewarded rooms are run from outside, with the commands of steward.go. The steward names their
	// players, and their races go on until the steward ends them or the time is up.
	stewarded  bool
	singleRace bool // it has no rematch
	lasting    bool // its replays are kept for ever
	scored     bool // its races are a sequence of puzzles, and a run is a score; see sequence.go
	// forfeitAfter is how long an absence from a race that counts may last before it is a loss; 0 for ever.
	forfeitAfter int64
}

// onePuzzle has the answers of every mode whose races are on a single puzzle.
type onePuzzle struct{}

func (onePuzzle) adapt(settings Settings) (Settings, error) {
	if settings.Sprint {
		return settings, errNotASprint
	}
	return settings, nil
}

func (onePuzzle) scoring(r rules) scoring { return r.scoring }

func (s State) mode() mode { return s.rules().modes[s.origin.Mode] }

// traits are the same in every version of the rules, since a stored Result names no version. Those of
// a mode that only a later release knows give it no effect and show it to nobody.
func (m Mode) traits() traits {
	if known := ruleVersions[Format].modes[m]; known != nil {
		return known.traits()
	}
	return traits{name: string(m)}
}

// Modes lists the modes that this release has.
func Modes() []Mode { return slices.Sorted(maps.Keys(ruleVersions[Format].modes)) }

// Name is what the protocol calls the mode.
func (m Mode) Name() string { return m.traits().name }

// Public reports whether the mode's races show on a player's profile to other people.
func (m Mode) Public() bool { return m.traits().public }

// Rated reports whether a race of the mode changes ratings, if it counts.
func (m Mode) Rated() bool { return m.traits().rated }

// Ranked reports whether a race of the mode goes on its daily's leaderboard, if it counts.
func (m Mode) Ranked() bool { return m.traits().ranked }

// Lasting reports whether the mode's replays are kept however old they are.
func (m Mode) Lasting() bool { return m.traits().lasting }

// SingleRace reports whether the mode's rooms have one race, and no rematch.
func (m Mode) SingleRace() bool { return m.traits().singleRace }

// Scored reports whether the mode's races are a sequence of puzzles. Their runs have scores, and are no
// solves of the first puzzle.
func (m Mode) Scored() bool { return m.traits().scored }

// Admits reports whether a player could ever be seated.
func (s State) Admits(player string) bool { return s.mode().admits(s, player) }

// Queues reports whether a player who finds no seat will get the next one that is freed.
func (s State) Queues(player string) bool { return s.mode().traits().queues && s.Admits(player) }

// StartsItself reports whether a race is ready and needs no host to start it. A node then gives the
// room a Start with no Caller.
func (s State) StartsItself() bool { return s.mode().startsItself(s) }

// Listed reports whether the room's races are public.
func (s State) Listed() bool { return s.mode().listed(s) }

func (s State) counts() bool { return s.mode().counts(s) }
