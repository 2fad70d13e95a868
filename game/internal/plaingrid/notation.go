package plaingrid

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// rowPrefix matches what stands before a row and is no cell: a quotation's marks, or a label such as "Row 1:".
	rowPrefix = regexp.MustCompile(`^(> )+|^ *(?i:row )?\d+: +`)
	// beforeList matches code before a list: an assignment, a call such as NumPy's array, or YAML's dash.
	beforeList = regexp.MustCompile(`^\s*(?:- |(?:[\w. ]+= *)?(?:[\w.]+\()?)([\[(])`)
	afterList  = regexp.MustCompile(`\](, dtype=\w+)?\)?;?\s*$`)
	// tuples matches a row in round brackets, or several.
	tuples        = regexp.MustCompile(`^\s*\[?\(.*,.*\)\]?,?\s*$`)
	squareBracket = strings.NewReplacer("(", "[", ")", "]")
	// boxedCells matches a row that has each cell in its own brackets.
	boxedCells = regexp.MustCompile(`^(\s*\[ *[^\[\], ]{0,3} *\]){2,}\s*$`)
	emptyBox   = regexp.MustCompile(`\[ *\]`)
	listBreak  = regexp.MustCompile(`\]\s*,?\s*\[`)
)

// plainRows returns the rows that a line holds, in plain characters. That is one row, unless the line
// has several lists.
func plainRows(line string) []string {
	line = asList(rowPrefix.ReplaceAllString(line, ""))
	if boxedCells.MatchString(line) {
		line = strings.ReplaceAll(emptyBox.ReplaceAllString(line, "[.]"), "]", " ")
	}
	rows := listBreak.Split(line, -1)
	for i, row := range rows {
		row = strings.ReplaceAll(row, "…", "...") // a word processor's doing
		rows[i] = strings.Map(plainCharacter, row)
	}
	return rows
}

// asList takes away the code around a program's list, and gives a tuple a list's brackets.
func asList(line string) string {
	if !strings.ContainsAny(line, "[](") {
		return line
	}
	line = afterList.ReplaceAllString(beforeList.ReplaceAllString(line, "$1"), "]")
	if tuples.MatchString(line) {
		return squareBracket.Replace(line)
	}
	return line
}

// joinWrappedRows puts each inner list of a list of lists on one line, since JSON and NumPy may spread
// it over many. The lines that it came from are left empty, so that all keep their numbers.
func joinWrappedRows(lines []string) []string {
	const inRow = 2 // open brackets
	joined := slices.Clone(lines)
	depth, start := 0, 0
	for i, line := range lines {
		depth = max(0, depth+strings.Count(line, "[")-strings.Count(line, "]"))
		if depth < inRow {
			whole := strings.Join(lines[start:i+1], " ")
			clear(joined[start : i+1])
			joined[start] = whole
			start = i + 1
		}
	}
	return joined
}

// unfold cuts a grid that is written on one line into its rows. It reports false if the lines are not such a grid.
func unfold(lines []string) ([]string, bool) {
	if countWritten(lines) != 1 {
		return nil, false
	}
	line := strings.TrimSpace(strings.Join(lines, ""))
	isShort := func(row string) bool { return len(byCharacter(row)) < 2 }
	for _, rowBreak := range []string{";", "|", "/", "', '", `", "`, `","`} {
		rows := strings.Split(strings.Trim(line, ";|/"), rowBreak)
		if len(rows) > 1 && !slices.ContainsFunc(rows, isShort) {
			return rows, true
		}
	}
	return nil, false
}
