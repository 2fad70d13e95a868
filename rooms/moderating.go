package rooms

import (
	"github.com/gridrace/gridrace/rooms/moderation"
)

// Moderation returns the reports, the suspects and what moderators do about them.
func (n *Node) Moderation() moderation.Moderation { return moderation.In(n.member.Store, n.member.Now) }
