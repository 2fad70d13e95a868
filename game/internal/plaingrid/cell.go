package plaingrid

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/internal/strict"
)

// delimiters are the separators that can have an empty field between them.
const delimiters = "\t;|,"

var (
	// blankWords are the blanks that have letters or digits, beside 0.
	blankWords = []string{"x", "xx", "o", "ー", "口", "nan", "na", "n/a", "#n/a", "<na>", "null", "none", "nil"}
	// rule matches a line drawn between rows, in ASCII, in Markdown or with box-drawing characters.
	rule = regexp.MustCompile(`^[-=+| ]*(\+[-=]|[-=]\+|===)[-=+| ]*$|^\|?( *:?-{3,}:? *\|)+( *:?-{3,}:?)?$|^[|\s]*[\x{2500}-\x{257f}][\x{2500}-\x{257f}|\s]*$`)
	// dashes is a rule too, unless the grid has no separators. Then it is a row of blanks.
	dashes = regexp.MustCompile(`^\s*[-_]{3,}\s*$`)
)

// readCell gives a field's number, link.Unknown or link.Empty.
func readCell(field string) (number int, ok bool) {
	if field == "?" {
		return link.Unknown, true
	}
	if whole, decimals, found := strings.Cut(field, ","); found && decimals != "" && strings.Trim(decimals, "0") == "" {
		field = whole // as much of Europe writes 9.0
	}
	if number, ok := strict.Whole(field); ok {
		if number == 0 || number == -1 {
			return link.Empty, true
		}
		return number, number > 0
	}
	onlyMarks := !strings.ContainsFunc(field, func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsNumber(r) || r == '?' || isSeparator(r)
	})
	return link.Empty, onlyMarks || slices.Contains(blankWords, strings.ToLower(field))
}

func isCell(field string) bool {
	_, ok := readCell(field)
	return ok
}

func isBlankMark(field string) bool {
	number, ok := readCell(field)
	return ok && number == link.Empty
}

func isSeparator(r rune) bool { return strings.ContainsRune(delimiters+" \n\"'", r) }

// splitter cuts a line into fields.
type splitter func(line string) []string

// byRuns takes any run of separators as one, so it gives no empty fields.
func byRuns(line string) []string { return strings.FieldsFunc(line, isSeparator) }

// byCharacter is for a grid with no separators.
func byCharacter(line string) []string { return strings.Split(strings.Join(byRuns(line), ""), "") }

// byDelimiter splits as a spreadsheet does.
func byDelimiter(delimiter rune) splitter {
	return func(line string) []string {
		if strings.Trim(line, " ") == "" {
			return nil
		}
		fields := strings.Split(line, string(delimiter))
		if strings.Contains(line, `"`) {
			reader := csv.NewReader(strings.NewReader(line))
			reader.Comma = delimiter
			// A row that was quoted whole, or with spaces beside its quotes, is better split plainly.
			if quoted, err := reader.Read(); err == nil && len(quoted) > 1 {
				fields = quoted
			}
		}
		for i, field := range fields {
			fields[i] = strings.Trim(field, " \t\"'")
		}
		return fields
	}
}

// plainCharacter gives the ASCII form of a character that is typed in several ways, for strings.Map.
// Brackets are dropped, since a grid is often a list of lists from a program.
func plainCharacter(r rune) rune {
	const fullWidthOffset = '！' - '!'
	switch {
	case r >= '！' && r <= '～':
		return r - fullWidthOffset
	case r == '│' || r == '┃' || r == '║' || r == '¦':
		return '|'
	case r == '“' || r == '”':
		return '"'
	case r == '、':
		return ','
	case r == '[' || r == ']':
		return -1
	}
	return r
}
