package kinds

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/janko"
	"github.com/gridrace/gridrace/game/internal/plaingrid"
	"github.com/gridrace/gridrace/game/internal/pzprfile"
)

var (
	// oneLineForm matches what is plainly meant as a record, a link or a game ID, even if it is broken.
	oneLineForm = regexp.MustCompile(`\{|\?[\w.-]+/|[a-z]/\d+/\d+/|pzprv3[.\d]*/|\bm=(edit|solve)|\dx\d+[a-z\d.]*[:#]\w|\.html#\d`)
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n")
	// markdownFence matches the lines around a block of code.
	markdownFence = regexp.MustCompile("^\\s*```[a-z]*\\s*$")
)

// Parsed is one puzzle among several, or the reason why it cannot be read.
type Parsed struct {
	// Line is the index of its first line that is not empty.
	Line   int
	Puzzle game.Puzzle
	Err    error
}

// ParseAll reads each puzzle in the lines of a file. It takes the forms that Parse takes, but a record
// must be on one line. Text around a plain grid is its title. Any other line that is no part of a puzzle
// has an error of its own, unless it is empty.
func ParseAll(lines []string) []Parsed {
	var all []Parsed
	for _, b := range findBlocks(lines) {
		parsed := Parsed{Line: b.line}
		if b.found == nil {
			parsed.Puzzle, parsed.Err = Parse(b.text)
		} else {
			parsed.Puzzle, parsed.Err = fromDiagram(*b.found)
		}
		all = append(all, parsed)
	}
	return all
}

// StandsAlone reports whether a line is meant as a whole puzzle: a record, a link or a game ID. A reader
// of a stream can give such a line to Parse without waiting for the next.
// It reports false for a long link that stops early, since the next lines may hold the rest.
func StandsAlone(line string) bool { return isOneLineForm(line) && !mayBeWrapped(line) }

func isOneLineForm(line string) bool {
	if oneLineForm.MatchString(line) {
		return true
	}
	if !strings.ContainsAny(line, "/:%") { // which spares the rows of a grid the search for a link
		return false
	}
	_, err := parseOneLineForm(line)
	return err == nil
}

// block is a puzzle in one of the forms that take many lines, or else a single line.
type block struct {
	line  int
	found *diagram.Found
	plain bool   // found is a plain grid
	text  string // the single line
}

func splitLines(text string) []string {
	return strings.Split(strings.TrimSuffix(lineEnds.Replace(text), "\n"), "\n")
}

// findBlocks first finds the forms that announce themselves. Plain grids are sought in what lies between.
func findBlocks(original []string) []block {
	lines := make([]string, len(original))
	for i, line := range original {
		if !markdownFence.MatchString(line) {
			lines[i] = strings.Map(plainKeepingTabs, line)
		}
	}
	var blocks []block
	start := 0 // of the lines that no block has taken
	for next := 0; next < len(lines); {
		found, isFile := readFile(lines[next:])
		switch {
		case isFile:
			blocks = append(blocks, findGrids(lines[:next], start, true)...)
			blocks = append(blocks, block{line: next, found: &found})
			next += found.Lines
			start = next
		case isOneLineForm(lines[next]):
			blocks = append(blocks, findGrids(lines[:next], start, false)...)
			blocks = append(blocks, block{line: next, text: original[next]})
			next++
			start = next
		default:
			next++
		}
	}
	return append(blocks, findGrids(lines, start, false)...)
}

// readFile reads the pzprv3 file, wrapped link or janko.at text that starts at the first line, if one does.
func readFile(lines []string) (diagram.Found, bool) {
	if found, ok := pzprfile.Read(lines); ok {
		return found, true
	}
	if found, ok := readWrappedLink(lines); ok {
		return found, true
	}
	return janko.Read(lines)
}

// findGrids returns the plain grids in the lines from start on. If there are none, the lines are
// either the title of the file that follows them, or a block each.
func findGrids(lines []string, start int, fileFollows bool) (blocks []block) {
	grids := plaingrid.Find(lines[start:])
	for _, found := range grids {
		first := start
		for strings.TrimSpace(lines[first]) == "" {
			first++
		}
		blocks = append(blocks, block{line: first, found: &found, plain: true})
		start += found.Lines
	}
	for i := start; i < len(lines) && !fileFollows; i++ {
		if strings.TrimSpace(lines[i]) != "" {
			blocks = append(blocks, block{line: i, text: lines[i]})
		}
	}
	return blocks
}

// plainKeepingTabs drops invisible characters and makes all spaces alike, for strings.Map.
func plainKeepingTabs(r rune) rune {
	const endOfFile = '\x1a' // as DOS programs mark it
	switch {
	case unicode.Is(unicode.Cf, r) || r == endOfFile:
		return -1
	case unicode.IsSpace(r) && r != '\t':
		return ' '
	}
	return r
}
