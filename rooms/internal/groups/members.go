package groups

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/names"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	maxMembers = 200
	maxName    = 40 // characters
)

var errFull = race.Refuse("group_full", reason.Define("group_full", "a group has at most {max:%d} members").With(maxMembers))

// Create makes a group whose owner is its only member.
func (gs *Groups) Create(ctx context.Context, owner, typedName string) (id, invite string, err error) {
	name, err := names.CleanUpTo(maxName, typedName)
	if err != nil {
		return "", "", err
	}
	id = newID()
	if err := gs.checkRoomInIndex(ctx, owner, id); err != nil {
		return "", "", err
	}
	if err := gs.scheduleCheck(ctx, id); err != nil { // first, so that the sweep knows of every group
		return "", "", err
	}
	secret := newSecret()
	g, err := record.Claim(ctx, gs.Member.Store, key(id), 0, stored{Name: name, Secret: secret, Members: []string{owner}})
	if err != nil {
		return "", "", err
	}
	if g.Secret != secret { // the id is taken
		return gs.Create(ctx, owner, typedName)
	}
	return id, id + secret, gs.addToIndex(ctx, owner, id)
}

// Join makes a player a member of an invite's group, unless they are one already.
func (gs *Groups) Join(ctx context.Context, invite, player string) (id string, err error) {
	id, secret, err := splitInvite(invite)
	if err != nil {
		return "", err
	}
	if err := gs.checkRoomInIndex(ctx, player, id); err != nil {
		return "", err
	}
	g, err := gs.update(ctx, id, func(g *stored) error { return g.join(secret, player) })
	if err != nil {
		return "", err
	}
	if g == nil {
		return "", ErrNoInvite
	}
	return id, gs.addToIndex(ctx, player, id)
}

func (g *stored) join(secret, player string) error {
	if err := g.checkInvite(secret, player); err != nil {
		return err
	}
	if g.has(player) {
		return nil
	}
	if len(g.Members) >= maxMembers {
		return errFull
	}
	g.Members = append(g.Members, player)
	return nil
}

// Leave takes a member out of a group. Its invite still lets them back in.
func (gs *Groups) Leave(ctx context.Context, id, player string) error {
	if err := gs.CheckMember(ctx, id, player); err != nil {
		return err
	}
	if err := gs.dropMember(ctx, id, player); err != nil {
		return err
	}
	return gs.removeFromIndex(ctx, player, id)
}

func (gs *Groups) dropMember(ctx context.Context, id, player string) error {
	_, err := gs.update(ctx, id, func(g *stored) error {
		g.drop(player)
		return nil
	})
	return err
}

// Forget takes a player who is being deleted out of all the groups in their index. A group that removed them
// may have left the index, and then forgets them when it is next read or swept.
func (gs *Groups) Forget(ctx context.Context, player string) error {
	ids, err := gs.index(ctx, player)
	for _, id := range ids {
		_, updateErr := gs.update(ctx, id, func(g *stored) error {
			g.forget(player)
			return nil
		})
		err = errors.Join(err, updateErr)
	}
	return err
}
