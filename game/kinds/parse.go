package kinds

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/reason"
)

// maxLines bounds the work of searching text for one grid. The largest board, drawn in boxes and
// with its solution, takes about 200.
const maxLines = 1000

var (
	errTooManyLines   = reason.Define("too_many_lines", "the text has more than {max:%d} lines: give one puzzle at a time").With(maxLines)
	errBlank          = reason.New("no_puzzle", "there is no puzzle here: give a puzz.link URL, a Tatham game ID or a puzzle record")
	errNotText        = reason.New("not_text", "this is not plain text: save a spreadsheet as CSV, or copy its cells")
	errRecordCutShort = reason.New("record_cut_short", "the record is cut short: copy the whole of it again")
	errSeveralRecords = reason.New("several_records", "there are several records here: give one at a time")
)

var recordStart = regexp.MustCompile(`\{[\s\pZ]*(["“”„}]|$)`)

// Parse reads one puzzle as a person pastes or saves it, with any text around it: a puzz.link, pzv.jp
// or Penpa+ link, a game ID of Simon Tatham's, a record, a pzprv3 file, janko.at's text form or a plain
// grid of numbers. It contacts no host, and does not solve the puzzle. An error gives the reason in words
// fit to show that person.
func Parse(text string) (game.Puzzle, error) {
	puzzle, err := parseOneLineForm(text)
	if err == nil {
		return puzzle, nil
	}
	if strings.ContainsRune(text, 0) {
		return nil, errNotText
	}
	found, isFound := findOneBlock(text)
	if !isFound {
		return nil, err
	}
	return fromDiagram(found)
}

// findOneBlock reads the one puzzle in a form that takes many lines. It reports false if there is none,
// or if the text is better taken for a broken record or link.
func findOneBlock(text string) (diagram.Found, bool) {
	lines := splitLines(text)
	hasRecord := recordStart.MatchString(text)
	hasLink := false
	var blocks []block
	for _, b := range findBlocks(lines[:min(len(lines), maxLines)]) {
		switch {
		case b.found == nil:
			hasLink = hasLink || oneLineForm.MatchString(b.text)
		case !b.plain || !hasRecord: // the rows of a record are no plain grid
			blocks = append(blocks, b)
		}
	}
	// Only a file's history runs on for so long, and it is not read.
	endsInFile := len(blocks) == 1 && !blocks[0].plain && blocks[0].line+blocks[0].found.Lines >= maxLines
	switch {
	case len(blocks) == 0 && (hasRecord || hasLink || len(lines) <= maxLines):
		return diagram.Found{}, false
	case len(lines) > maxLines && !endsInFile:
		return diagram.Found{Err: errTooManyLines}, true
	case hasLink && blocks[0].plain && blocks[0].found.Err != nil:
		return diagram.Found{}, false
	case len(blocks) > 1 && slices.ContainsFunc(blocks, func(b block) bool { return b.found.Err == nil }):
		return diagram.Found{Err: link.ErrSeveral}, true
	}
	return *blocks[0].found, true
}

// parseOneLineForm reads a record, a link or a game ID.
func parseOneLineForm(text string) (game.Puzzle, error) {
	if strings.TrimSpace(strings.Map(plain, text)) == "" {
		return nil, errBlank
	}
	if recordStart.MatchString(text) {
		return parseRecord(text[strings.IndexByte(text, '{'):])
	}
	puzzle, err := parseLink(text)
	if err == nil {
		return puzzle, nil
	}
	if found, ok := findLongLink(text); ok {
		return fromDiagram(found)
	}
	return nil, err
}

func parseLink(text string) (game.Puzzle, error) {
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
	return nil, diagram.OtherGenre.With(l.Genre)
}

func fromDiagram(found diagram.Found) (game.Puzzle, error) {
	if found.Err != nil {
		return nil, found.Err
	}
	for _, kind := range All() {
		if reader, ok := kind.(diagram.Reader); ok {
			if puzzle, err := reader.ReadDiagram(found.Diagram); !errors.Is(err, link.ErrGenre) {
				return puzzle, err
			}
		}
	}
	return nil, diagram.OtherGenre.With(found.Genre)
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
