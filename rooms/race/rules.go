package race

import (
	"cmp"
	"fmt"
)

// Format is the version of what this release stores. It is also the newest version of the rules:
// a release that changes a rule, adds a mode or adds an event raises it.
const Format = 2

// firstFormat is what a log that names no version is in.
const firstFormat = 1

// rules are everything that turns a race's events into its result.
type rules struct {
	scoring scoring
	modes   map[Mode]mode
	// limitsPairs is whether a race is unrated once its players have raced each other enough that day.
	limitsPairs bool
	// keepsHints is whether a hint stays until it is done, and not only until the next move.
	keepsHints bool
	// allowsTools is whether players may use trials and edge marks.
	allowsTools bool
	// returnsRole is whether a room's owner is its host again when they come back.
	returnsRole bool
	// allowsOrganising is whether a room may have a board delay, and the commands of organising.go.
	allowsOrganising bool
}

// ruleVersions is the registry of rules and modes. A race is judged by the version that its log
// names, so a released version must never change: add the next one, and let it embed the old types
// and override what differs. testdata/ holds every released version to its results.
var ruleVersions = map[int]rules{
	1: {
		scoring: fastestWins{},
		modes: map[Mode]mode{
			Private: privateMode{},
			Match:   matchMode{},
			Attempt: attemptMode{},
		},
	},
	2: {
		scoring: playAloneWins{},
		modes: map[Mode]mode{
			Private:    privateModeV2{},
			Match:      matchModeV2{},
			Attempt:    attemptModeV2{},
			Heat:       heatMode{},
			SprintRoom: sprintRoomMode{},
			SprintHeat: sprintHeatMode{},
		},
		limitsPairs:      true,
		keepsHints:       true,
		allowsTools:      true,
		returnsRole:      true,
		allowsOrganising: true,
	},
}

// sprintModes has the mode that a room gets in place of another, if it is made with Settings.Sprint.
var sprintModes = map[Mode]Mode{Private: SprintRoom, Heat: SprintHeat}

// modeFor is the mode of a new room.
func modeFor(asked Mode, settings Settings) Mode {
	if sprint, ok := sprintModes[asked]; ok && settings.Sprint {
		return sprint
	}
	return asked
}

// Format is that of the room's latest race, or of the room if it has had none. It does not change during a race.
func (s State) Format() int { return cmp.Or(s.rulesVersion, firstFormat) }

// rules are those of the current race or, in the lobby, those that the room was made under.
func (s State) rules() rules { return ruleVersions[s.Format()] }

// useRules fails if the log was written by a later release.
func (s *State) useRules(version int) error {
	s.rulesVersion = cmp.Or(version, firstFormat)
	if s.mode() == nil {
		return fmt.Errorf("this release has no mode %q in version %d of the rules", s.origin.Mode, s.rulesVersion)
	}
	return nil
}

// nextRules picks the version for a new room or race, given the newest format that every node reads.
// A room never goes back: its log already needs a node that knows its last version.
func (s State) nextRules(commonFormat int) int { return max(commonFormat, s.rulesVersion, firstFormat) }

// ownerByRules is who is host whenever they are connected. If the role never returns, that is the host.
func (s State) ownerByRules() string {
	if s.rules().returnsRole {
		return s.owner
	}
	return s.host
}
