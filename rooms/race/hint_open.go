package race

import "github.com/gridrace/gridrace/game"

// openHint is a hint that its player has not yet carried out.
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

// holdsOn reports whether the hint is still of use on a board: what it rests on is there, and it is not done.
func (h *openHint) holdsOn(board game.Board) bool {
	if h.basis == nil || !game.Includes(board, h.basis) {
		return false
	}
	// A mistake's hint takes a mark away, so it is done when the board no longer includes the basis.
	return h.hint.Technique == game.Mistake || !game.Includes(board, h.target)
}

// isFreeOn reports whether asking again gets this hint for nothing. It does not once the player has
// marked something else, because a hint also tells them whether their marks are right.
func (h *openHint) isFreeOn(board game.Board) bool {
	return h.basis == nil || game.Includes(h.basis, board) || game.Includes(h.target, board)
}

// shown returns the hint as one that follows move n, since released clients show no other. It returns nil for nil.
func (h *openHint) shown(n int) *Hint {
	if h == nil {
		return nil
	}
	hint := *h.hint
	hint.MovesSince = n - hint.N
	hint.N = n
	return &hint
}
