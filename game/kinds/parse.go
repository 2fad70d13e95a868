package kinds

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/reason"
)

var (
	errBlank          = reason.New("no_puzzle", "there is no puzzle here: give a puzz.link URL, a Tatham game ID or a puzzle record")
	otherGenre        = reason.Define("other_genre", "this is a {genre:%.40q} puzzle: another genre, which Gridrace does not play")
	errRecordCutShort = reason.New("record_cut_short", "the record is cut short: copy the whole of it again")
	errSeveralRecords = reason.New("several_records", "there are several records here: give one at a time")
)

var recordStart = regexp.MustCompile(`\{[\s\pZ]*(["“”„}]|$)`)

// Parse reads one puzzle as a person pastes it: a puzz.link or pzv.jp link, a game ID of Simon
// Tatham's or a record, with any text around it. It contacts no host, and does not solve the
// puzzle. An error gives the reason in words fit to show that person.
func Parse(text string) (game.Puzzle, error) {
	if strings.TrimSpace(strings.Map(plain, text)) == "" {
		return nil, errBlank
	}
	if recordStart.MatchString(text) {
		return parseRecord(text[strings.IndexByte(text, '{'):])
	}
	l, err := link.Find(text)
	if err != nil {
		return nil, err
	}
	for _, kind := range All() {
		if reader, ok := kind.(link.Reader); ok {
			if puzzle, err := reader.ReadLink(l); !errors.Is(err, link.ErrGenre) {
				return puzzle, err
			}
		}
	}
	return nil, otherGenre.With(l.Genre)
}

// parseRecord reads the record that starts the text.
func parseRecord(text string) (game.Puzzle, error) {
	var record json.RawMessage
	err := json.NewDecoder(strings.NewReader(text)).Decode(&record)
	if err != nil {
		// Only now, since a sound record may have curly quotes inside its strings.
		text = strings.Map(plain, text)
		err = json.NewDecoder(strings.NewReader(text)).Decode(&record)
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errRecordCutShort
	case err != nil:
		return nil, fmt.Errorf("the record is not valid JSON: %w", err)
	case recordStart.MatchString(text[len(record):]):
		return nil, errSeveralRecords
	}
	return Decode(record)
}

// plain undoes a word processor's changes to a character, for strings.Map.
func plain(r rune) rune {
	switch {
	case r == '“' || r == '”' || r == '„':
		return '"'
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}
