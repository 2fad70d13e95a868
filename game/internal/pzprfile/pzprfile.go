// Package pzprfile reads the files that puzz.link and pzv.jp save, and the links that hold one.
//
// A file's lines are "pzprv3", the genre, the height and the width. A Heyawake goes on with its count
// of rooms and a grid of their labels. Then comes the grid of numbers, and last the solver's marks,
// any trials, and a JSON object with the author and the history.
package pzprfile

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
)

var (
	firstLine = regexp.MustCompile(`(?i)^pzprv3(\.\d+)?$`)
	marks     = map[string]int{".": link.Empty, "-": link.Unknown}
	// marksRow matches a row of a solver's shading or borders.
	marksRow  = regexp.MustCompile(`^(([.#+]|-?[012])(\s+|$))+$`)
	infoStart = regexp.MustCompile(`^(info|history):\s*\{`)
	quoted    = regexp.MustCompile(`"(\\.|[^"\\])*"`)
)

// cursor hands out a file's lines, trimmed, and passes over empty ones.
type cursor struct {
	lines []string
	taken int
}

// peek returns the next line, and what taken is once it has been read. At the file's end it returns "".
func (c *cursor) peek() (line string, taken int) {
	for i := c.taken; i < len(c.lines); i++ {
		line := strings.TrimSpace(c.lines[i])
		if c.taken > 0 && firstLine.MatchString(line) {
			break
		}
		if line != "" {
			return line, i + 1
		}
	}
	return "", c.taken
}

func (c *cursor) next() (line string) {
	line, c.taken = c.peek()
	return line
}

// take returns up to count lines, as long as they are wanted.
func (c *cursor) take(count int, wanted func(string) bool) (lines []string) {
	for len(lines) < count {
		if line, _ := c.peek(); line == "" || !wanted(line) {
			break
		}
		lines = append(lines, c.next())
	}
	return lines
}

func anyLine(string) bool { return true }

// Read reads the file that starts at the first line. It reports false if none does.
func Read(lines []string) (diagram.Found, bool) {
	if !firstLine.MatchString(strings.TrimSpace(lines[0])) {
		return diagram.Found{}, false
	}
	c := &cursor{lines: lines, taken: 1}
	d, err := readPuzzle(c)
	if err == nil {
		c.skipMarks(d)
	} else {
		c.skipParagraph()
	}
	c.skipInfo()
	return diagram.Found{Diagram: d, Err: err, Lines: c.taken}, true
}

func readPuzzle(c *cursor) (diagram.Diagram, error) {
	name := c.next()
	genre := diagram.Genre(name)
	if genre == "" && name != "" {
		return diagram.Diagram{}, diagram.OtherGenre.With(name)
	}
	height, badHeight := strconv.Atoi(c.next())
	width, badWidth := strconv.Atoi(c.next())
	if badHeight != nil || badWidth != nil {
		return diagram.Diagram{}, diagram.ErrNoSize
	}
	d, err := diagram.New(genre, width, height)
	if err != nil {
		return d, err
	}
	if genre == diagram.Heyawake {
		c.next() // the count of rooms, which their labels show anyway
		if err := d.SetRooms(c.take(height, anyLine)); err != nil {
			return d, err
		}
	}
	return d, d.SetNumbers(c.take(height, anyLine), marks)
}

// skipMarks passes over the solver's marks. Each trial repeats the whole board after a line of its own.
func (c *cursor) skipMarks(d diagram.Diagram) {
	rows := d.Height
	if d.Genre == diagram.Shikaku {
		rows = 2*d.Height - 1 // the borders right of cells, then those below cells
	}
	// A file that was typed may have no marks, and a plain grid may follow it after an empty line.
	isDoubleSpaced := strings.TrimSpace(c.lines[1]) == ""
	if isDoubleSpaced || c.taken < len(c.lines) && strings.TrimSpace(c.lines[c.taken]) != "" {
		c.take(rows, marksRow.MatchString)
	}
	if line, _ := c.peek(); strings.HasPrefix(line, "TrialData") {
		c.next()
		c.skipParagraph()
	}
}

// skipParagraph passes over what comes before an empty line, the JSON object or another file.
func (c *cursor) skipParagraph() {
	for {
		line, taken := c.peek()
		if taken != c.taken+1 || infoStart.MatchString(line) {
			return
		}
		c.taken = taken
	}
}

// skipInfo passes over the JSON object, if there is one.
func (c *cursor) skipInfo() {
	if line, _ := c.peek(); !infoStart.MatchString(line) {
		return
	}
	for depth := 0; ; {
		line := c.next()
		bare := quoted.ReplaceAllString(line, "")
		depth += strings.Count(bare, "{") - strings.Count(bare, "}")
		if line == "" || depth <= 0 {
			return
		}
	}
}
