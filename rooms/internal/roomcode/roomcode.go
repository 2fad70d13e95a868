// Package roomcode makes and reads the short codes by which people name rooms and events.
package roomcode

import (
	"crypto/rand"
	"math/big"
	"strings"
	"unicode"
)

// alphabet has no character that is easily taken for another, in either case: no 0/O/Q, 1/I/L,
// 2/Z, 5/S, 6/G, 8/B or U/V.
const (
	alphabet   = "ACDEFHJKMNPRTWXY3479"
	roomLength = 6
	// eventLength differs, so that a typed code says which of the two it is. Events are also never deleted.
	eventLength = 8
)

// New returns a random code. Another room may already have it.
func New() string { return random(roomLength) }

// NewEvent is New for an event.
func NewEvent() string { return random(eventLength) }

func random(length int) string {
	code := make([]byte, length)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // rand.Reader never fails
		code[i] = alphabet[n.Int64()]
	}
	return string(code)
}

// Canonical reads a code as people type it: in any case, with spaces or dashes.
func Canonical(typed string) (code string, ok bool) { return canonical(typed, roomLength) }

// CanonicalEvent is Canonical for an event.
func CanonicalEvent(typed string) (code string, ok bool) { return canonical(typed, eventLength) }

func canonical(typed string, length int) (code string, ok bool) {
	code = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed)
	return code, len(code) == length && strings.Trim(code, alphabet) == ""
}
