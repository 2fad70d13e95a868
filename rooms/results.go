package rooms

import (
	"context"

	"github.com/gridrace/gridrace/rooms/internal/results"
)

type (
	// Results is a room as a spectator sees it now, and its latest finished races.
	Results = results.Room
	// FinishedRace is a race's result with its players' names, and with no puzzle and no moves.
	FinishedRace = results.FinishedRace
)

// Results lists a room's races whose numbers are above after. It refuses a viewer, who may be "", whom Open would.
func (n *Node) Results(ctx context.Context, typedCode, viewer string, after int) (Results, error) {
	return n.resultsReader.Read(ctx, typedCode, viewer, after)
}
