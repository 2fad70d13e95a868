package players

import (
	"context"

	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/race"
)

// BestSprint is a player's best sprint of one kind. Its JSON is stored. No other sprint leaves a mark on a
// player, since a profile lists none.
type BestSprint struct {
	Race  string `json:"race"` // the id of its replay
	At    int64  `json:"at"`
	Score int    `json:"score"`
	Time  int64  `json:"time"` // when the score was reached, since the reveal
	Void  bool   `json:"void,omitempty"`
}

// BestSprints is a player's record, by kind.
type BestSprints map[string]BestSprint

// SprintAsRace describes one of a player's best sprints as a profile would. It is nil for any other race.
func (p Players) SprintAsRace(ctx context.Context, id, raceID string) (*Race, error) {
	bests, err := personal.Get[BestSprints](ctx, p.store, personal.Sprints, id)
	if bests == nil {
		return nil, err
	}
	for kind, best := range *bests {
		if best.Race == raceID {
			return &Race{ID: raceID, At: best.At, Mode: race.SprintRoom, Kind: kind, Status: race.Unfinished, Void: best.Void}, nil
		}
	}
	return nil, nil
}

// VoidSprint voids one of a player's best sprints, or restores it. It does nothing for any other race.
func (p Players) VoidSprint(ctx context.Context, id, raceID string, void bool) error {
	_, err := personal.Update(ctx, p.store, personal.Sprints, id, func(bests *BestSprints) *BestSprints {
		if bests == nil {
			return nil
		}
		for kind, best := range *bests {
			if best.Race == raceID {
				best.Void = void
				(*bests)[kind] = best
			}
		}
		return bests
	})
	return err
}
