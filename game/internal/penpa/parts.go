package penpa

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/reason"
)

// The lines of a link's text that are read. Older links end before the tags.
const (
	headerLine  = 0 // the type of grid, its columns and rows, and later the title, parted by commas
	problemLine = 3 // what the setter drew; the next line has the solver's marks
	cellsLine   = 5 // the board's cells: the first one's point, then each step to the next
	tagsLine    = 17

	titleField = 15
	// maxSheet bounds the columns and rows of the sheet that the board is drawn on. Penpa+ allows 100.
	maxSheet = 1000
)

// expand undoes the shortening, for the words that can occur in the lines that are read.
var expand = strings.NewReplacer(
	"zZ", "z", "zO", "null",
	"zR", `"command_redo"`, "zU", `"command_undo"`, "z8", `"command_replay"`, "z_", `"__a"`,
	"zN", `"number"`, "z1", `"numberS"`, "zE", `"lineE"`, "z2", `"freelineE"`, "z4", `"deletelineE"`,
	"zS", `"surface"`, "zY", `"symbol"`, "zL", `"line"`, "zF", `"freeline"`, "zW", `"wall"`,
	"zC", `"cage"`, "z6", `"killercages"`, "zT", `"thermo"`, "z7", `"nobulbthermo"`,
	"z3", `"arrows"`, "zD", `"direction"`, "z0", `"squareframe"`, "z5", `"polygon"`,
	"z9", `"qa"`, "zQ", `"pu_q"`, "zA", `"pu_a"`, "zG", `"grid"`, "zM", `"edit_mode"`,
	"zP", `"special"`, "zB", `"board"`,
)

var errShape = reason.New("penpa_shape", "the Penpa+ board is not a rectangle of square cells, which is all that Gridrace plays")

func read(lines []string) (diagram.Diagram, error) {
	if len(lines) <= cellsLine {
		return diagram.Diagram{}, errDamaged
	}
	header := strings.Split(lines[headerLine], ",")
	genre, err := namedGenre(header, lines)
	if err != nil {
		return diagram.Diagram{}, err
	}
	s, err := newSheet(header, lines[cellsLine])
	if err != nil {
		return diagram.Diagram{}, err
	}
	var p problem
	if json.Unmarshal([]byte(expand.Replace(lines[problemLine])), &p) != nil {
		return diagram.Diagram{}, errDamaged
	}
	if err := s.draw(p); err != nil {
		return diagram.Diagram{}, err
	}
	s.Genre = genre
	if genre == "" {
		err = s.InferGenre()
	}
	return s.Diagram, err
}

// namedGenre returns the genre that the tags or else the title name, or "" if neither does.
func namedGenre(header, lines []string) (string, error) {
	if header[0] == "sudoku" || header[0] == "kakuro" {
		return "", diagram.OtherGenre.With(header[0])
	}
	var tags []string
	if len(lines) > tagsLine && json.Unmarshal([]byte(expand.Replace(lines[tagsLine])), &tags) != nil {
		tags = nil // a version that has something else on this line
	}
	genre := ""
	for _, tag := range tags {
		tagged := diagram.GenreInTitle(tag)
		if tagged == "" || genre != "" && tagged != genre {
			return "", diagram.OtherGenre.With(strings.Join(tags, ", "))
		}
		genre = tagged
	}
	if genre == "" && len(header) > titleField {
		genre = diagram.GenreInTitle(header[titleField])
	}
	return genre, nil
}

// newSheet finds the board: the cells that the link lists, which must make a rectangle.
func newSheet(header []string, cells string) (sheet, error) {
	var steps []int
	if len(header) < 3 || json.Unmarshal([]byte(cells), &steps) != nil || len(steps) == 0 {
		return sheet{}, errDamaged
	}
	if header[0] != "square" {
		return sheet{}, errShape
	}
	columns, _ := strconv.Atoi(header[1]) // what is no number gives 0, which is refused below
	rows, _ := strconv.Atoi(header[2])
	if min(columns, rows) < 1 || max(columns, rows) > maxSheet {
		return sheet{}, errDamaged
	}
	s := sheet{stride: columns + 2*margin, left: columns + 2*margin, top: rows + 2*margin}
	s.points = s.stride * (rows + 2*margin)
	listed := map[int]bool{}
	point, right, bottom := 0, 0, 0
	for _, step := range steps {
		point += step
		if point < 0 || point >= s.points {
			return sheet{}, errDamaged
		}
		listed[point] = true
		x, y := point%s.stride, point/s.stride
		s.left, right = min(s.left, x), max(right, x)
		s.top, bottom = min(s.top, y), max(bottom, y)
	}
	width, height := right-s.left+1, bottom-s.top+1
	if len(listed) != width*height {
		return sheet{}, errShape
	}
	var err error
	s.Diagram, err = diagram.New("", width, height)
	return s, err
}
