package rooms

import "github.com/gridrace/gridrace/rooms/internal/training"

// Training makes drills, and sums up a player's times and stalls.
type Training = training.Training

// ErrTrainingBusy means that the node has no time to make a drill just now.
var ErrTrainingBusy = training.ErrBusy

// Training returns the node's share of training.
func (n *Node) Training() *Training { return n.training }
