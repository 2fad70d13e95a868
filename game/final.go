package game

import (
	"encoding/json"
	"iter"
	"slices"
)

// FinalPlay is what is left to show of a Play that is over: its last board, without the moves that led to it.
// Its JSON is a stored format.
type FinalPlay struct {
	Board    json.RawMessage `json:"board"`
	Solved   bool            `json:"solved,omitempty"`
	Progress float64         `json:"progress,omitempty"`
	Count    int             `json:"count,omitempty"`
	Ends     []int           `json:"ends,omitempty"` // the count at the end of each earlier puzzle
}

// Final leaves out the play's moves.
func (p Play) Final() (FinalPlay, error) {
	board, err := p.board.MarshalJSON()
	final := FinalPlay{Board: board, Solved: p.board.Solved(), Progress: p.board.Progress(), Count: p.count}
	for end := p.ends; end != nil; end = end.rest {
		final.Ends = append(final.Ends, end.top)
	}
	slices.Reverse(final.Ends)
	return final, err
}

// On returns a Play that is only for showing, given the puzzle that the board belongs to. It lists no moves,
// and must be given none. Its board has its JSON, Solved and Progress, and names no broken rule.
func (f FinalPlay) On(puzzle Puzzle) Play {
	p := NewPlay(puzzle)
	p.board = &finalBoard{Board: p.board, final: f}
	p.count = f.Count
	for _, end := range f.Ends {
		p.ends = p.ends.push(end)
	}
	return p
}

// finalBoard spares each kind from having to decode its boards.
type finalBoard struct {
	Board // the empty one
	final FinalPlay
}

func (b *finalBoard) MarshalJSON() ([]byte, error) { return slices.Clone(b.final.Board), nil }

func (b *finalBoard) Solved() bool { return b.final.Solved }

func (b *finalBoard) Progress() float64 { return b.final.Progress }

func (b *finalBoard) Unmet() iter.Seq[Violation] { return func(func(Violation) bool) {} }
