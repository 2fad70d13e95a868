package convert

import (
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/server/wire"
)

// A board can be made to break thousands of rules, each over most of its cells, so an ack lists only the
// first violations. A cell is at most 8 bytes of JSON, which keeps an ack under 64 KiB.
const (
	maxViolations = 64
	// maxViolationCells is for all of an ack's violations together. It always admits the first three,
	// and all 64 on a board of up to 10×10.
	maxViolationCells = 3 * game.MaxSide * game.MaxSide
)

// Ack acknowledges move n, with the judgement of the board as it stands. It never lists part of a violation.
func Ack(n int, board game.Board) wire.Ack {
	violations := []wire.Violation{}
	cells := 0
	for v := range board.Violations() {
		cells += len(v.Cells)
		if cells > maxViolationCells {
			break
		}
		violations = append(violations, wire.Violation{Rule: v.Rule, Cells: Cells(v.Cells)})
		if len(violations) == maxViolations {
			break
		}
	}
	return wire.Ack{Type: "ack", N: n, Solved: board.Solved(), Violations: violations}
}
