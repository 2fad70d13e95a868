package groups

import (
	"context"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/names"
	"github.com/gridrace/gridrace/rooms/race"
)

// maxRemoved is how many removed players a group remembers. One more renews its invite.
const maxRemoved = 200

var (
	errNotOwner    = race.Refuse("not_group_owner", reason.New("not_group_owner", "only the group's owner can do that"))
	errRemovesSelf = race.Refuse("bad_request", reason.New("owner_removes_self", "the owner cannot remove themselves, but can leave"))
)

// asOwner makes a change that only a group's owner may make.
func (gs *Groups) asOwner(ctx context.Context, id, by string, change func(*stored)) (*stored, error) {
	// This also drops an owner who has expired, which may make the caller the owner.
	if _, _, err := gs.forMember(ctx, id, by); err != nil {
		return nil, err
	}
	return gs.update(ctx, id, func(g *stored) error {
		if g.owner() != by {
			return errNotOwner
		}
		change(g)
		return nil
	})
}

// Rename changes a group's name.
func (gs *Groups) Rename(ctx context.Context, id, by, typedName string) error {
	name, err := names.CleanUpTo(maxName, typedName)
	if err != nil {
		return err
	}
	_, err = gs.asOwner(ctx, id, by, func(g *stored) { g.Name = name })
	return err
}

// RenewInvite returns a new invite, and stops the old one from working.
func (gs *Groups) RenewInvite(ctx context.Context, id, by string) (invite string, err error) {
	secret := newSecret()
	g, err := gs.asOwner(ctx, id, by, func(g *stored) { g.renew(secret) })
	if err == nil && g == nil {
		return "", ErrNotFound
	}
	return id + secret, err
}

// renew forgets who was removed: they do not know the new secret, unless the owner wants them back.
func (g *stored) renew(secret string) {
	g.Secret = secret
	g.Removed = nil
}

// Remove takes a member out of a group, and keeps them from coming back by its present invite. It does nothing
// to a player who is not a member.
func (gs *Groups) Remove(ctx context.Context, id, by, player string) error {
	secret := newSecret()
	_, err := gs.asOwner(ctx, id, by, func(g *stored) {
		if player == by || !g.has(player) {
			return
		}
		g.drop(player)
		g.Removed = append(g.Removed, player)
		if len(g.Removed) > maxRemoved {
			g.renew(secret)
		}
	})
	if err == nil && player == by {
		return errRemovesSelf
	}
	return err
}

// Delete deletes a group for all its members.
func (gs *Groups) Delete(ctx context.Context, id, by string) error {
	_, err := gs.asOwner(ctx, id, by, func(g *stored) { g.Members = nil })
	return err
}
