// Package janko reads the text form of the puzzles at janko.at. A line is a key with its value, or
// the name of a section whose rows follow:
//
//	puzzle heyawake
//	rows 1
//	cols 3
//	problem
//	1 - -
//	areas
//	a b b
//
// The whole may stand between "begin" and "end", and a section's name may be in brackets.
package janko

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/reason"
)

// maxHeader is the most lines before the first section.
const maxHeader = 40

var (
	sections = []string{"problem", "areas", "solution"}
	keys     = []string{
		"begin", "setup", "puzzle", "variant", "size", "rows", "cols", "title", "author", "solver", "source",
		"info", "date", "rights", "mail", "unit", "depth", "layout", "options", "moves", "end",
	}
	marks = map[string]int{"-": link.Empty, ".": link.Empty}
	// A genre's name starts with a letter, which tells it from a title such as "Puzzle 12".
	genreName = regexp.MustCompile(`^\pL`)

	variant = reason.Define("file_variant", "the file names the variant {variant:%.40q}, which Gridrace does not play")
)

type file struct {
	values map[string]string
	grids  map[string][]string // the rows of each section
}

// Read reads the puzzle that starts at the first line. It reports false if none does.
func Read(lines []string) (diagram.Found, bool) {
	if !starts(lines) {
		return diagram.Found{}, false
	}
	f := file{map[string]string{}, map[string][]string{}}
	count := f.scan(lines)
	d, err := f.diagram()
	return diagram.Found{Diagram: d, Err: err, Lines: count}, true
}

// split parts a line into its key and its value.
func split(line string) (key, value string) {
	line = strings.TrimSpace(line)
	end := strings.IndexAny(line+" ", " \t")
	return strings.ToLower(strings.Trim(line[:end], "[]")), strings.TrimSpace(line[end:])
}

func isKey(key string) bool { return slices.Contains(keys, key) || slices.Contains(sections, key) }

// starts looks for a header that gives a size or a genre, and leads to a section.
func starts(lines []string) bool {
	if first, _ := split(lines[0]); !slices.Contains(keys, first) || first == "end" {
		return false
	}
	described := false
	for _, line := range lines[:min(len(lines), maxHeader)] {
		key, value := split(line)
		switch {
		case slices.Contains(sections, key) && value == "":
			return described && key != "solution"
		case key == "size" || key == "rows":
			_, err := strconv.Atoi(value)
			described = described || err == nil
		case key == "puzzle":
			described = described || diagram.Genre(value) != ""
		case key != "" && !genreName.MatchString(key):
			return false // a plain grid, under a title that happens to start with a key
		}
	}
	return false
}

// scan takes in the puzzle's lines, and returns how many there are.
func (f file) scan(lines []string) int {
	taken := 0
	for next := 0; next < len(lines); {
		line := strings.TrimSpace(lines[next])
		key, value := split(line)
		next++
		_, begun := f.values["begin"]
		_, repeated := f.values[key]
		inHeader := len(f.grids) == 0
		switch {
		case line == "":
			continue
		case key == "end":
			return next
		case !inHeader && (repeated || key == "begin" || key == "setup" || key == "puzzle"):
			return taken // the next puzzle starts here
		case slices.Contains(sections, key):
			next += f.scanRows(key, lines[next:])
			f.values[key] = ""
		case isKey(key):
			f.values[key] = value
		case !inHeader && !begun && !strings.HasSuffix(line, ";"): // a line of moves ends in ";"
			return taken
		}
		taken = next
	}
	return taken
}

// scanRows takes in a section's rows, and returns how many lines they take up. It takes a row too
// many if that is as wide as the board, so that a wrong size is noticed.
func (f file) scanRows(section string, lines []string) int {
	width, height, _ := f.size() // without a size there is no puzzle, whatever the rows are
	f.grids[section] = nil
	taken := 0
	for i, line := range lines {
		key, _ := split(line)
		full := len(f.grids[section]) >= height
		if isKey(key) || full && len(strings.Fields(line)) != width {
			break
		}
		if key != "" {
			f.grids[section] = append(f.grids[section], line)
			taken = i + 1
		}
	}
	return taken
}

func (f file) size() (width, height int, ok bool) {
	width, badWidth := strconv.Atoi(cmp.Or(f.values["cols"], f.values["size"]))
	height, badHeight := strconv.Atoi(cmp.Or(f.values["rows"], f.values["size"]))
	return width, height, badWidth == nil && badHeight == nil
}

func (f file) diagram() (diagram.Diagram, error) {
	name := f.values["puzzle"]
	genre := diagram.Genre(name)
	if genre == "" && genreName.MatchString(name) {
		return diagram.Diagram{}, diagram.OtherGenre.With(name)
	}
	if v := f.values["variant"]; v != "" && !strings.EqualFold(v, "standard") && diagram.Genre(v) == "" {
		return diagram.Diagram{}, variant.With(v)
	}
	width, height, ok := f.size()
	if !ok {
		return diagram.Diagram{}, diagram.ErrNoSize
	}
	d, err := diagram.New(genre, width, height)
	if err != nil {
		return d, err
	}
	if err := d.SetNumbers(f.grids["problem"], marks); err != nil {
		return d, err
	}
	areas, hasAreas := f.grids["areas"]
	switch {
	case genre == diagram.Heyawake && !hasAreas:
		return d, diagram.ErrNoRooms
	case genre != diagram.Shikaku && hasAreas:
		err = d.SetRooms(areas)
	}
	if err == nil && genre == "" {
		err = d.InferGenre()
	}
	return d, err
}
