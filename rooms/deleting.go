package rooms

import (
	"context"

	"github.com/gridrace/gridrace/rooms/players"
)

// forgetter removes a player from records that are not theirs alone. Package personal deletes the others.
type forgetter func(ctx context.Context, player string) error

// DeletePlayer deletes a player, and takes them out of whatever they share with others. After a failure
// they still exist, and it can be called again.
func (n *Node) DeletePlayer(ctx context.Context, id string) error {
	n.AwaitResults(ctx, id) // so that what their last race leaves is there to be deleted
	for _, forget := range n.forgetters {
		if err := forget(ctx, id); err != nil {
			return err
		}
	}
	return players.In(n.member.Store).Delete(ctx, id)
}
