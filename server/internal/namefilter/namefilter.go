// Package namefilter refuses names that are obscene, or that pose as the operator.
//
// Refusing someone's real name is worse than letting a rude one through, which a player can report.
// So the filter judges a name word by word, and leaves alone the rude words that are also names.
package namefilter

import (
	"slices"

	"github.com/gridrace/gridrace/game/reason"
)

// The reasons for refusing a name.
var (
	ErrObscene  = reason.New("name_obscene", "that name has a word that is not allowed here")
	ErrReserved = reason.New("name_reserved", "that name could be taken for one of the people who run this site")
)

// Check returns ErrObscene, ErrReserved or nil.
func Check(name string) error {
	latin := toLatin(name)
	words := wordsOf(latin)
	if posesAsOperator(latin, words) {
		return ErrReserved
	}
	if slices.ContainsFunc(words, isObscene) {
		return ErrObscene
	}
	return nil
}
