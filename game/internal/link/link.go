// Package link reads and writes the short forms in which puzzles are published: puzz.link URLs,
// which pzv.jp and their mirrors share, and the game IDs of Simon Tatham's collection.
// It knows their syntax; each kind knows what the numbers and borders mean.
package link

import (
	"fmt"
	"strconv"

	"github.com/gridrace/gridrace/game"
)

// Link is a published puzzle with its body still encoded.
type Link struct {
	// Genre is puzz.link's name for the type of puzzle, or Tatham's if Tatham is set.
	// A bare game ID does not say, and has none.
	Genre         string
	Tatham        bool
	Width, Height int
	Body          string

	broken bool // what followed the body suggests that there was more of it
}

// Reader is a kind that has published forms.
type Reader interface {
	// ReadLink returns ErrGenre for a link that is not the kind's.
	ReadLink(Link) (game.Puzzle, error)
}

// URL is the address of a puzzle on puzz.link.
func URL(genre string, width, height int, body []byte) string {
	return fmt.Sprintf("https://puzz.link/p?%s/%d/%d/%s", genre, width, height, body)
}

// setSize takes two runs of digits.
func (l *Link) setSize(width, height string) error {
	// On overflow Atoi gives the greatest int, which is refused like any other large side.
	l.Width, _ = strconv.Atoi(width)
	l.Height, _ = strconv.Atoi(height)
	if max(l.Width, l.Height) > game.MaxSide {
		return tooLarge.With(width, height, game.MaxSide, game.MaxSide)
	}
	return CheckSize(l.Width, l.Height)
}

// CheckSize refuses a board that is too large, or has no cells.
func CheckSize(width, height int) error {
	switch {
	case max(width, height) > game.MaxSide:
		return tooLarge.With(strconv.Itoa(width), strconv.Itoa(height), game.MaxSide, game.MaxSide)
	case min(width, height) < 1:
		return noCells.With(width, height)
	}
	return nil
}
