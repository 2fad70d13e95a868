// Package namefilter refuses names that are obscene, or that pose as the operator.
//
// Refusing someone's real name is worse than letting a rude one through, which a player can report.
// So the filter judges a name word by word, and leaves alone the rude words that are also names.
package namefilter

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gridrace/gridrace/game/reason"
)

// The reasons for refusing a name.
var (
	ErrObscene  = reason.New("name_obscene", "that name has a word that is not allowed here")
	ErrReserved = reason.New("name_reserved", "that name could be taken for one of the people who run this site")
)

// maxJudged is more characters than any name can have. Judging a whole request's worth would take seconds.
const maxJudged = 100

// Check returns ErrObscene, ErrReserved or nil. It passes a name that is far too long, so that whatever stores
// the name can refuse it with its own limit.
func Check(name string) error {
	if leastLength(name) > maxJudged {
		return nil
	}
	latin := toLatin(name)
	if posesAsOperator(latin, wordsOf(latin)) {
		return ErrReserved
	}
	if slices.ContainsFunc(wordsOf(honestNames.ReplaceAllString(latin, " ")), isObscene) {
		return ErrObscene
	}
	return nil
}

// leastLength counts only the characters that no tidying removes or merges, so padding cannot hide a short name.
func leastLength(name string) int {
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) {
			return r
		}
		return -1
	}, name)
	return utf8.RuneCountInString(norm.NFC.String(visible))
}
