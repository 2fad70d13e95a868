package moderation

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	moderatorsKey = "moderators"
	maxModerators = 100
)

var errTooManyModerators = race.Refuse("bad_request",
	reason.Define("too_many_moderators", "there can be {max:%d} moderators; dismiss one first").With(maxModerators))

// Moderators lists the ids of those who are appointed. Some may since have been banned, or have expired.
func (m Moderation) Moderators(ctx context.Context) ([]string, error) {
	return readList[string](ctx, m.store, moderatorsKey)
}

// IsModerator reads the store each time, so that a dismissal holds at once on every node.
func (m Moderation) IsModerator(ctx context.Context, player string) (bool, error) {
	moderators, err := m.Moderators(ctx)
	return slices.Contains(moderators, player), err
}

func (m Moderation) setModerator(ctx context.Context, player string, appointed bool) error {
	return updateList(ctx, m.store, moderatorsKey, 0, func(ids []string) ([]string, error) {
		switch {
		case !appointed:
			return slices.DeleteFunc(ids, func(id string) bool { return id == player }), nil
		case slices.Contains(ids, player):
			return ids, nil
		case len(ids) >= maxModerators:
			return nil, errTooManyModerators
		}
		return append(ids, player), nil
	})
}
