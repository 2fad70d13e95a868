package plaingrid

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game/internal/diagram"
)

// solutionTitle matches the heading of a solution.
var solutionTitle = regexp.MustCompile(`(?i)^\PL*((the|its) )?(solutions?|solved|answers?|lösung|loesung|解答|答え)(\PL|$)`)

// Find reads the grids in the lines, in order. Together they take up all the lines: text belongs to the
// grid below it, or else to the last. If there is no grid it returns none.
func Find(lines []string) []diagram.Found {
	plain := make([]string, len(lines))
	for i, line := range joinWrappedRows(lines) {
		plain[i] = strings.Join(plainRows(line), "\n")
	}
	isText := findText(plain)
	var all []diagram.Found
	taken := 0
	for start := 0; start < len(lines); start++ {
		if isText[start] {
			continue
		}
		end := start + 1
		for end < len(lines) && !isText[end] {
			end++
		}
		if countWritten(plain[start:end]) > 0 {
			grids := readRun(plain[taken:start], plain[start:end], len(all) > 0)
			if len(grids) > 0 {
				grids[0].Lines += start - taken
				all = append(all, grids...)
				taken = end
			}
		}
		start = end
	}
	if len(all) > 0 {
		all[len(all)-1].Lines += len(lines) - taken
	}
	return joinSolutions(all)
}

// errSolution marks a grid that is the solution of the one before it.
var errSolution = errors.New("a solution")

// readRun reads lines that no text interrupts. It returns nothing if they are not grids.
func readRun(title, lines []string, afterGrid bool) []diagram.Found {
	grids := readParts(strings.Join(title, "\n"), lines, afterEmptyLine, atSizeLine)
	if afterGrid && slices.ContainsFunc(title, solutionTitle.MatchString) {
		grids[0].Err = errSolution
	}
	if len(grids) == 1 && errors.Is(grids[0].Err, errNotAGrid) {
		return nil
	}
	return grids
}

// boundary reports whether a new grid may start at a line, which is not the first.
type boundary func(lines []string, i int) bool

func afterEmptyLine(lines []string, i int) bool { return isEmpty(lines[i-1]) && !isEmpty(lines[i]) }

func atSizeLine(lines []string, i int) bool {
	return sidesIn(lines[i]) != nil && sidesIn(lines[i-1]) == nil && isBareSize(lines[i], lines[i-1:i])
}

// readParts reads lines as one grid, or as several that boundaries part. Two Shikaku of one width also
// add up as one tall board, so several are preferred if each of them can be read.
func readParts(title string, lines []string, boundaries ...boundary) []diagram.Found {
	var parts []diagram.Found
	if len(boundaries) > 0 {
		partTitle := title
		for _, part := range cutAt(lines, boundaries[0]) {
			found := readParts(partTitle, part, boundaries[1:]...)
			if len(parts) > 0 && len(found) == 1 && found[0].Err != nil && isSolution(part, parts[len(parts)-1]) {
				found[0].Err = errSolution
			}
			parts = append(parts, found...)
			partTitle = separatorLine.FindString(title)
		}
	}
	if len(parts) == 1 || len(parts) > 1 && !slices.ContainsFunc(parts, failed) {
		return parts
	}
	d, err := read(title, strings.Split(strings.Join(lines, "\n"), "\n"))
	if err != nil && slices.ContainsFunc(parts, func(part diagram.Found) bool { return part.Err == nil }) {
		return parts
	}
	return []diagram.Found{{Diagram: d, Err: err, Lines: len(lines)}}
}

func failed(f diagram.Found) bool { return f.Err != nil && !errors.Is(f.Err, errSolution) }

// cutAt cuts lines at each boundary that has two adjacent rows before it. That keeps a size with
// its grid, and the rows of a double-spaced grid together.
func cutAt(lines []string, isBoundary boundary) (parts [][]string) {
	start, hasRows := 0, false
	for i := range lines {
		if hasRows && isBoundary(lines, i) {
			parts = append(parts, lines[start:i])
			start, hasRows = i, false
		}
		isList := strings.Contains(lines[i], "\n")
		hasRows = hasRows || isList || i > start && areRows(lines[i-1], lines[i])
	}
	return append(parts, lines[start:])
}

// areRows reports whether two lines are neither empty nor the two sides of a size.
func areRows(first, second string) bool {
	isSide := func(line string) bool { return len(sidesIn(line)) == 1 && len(strings.TrimSpace(line)) <= 2 }
	return !isEmpty(first) && !isEmpty(second) && (!isSide(first) || !isSide(second))
}

// isSolution reports whether the lines give each cell of a puzzle a number, as labels of its rectangles.
func isSolution(lines []string, puzzle diagram.Found) bool {
	var cells []string
	for _, line := range lines {
		if row := byRuns(line); len(row) == puzzle.Width {
			cells = append(cells, row...)
		}
	}
	return puzzle.Err == nil && len(cells) == len(puzzle.Numbers) && !slices.ContainsFunc(cells, isBlankMark)
}

// joinSolutions gives the lines of each solution, and of what is no grid after all, to a neighbour.
func joinSolutions(all []diagram.Found) (grids []diagram.Found) {
	spare := 0
	for _, found := range all {
		switch {
		case !errors.Is(found.Err, errSolution) && !errors.Is(found.Err, errNotAGrid):
			found.Lines += spare
			spare = 0
			grids = append(grids, found)
		case len(grids) > 0:
			grids[len(grids)-1].Lines += found.Lines
		default:
			spare += found.Lines
		}
	}
	return grids
}
