package race

import (
	"bytes"

	"github.com/gridrace/gridrace/game"
)

// openHint is a player's last hint. It shows on every board that it holds on, so an undo, a redo or a
// discarded trial can bring it back.
type openHint struct {
	hint *Hint
	// basis is the board that the hint was given for, and target that board after the hint's move. Both
	// are nil under rules that end a hint with the next move.
	basis, target game.Board
}

// openHint gives a member a hint under the current race's rules.
func (s State) openHint(m *member, hint *Hint) *openHint {
	if hint == nil {
		return nil
	}
	move, err := m.play.DecodeMove(hint.Move)
	if err != nil || !s.rules().keepsHints {
		return &openHint{hint: hint}
	}
	basis := m.play.Board()
	target, _ := basis.Apply(move)
	return &openHint{hint: hint, basis: basis, target: target}
}

// endsWithMove reports whether the hint was given under rules that end it with the next move.
func (h *openHint) endsWithMove() bool { return h != nil && h.basis == nil }

// holdsOn reports whether the hint is of use on a board: what it rests on is there, and it is not done.
func (h *openHint) holdsOn(board game.Board) bool {
	switch {
	case h == nil:
		return false
	case h.endsWithMove():
		return true
	case !game.Includes(board, h.basis):
		return false
	}
	// A mistake's hint takes a mark away, so it is done when the board no longer includes the basis.
	return h.hint.Technique == game.Mistake || !game.Includes(board, h.target)
}

// coversMarks reports whether the hint has already judged every mark on a board. A hint also tells a
// player whether their marks are right, so after any other mark it is never free.
func (h *openHint) coversMarks(board game.Board) bool {
	return h.endsWithMove() || game.Includes(h.basis, board) || game.Includes(h.target, board)
}

// isFreeOn reports whether asking again gets this hint for nothing.
func (h *openHint) isFreeOn(board game.Board) bool { return h.holdsOn(board) && h.coversMarks(board) }

// isRepeatedBy reports whether a new hint only advises the same move, after some marks were taken back.
func (h *openHint) isRepeatedBy(next *Hint, board game.Board) bool {
	return h != nil && bytes.Equal(h.hint.Move, next.Move) && h.coversMarks(board)
}

// shown returns the hint if it holds on a play's board, and otherwise nil. It is given as one that
// follows the last move, since released clients show no other.
func (h *openHint) shown(play game.Play) *Hint {
	if !h.holdsOn(play.Board()) {
		return nil
	}
	hint := *h.hint
	hint.MovesSince = play.Count() - hint.N
	hint.N = play.Count()
	return &hint
}
