package plaingrid

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/reason"
)

// size is a board's sides. As a stated size, the zero value means that none was stated.
type size struct{ width, height int }

// allows reports whether a board can have the stated size. People write either side first.
func (s size) allows(board size) bool {
	return s == size{} || s == board || s == size{board.height, board.width}
}

func (s size) String() string { return fmt.Sprintf("%d×%d", s.width, s.height) }

var errSizeOrRow = reason.New("grid_size_or_row", "the grid is ambiguous: its first line may be its size or its first row; put a dot in every blank cell")

const side = `([1-9]\d{0,2})(?:\.0+)?`

var (
	sizeLine    = regexp.MustCompile(`^` + side + `(?:(?: ?[xX×*] ?| by | )` + side + `)?$`)
	sizeInTitle = regexp.MustCompile(`\b` + side + `(?: ?[xX×] ?| by )` + side + `\b`)
	// innerEmptyField matches an empty field before a number, which a row can have and a size cannot.
	innerEmptyField = regexp.MustCompile(`(^|[\t;|,])[ "']*[\t;|,].*\d`)
)

// sidesIn returns the one or two numbers of a size line, or none for any other line.
func sidesIn(line string) []int {
	fields := byRuns(line)
	if len(fields) == 0 || len(fields) > 3 || innerEmptyField.MatchString(line) {
		return nil
	}
	return sidesOf(sizeLine.FindStringSubmatch(strings.Join(fields, " ")))
}

func sidesOf(match []string) (sides []int) {
	for i, digits := range match {
		if n, err := strconv.Atoi(digits); i > 0 && err == nil {
			sides = append(sides, n)
		}
	}
	return sides
}

// header is a way to read a grid's first lines as its size.
type header struct {
	size
	lines int
}

// headers lists the ways to read the first lines as a size, longest first.
func headers(lines []string) []header {
	var all []header
	first := sidesIn(lines[0])
	next := 1 + slices.IndexFunc(lines[1:], func(line string) bool { return !isEmpty(line) })
	if len(first) == 1 && next > 0 && len(lines) > next+1 {
		if second := sidesIn(lines[next]); len(second) == 1 {
			all = append(all, header{size{first[0], second[0]}, next + 1})
		}
	}
	if len(first) > 0 && len(lines) > 1 {
		all = append(all, header{size{first[0], first[len(first)-1]}, 1})
	}
	return all
}

// titleSize returns the size that a title mentions, if it does.
func titleSize(title string) size {
	sides := sidesOf(sizeInTitle.FindStringSubmatch(title))
	if len(sides) < 2 {
		return size{}
	}
	return size{sides[0], sides[1]}
}

// readWithAnyHeader reads the lines from start on as a size and rows, and all the lines as rows. A
// spreadsheet pads a size line with separators, so it can look just like a row.
func readWithAnyHeader(title string, lines []string, start int) (diagram.Diagram, error) {
	asRows, rowsErr := readRows(title, lines, size{})
	var sizedErr error
	for _, h := range headers(lines[start:]) {
		rows := lines[start+h.lines:]
		padded := isPadded(lines[start])
		plainlySize := isBareSize(lines[start], rows) || padded && hasMarks(rows)
		sized, err := readRows(title, rows, h.size)
		switch {
		case err != nil:
			if plainlySize || errors.Is(err, errEdges) {
				sizedErr = cmp.Or(sizedErr, err)
			}
		case !plainlySize && padded && hasUnknown(sized) && errors.Is(rowsErr, errEdges):
			return diagram.Diagram{}, errSizeOrRow
		case rowsErr != nil || hasMarks(rows):
			return sized, nil
		case sized.Width == asRows.Width && sized.Height <= asRows.Height-h.lines:
			return diagram.Diagram{}, errSizeOrRow
		}
	}
	if rowsErr == nil {
		return asRows, nil
	}
	return diagram.Diagram{}, cmp.Or(sizedErr, rowsErr)
}

// isBareSize reports whether a line that can be a size has no padding, and is unlike the first of the rows.
func isBareSize(line string, rows []string) bool {
	if isPadded(line) {
		return false
	}
	row := firstWritten(rows)
	return row != "" && (fieldCount(line) < fieldCount(row) || fieldCount(row) == 1 && !sameLength(line, row))
}

func isPadded(line string) bool { return fieldCount(line) > len(byRuns(line)) }

// hasMarks reports whether some blank is written as a mark.
func hasMarks(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return slices.ContainsFunc(byRuns(line), isBlankMark) })
}
