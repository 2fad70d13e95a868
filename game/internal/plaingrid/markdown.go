package plaingrid

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game/internal/diagram"
)

var (
	// delimiterRow matches the line under a Markdown table's header.
	delimiterRow = regexp.MustCompile(`^\s*\|( *:?-+:? *\|)+\s*$`)
	framedRow    = regexp.MustCompile(`^\s*\|(.*)\|\s*$`)
)

// markdown is a Markdown table, with no frame and with a dot in each empty cell.
type markdown struct {
	lines []string // without the delimiter row
	// header is the index of a header that is blank, or -1. Markdown demands a header, so a blank one
	// may or may not be a row of the board.
	header int
}

// findMarkdown reports false unless the lines are a table with one delimiter row, first or under a header.
func findMarkdown(lines []string) (markdown, bool) {
	at := slices.IndexFunc(lines, delimiterRow.MatchString)
	if at < 0 || at > slices.IndexFunc(lines, framedRow.MatchString)+1 {
		return markdown{}, false
	}
	rest := slices.Delete(slices.Clone(lines), at, at+1)
	dashIsBlank := !strings.Contains(lines[at], ":") && !isRule(lines[at]) && strings.Contains(strings.Join(rest, ""), "-")
	if dashIsBlank || slices.ContainsFunc(rest, isRule) {
		return markdown{}, false
	}
	m := markdown{lines: rest, header: -1}
	if at > 0 && framedRow.MatchString(rest[at-1]) && len(byRuns(rest[at-1])) == 0 {
		m.header = at - 1
	}
	for i, line := range rest {
		if match := framedRow.FindStringSubmatch(line); match != nil {
			m.lines[i] = withDots(match[1])
		}
	}
	return m, true
}

func withDots(row string) string {
	cells := strings.Split(row, "|")
	for i, cell := range cells {
		if isEmpty(cell) {
			cells[i] = "."
		}
	}
	return strings.Join(cells, "|")
}

func (m markdown) read(title string) (diagram.Diagram, error) {
	whole, wholeErr := readLines(title, m.lines)
	if m.header < 0 {
		return whole, wholeErr
	}
	body, bodyErr := readLines(title, slices.Delete(slices.Clone(m.lines), m.header, m.header+1))
	switch {
	case wholeErr == nil && bodyErr == nil:
		return diagram.Diagram{}, errEdges
	case wholeErr == nil:
		return whole, nil
	}
	return body, bodyErr
}
