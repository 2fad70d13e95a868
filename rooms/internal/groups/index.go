package groups

import (
	"context"
	"errors"
	"slices"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

const maxGroups = 20 // of one player

var errTooManyGroups = race.Refuse("too_many_groups",
	reason.Define("too_many_groups", "a player can be in at most {max:%d} groups; leave one first").With(maxGroups))

// index is the record of a player's groups. Its JSON is a stored format.
type index struct {
	IDs []string `json:"ids"` // in the order of joining
}

func (gs *Groups) index(ctx context.Context, player string) (ids []string, err error) {
	found, err := personal.Get[index](ctx, gs.Member.Store, personal.Groups, player)
	return record.OrEmpty(found).IDs, err
}

// indexed returns the ids in a player's index and their groups. A group that is gone is nil.
func (gs *Groups) indexed(ctx context.Context, player string) (ids []string, found []*stored, err error) {
	ids, err = gs.index(ctx, player)
	if err != nil {
		return nil, nil, err
	}
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = key(id)
	}
	found, err = record.GetMany[stored](ctx, gs.Member.Store, keys)
	return ids, found, err
}

// checkRoomInIndex fails if joining a group would take a player over their limit. It first clears their index
// of groups that were deleted, or from which they were removed.
func (gs *Groups) checkRoomInIndex(ctx context.Context, player, joining string) error {
	ids, found, err := gs.indexed(ctx, player)
	if err != nil {
		return err
	}
	var stale []string
	others := 0
	for i, id := range ids {
		switch {
		case id == joining:
		case found[i].has(player):
			others++
		default:
			stale = append(stale, id)
		}
	}
	if others >= maxGroups {
		return errTooManyGroups
	}
	if len(stale) == 0 {
		return nil
	}
	return gs.removeFromIndex(ctx, player, stale...)
}

// addToIndex completes a joining. Requests that are sent together all pass checkRoomInIndex, so it undoes
// the joining if the index has filled up since.
func (gs *Groups) addToIndex(ctx context.Context, player, id string) error {
	updated, err := personal.Update(ctx, gs.Member.Store, personal.Groups, player, func(own *index) *index {
		own = record.OrEmpty(own)
		if !slices.Contains(own.IDs, id) && len(own.IDs) < maxGroups {
			own.IDs = append(own.IDs, id)
		}
		return own
	})
	if err != nil || slices.Contains(updated.IDs, id) {
		return err
	}
	return errors.Join(errTooManyGroups, gs.dropMember(ctx, id, player))
}

func (gs *Groups) removeFromIndex(ctx context.Context, player string, ids ...string) error {
	_, err := personal.Update(ctx, gs.Member.Store, personal.Groups, player, func(own *index) *index {
		if own != nil {
			own.IDs = without(own.IDs, ids...)
		}
		return own
	})
	return err
}
