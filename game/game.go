// Package game says what a puzzle kind is. A kind only turns a board and a small move into a new
// board and judges it; undo, storage, timing and racing are written once, outside the kinds.
//
// Puzzles, boards, moves and solutions are immutable and safe to share between goroutines.
// The interfaces here are for callers: they may gain methods, so only this module implements them.
package game

import (
	"context"
	"encoding/json"
	"iter"
	"math/rand/v2"
)

// MaxSide is the greatest width or height of any puzzle.
const MaxSide = 50

// Kind is one genre of puzzle under one set of rules.
type Kind interface {
	Info() Info
	// Generate makes a square puzzle with exactly one solution. The result depends on the
	// arguments and the state of rng alone. It fails when Info.Check does, or when ctx ends.
	Generate(ctx context.Context, size int, difficulty Difficulty, rng *rand.Rand) (Puzzle, Solution, error)
	// Decode reads a puzzle record of this kind, ignoring any solution and unknown fields.
	Decode(record []byte) (Puzzle, error)
}

// Puzzle is the clues of one puzzle. It never holds its solution.
type Puzzle interface {
	// MarshalJSON writes the puzzle's record: kind, size and clues.
	json.Marshaler
	Kind() Kind
	Size() (width, height int)
	// Link is the puzzle's puzz.link URL, or "" if puzz.link has no form for it.
	Link() string
	// Empty is the board before the first move.
	Empty() Board
	// DecodeMove reads one of the kind's own moves, and refuses one that is not JSON, is malformed
	// or is off the board. Undo, redo, reset and trials belong to Play.
	DecodeMove(data []byte) (Move, error)
	// Solve searches until it has found two solutions or proved that there are fewer, or ctx ends.
	// The solution is nil unless one was found.
	Solve(ctx context.Context) (Verdict, Solution)
}

// Move is a decoded move, valid for the puzzle that decoded it. It marshals to its canonical form.
type Move interface {
	json.Marshaler
}

// Board is a player's marks on a puzzle, right or wrong. It is judged by the rules alone, never
// by the solution, so only Agrees and Hint tell a player more than they could see for themselves.
type Board interface {
	json.Marshaler
	// Apply returns the board after a move of the same puzzle, and whether that changed anything.
	Apply(move Move) (next Board, changed bool)
	// Blank reports whether the board has no marks.
	Blank() bool
	// Solved reports whether every rule is met.
	Solved() bool
	// Progress is 0 on the empty board, 1 exactly when Solved, and between them otherwise.
	Progress() float64
	// Violations yields what is certainly wrong, in a fixed order. Each is made as it is yielded.
	// A board can have thousands that each list most of its cells, so stop when you have enough.
	Violations() iter.Seq[Violation]
	// Unmet yields what is only unfinished, in a fixed order. A board is Solved exactly when it
	// has neither violations nor anything unmet.
	Unmet() iter.Seq[Violation]
	// Agrees reports whether the solution has every mark that is on the board.
	Agrees(solution Solution) bool
	// Hint points to a mark that the solution does not have, or else gives the easiest forced step.
	// The solution is the puzzle's own, from Solve or Generate. It fails only when the board is
	// already solved, or ctx ends.
	Hint(ctx context.Context, solution Solution) (Hint, error)
}

// Solution is a puzzle's answer. It marshals to the "solution" field of a record.
type Solution interface {
	json.Marshaler
	// Moves takes the empty board to the solution. Only the last of them solves it.
	Moves() []Move
}

// Cell is a row and a column, counted from 0.
type Cell [2]int

// Violation is one rule that a board does not meet, and where.
type Violation struct {
	Rule  string `json:"rule"`
	Cells []Cell `json:"cells"` // in row order
}

// Verdict is how many solutions a puzzle has.
type Verdict string

// The verdicts of Puzzle.Solve.
const (
	Unique   Verdict = "unique"
	Multiple Verdict = "multiple"
	None     Verdict = "none"
	Timeout  Verdict = "timeout"
)
