package game

// A Play can go through a sequence of puzzles. Its moves are then numbered on from one puzzle to the next.

// Next goes on to the empty board of another puzzle. Undo cannot return to the last one.
func (p Play) Next(puzzle Puzzle) Play {
	next := NewPlay(puzzle)
	next.moves = p.moves
	next.count = p.count
	next.ends = p.ends.push(p.count)
	return next
}

// Puzzle is the one that the board belongs to.
func (p Play) Puzzle() Puzzle { return p.puzzle }

// PuzzleIndex is how many puzzles came before this one.
func (p Play) PuzzleIndex() (index int) {
	for end := p.ends; end != nil; end = end.rest {
		index++
	}
	return index
}

// MovesBefore is how many of the moves were made on earlier puzzles.
func (p Play) MovesBefore() int {
	if p.ends == nil {
		return 0
	}
	return p.ends.top
}
