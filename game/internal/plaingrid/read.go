// Package plaingrid reads a Shikaku that was typed or saved from a spreadsheet as a grid of numbers.
//
// Such a grid declares nothing, so each way to read it is tried: the first line as a size or as a row,
// each separator, empty lines as spacing or as rows. What settles them is that a Shikaku's numbers
// add up to its area, which a wrong reading changes. A "?" hides part of that sum, so a grid that has
// one is refused wherever only the sum could have settled it.
package plaingrid

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/reason"
)

var (
	errNotAGrid = errors.New("not a grid")
	errNotUTF8  = reason.New("grid_not_utf8", "the grid has characters that could not be decoded: save the file as UTF-8")
	// separatorLine is how a CSV file tells Excel its delimiter.
	separatorLine = regexp.MustCompile(`(?im)^"?sep=([^\w\s"]|\t)`)
)

// read reads one grid. The title is the text above it.
func read(title string, lines []string) (diagram.Diagram, error) {
	if m, ok := findMarkdown(lines); ok {
		return m.read(title)
	}
	return readLines(title, lines)
}

func readLines(title string, lines []string) (diagram.Diagram, error) {
	lines = slices.DeleteFunc(slices.Clone(lines), isRule)
	start := slices.IndexFunc(lines, func(line string) bool { return len(byRuns(line)) > 0 })
	if start < 0 {
		return diagram.Diagram{}, errNotAGrid
	}
	d, err := readWithAnyHeader(title, lines, start)
	switch {
	case err == nil || errors.Is(err, errNotAGrid):
		return d, err
	case countWritten(lines) < 2:
		return d, errNotAGrid // one line of digits could be anything
	case strings.ContainsRune(strings.Join(lines, ""), utf8.RuneError):
		return d, errNotUTF8
	case diagram.GenreInTitle(title) == diagram.Heyawake:
		return d, diagram.ErrNoRooms
	}
	return d, err
}

// readRows reads the rows under any size line. A size in the title is used only if it fits, since a
// title may say anything.
func readRows(title string, rows []string, stated size) (diagram.Diagram, error) {
	if mentioned := titleSize(title); stated == (size{}) && mentioned != (size{}) {
		if d, err := readRows(title, rows, mentioned); err == nil {
			return d, nil
		}
	}
	var cause error
	for _, l := range layouts(title, rows) {
		d, err := l.read(stated)
		if err == nil {
			return d, nil
		}
		cause = cmp.Or(cause, err)
	}
	return diagram.Diagram{}, cause
}

// layout is the rows as one separator cuts them.
type layout struct {
	table
	margins   margins
	compact   bool // each character is a cell
	hasBreaks bool // an empty line parts some rows, but not all
}

// layouts cuts the rows in each way that they allow, the likeliest first.
func layouts(title string, rows []string) (all []layout) {
	separated := slices.DeleteFunc(slices.Clone(rows), dashes.MatchString)
	for _, delimiter := range delimitersIn(title, rows) {
		l := layout{table: newTable(separated, byDelimiter(delimiter))}
		l.margins = marginsOf(l.withoutEmptyLines(), delimiter, title)
		all = append(all, l)
	}
	if unfolded, ok := unfold(rows); ok {
		return append(all, layouts(title, unfolded)...) // read as one long row, it would have the right sum too
	}
	spaced := layout{table: newTable(separated, byRuns)}
	if spaced.width() <= 1 {
		all = append(all, layout{table: newTable(rows, byCharacter), compact: true})
	}
	all = append(all, spaced)
	for i := range all {
		all[i].hasBreaks = hasBreaks(rows)
	}
	return all
}

// delimitersIn lists the delimiters in the rows, the commonest first.
func delimitersIn(title string, rows []string) []rune {
	text := strings.Join(rows, "\n")
	if declared := separatorLine.FindStringSubmatch(title); declared != nil && strings.Contains(text, declared[1]) {
		return []rune(declared[1])
	}
	count := func(r rune) int { return strings.Count(text, string(r)) }
	found := slices.DeleteFunc([]rune(delimiters), func(r rune) bool { return count(r) == 0 })
	slices.SortStableFunc(found, func(a, b rune) int { return count(b) - count(a) })
	return found
}

func hasBreaks(rows []string) bool {
	written, breaks := 0, 0
	for i, row := range rows {
		if isEmpty(row) {
			continue
		}
		if written > 0 && isEmpty(rows[i-1]) {
			breaks++
		}
		written++
	}
	return breaks > 0 && breaks < written-1
}

func (l layout) read(stated size) (diagram.Diagram, error) {
	rows := l.withoutEmptyLines()
	if stated == (size{}) && len(rows) == 1 && (l.compact || rows.width() == 1) {
		return diagram.Diagram{}, errNotAGrid
	}
	d, err := rows.board(stated, l.margins)
	switch {
	case err == nil && hasUnknown(d) && l.hasBreaks && stated == (size{}):
		return d, errEdges
	case err == nil:
		return d, nil
	}
	for _, other := range l.otherTables() {
		if d, failed := other.board(stated, l.margins); failed == nil && (!hasUnknown(d) || stated != (size{})) {
			return d, nil
		}
	}
	return d, err
}

// otherTables lists the less usual readings, which need the sum or the size to confirm them.
func (l layout) otherTables() (tables []table) {
	rows := l.withoutEmptyLines()
	if rows.dropsTrailingBlanks() {
		tables = append(tables, l.table) // such a writer leaves an empty line for a blank row
	}
	tables = append(tables, rows.withoutLabels()...)
	if blanked, ok := rows.withUnknownsBlank(); ok {
		tables = append(tables, blanked)
	}
	return tables
}

func hasUnknown(d diagram.Diagram) bool { return slices.Contains(d.Numbers, link.Unknown) }
