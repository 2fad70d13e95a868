package rooms

import "github.com/gridrace/gridrace/rooms/internal/sprints"

// Sprints keeps the players' best sprints.
type Sprints = sprints.Sprints

// Sprints returns the keeper of the best sprints.
func (n *Node) Sprints() Sprints { return n.sprints }
