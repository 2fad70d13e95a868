package race

import (
	"cmp"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

const (
	minLimitSeconds     = 10
	defaultLimitSeconds = 20 * 60
	maxLimitSeconds     = 2 * 60 * 60
	// untimedSeconds still ends an untimed race, shortly before its room would expire with no result.
	untimedSeconds = 23 * 60 * 60
	maxHintSeconds = 10 * 60
)

// Settings are the host's choices. Only Kind is required.
type Settings struct {
	Kind         string          `json:"kind"`
	Size         int             `json:"size"`                  // default: the kind's
	Difficulty   game.Difficulty `json:"difficulty"`            // default: easy
	LimitSeconds int             `json:"limitSeconds"`          // default: 20 minutes, or more for a large or expert puzzle
	HideBoards   bool            `json:"hideBoards,omitempty"`  // from spectators, until the race is over
	HintSeconds  int             `json:"hintSeconds,omitempty"` // added to a racer's time for each hint; default: hints are off
	BestOf       int             `json:"bestOf,omitempty"`      // 3 or 5 for a series; default: a running score
	Listed       bool            `json:"listed,omitempty"`      // among the public races
	Untimed      bool            `json:"untimed,omitempty"`     // no clock is shown, and LimitSeconds is 23 hours
	// BoardDelaySeconds shows spectators the boards that much later. Default: at once.
	BoardDelaySeconds int `json:"boardDelaySeconds,omitempty"`
	// Sprint makes a room whose races are sprints. It cannot change, and overrides the size, the difficulty,
	// the time limit and the hints.
	Sprint bool `json:"sprint,omitempty"`
}

// complete fills in the defaults, and refuses settings that cannot be raced in a mode.
func (s Settings) complete(m mode) (Settings, error) {
	s, err := m.adapt(s)
	if err != nil {
		return s, err
	}
	kind, err := kinds.Find(s.Kind)
	if err != nil {
		return s, Refuse("bad_settings", err)
	}
	s.Size = cmp.Or(s.Size, kind.Info().DefaultSize)
	s.Difficulty = cmp.Or(s.Difficulty, game.Easy)
	if s.Untimed || s.LimitSeconds == 0 || s.LimitSeconds == untimedSeconds { // the last is from turning Untimed off
		s.LimitSeconds = s.defaultLimit()
	}
	if err := kind.Info().Check(s.Size, s.Difficulty); err != nil {
		return s, Refuse("bad_settings", err)
	}
	if s.LimitSeconds < minLimitSeconds || s.LimitSeconds > maxLimitSeconds {
		return s, Refuse("bad_settings", badTimeLimit.With(minLimitSeconds, maxLimitSeconds, s.LimitSeconds))
	}
	if s.HintSeconds < 0 || s.HintSeconds > maxHintSeconds {
		return s, Refuse("bad_settings", badHintCost.With(maxHintSeconds, s.HintSeconds))
	}
	if s.BestOf != 0 && s.BestOf != 3 && s.BestOf != 5 {
		return s, Refuse("bad_settings", badSeries.With(s.BestOf))
	}
	if s.BoardDelaySeconds < 0 || s.BoardDelaySeconds > maxBoardDelaySeconds {
		return s, Refuse("bad_settings", badBoardDelay.With(maxBoardDelaySeconds, s.BoardDelaySeconds))
	}
	if s.Untimed {
		s.LimitSeconds = untimedSeconds
	}
	return s, nil
}

// checkRules refuses a delay in a room that a node of the first release could serve, since it would show
// the boards at once.
func (s Settings) checkRules(r rules) error {
	if s.BoardDelaySeconds > 0 && !r.allowsOrganising {
		return errDelayNotReady
	}
	return nil
}

// defaultLimit leaves a careful solver room to finish.
func (s Settings) defaultLimit() int {
	const largestUsualSize = 12
	limit := defaultLimitSeconds
	if s.Size > largestUsualSize {
		limit *= 3
	}
	if s.Difficulty == game.Expert {
		limit *= 2
	}
	return limit
}
