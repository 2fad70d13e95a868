package rooms

import (
	"context"

	"github.com/gridrace/gridrace/rooms/players"
)

// forgetter removes a player from records that are not theirs alone. Package personal deletes the others.
type forgetter func(ctx context.Context, player string) error

// DeletePlayer deletes a player, and takes them out of whatever they share with others. If it fails
// while they still exist, it can be called again.
func (n *Node) DeletePlayer(ctx context.Context, id string) error {
	n.AwaitResults(ctx, id) // so that what their last race leaves is there to be deleted
	for _, forget := range n.forgetters {
		if err := forget(ctx, id); err != nil {
			return err
		}
	}
	if err := players.In(n.member.Store).Delete(ctx, id); err != nil {
		return err
	}
	// Until their account had gone, a run of theirs could still be flagged, or their name reported.
	return n.Moderation().Forget(ctx, id)
}
