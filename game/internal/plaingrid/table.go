package plaingrid

import (
	"slices"
	"strconv"

	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
)

// table is a grid's rows, cut into fields. An empty line is a row with no fields.
type table [][]string

func newTable(lines []string, split splitter) table {
	t := make(table, len(lines))
	for i, line := range lines {
		t[i] = split(line)
	}
	return t
}

func (t table) withoutEmptyLines() table {
	return slices.DeleteFunc(slices.Clone(t), func(row []string) bool { return len(row) == 0 })
}

// withoutLabels lists the tables that are left without a first column that counts up, a first row that
// does, or both. A data frame writes such labels. The table must have no empty lines.
func (t table) withoutLabels() (tables []table) {
	if rest, ok := t.withoutRowLabels(); ok {
		tables = append(tables, rest)
	}
	if len(t) < 2 || !countsUp(t[0]) && !countsUp(t[0][1:]) {
		return tables
	}
	if rest, ok := t[1:].withoutRowLabels(); ok {
		return append(tables, rest)
	}
	return append(tables, t[1:])
}

func (t table) withoutRowLabels() (rest table, ok bool) {
	var labels []string
	for _, row := range t {
		labels = append(labels, row[0])
		rest = append(rest, row[1:])
	}
	return rest, countsUp(labels)
}

// withUnknownsBlank takes each "?" for a blank. It reports false if blanks are written in another way.
func (t table) withUnknownsBlank() (table, bool) {
	blanked := make(table, len(t))
	for y, row := range t {
		for _, field := range row {
			if isBlankMark(field) {
				return nil, false
			}
			if field == "?" {
				field = "."
			}
			blanked[y] = append(blanked[y], field)
		}
	}
	return blanked, true
}

// countsUp reports whether there are three or more labels that count up from 0 or 1.
func countsUp(labels []string) bool {
	if len(labels) < 3 {
		return false
	}
	start := slices.Index([]string{"0", "1"}, labels[0])
	for i, label := range labels {
		if label != strconv.Itoa(start+i) {
			return false
		}
	}
	return start >= 0
}

// survey is what a table holds, and where.
type survey struct {
	diagram.Total
	written  box  // the smallest box around the fields that are not empty
	hasMarks bool // some blank is written as a mark
}

// box is a block of fields. right and bottom lie just outside it.
type box struct{ left, top, right, bottom int }

func (b box) size() size { return size{b.right - b.left, b.bottom - b.top} }

// survey reads every field, and refuses the first that is no cell.
func (t table) survey() (survey, error) {
	s := survey{written: box{left: t.width(), top: len(t)}}
	for y, row := range t {
		for x, field := range row {
			if field == "" {
				continue
			}
			number, ok := readCell(field)
			if !ok {
				return s, diagram.BadCell.With(field, y+1, x+1)
			}
			s.Add(number)
			s.hasMarks = s.hasMarks || number == link.Empty
			s.written = box{min(s.written.left, x), min(s.written.top, y), max(s.written.right, x+1), y + 1}
		}
	}
	return s, nil
}

func (t table) width() int {
	width := 0
	for _, row := range t {
		width = max(width, len(row))
	}
	return width
}

// dropsTrailingBlanks reports whether the table's writer ended each row at its last number: blanks
// are empty fields, yet no row ends in one.
func (t table) dropsTrailingBlanks() bool {
	endsEmpty := func(row []string) bool { return len(row) > 0 && row[len(row)-1] == "" }
	return t.hasEmptyField() && !slices.ContainsFunc(t, endsEmpty)
}

func (t table) hasEmptyField() bool {
	return slices.ContainsFunc(t, func(row []string) bool { return slices.Contains(row, "") })
}

// checkEven refuses a row that is longer or shorter than most, since nothing shows which of its
// cells is the odd one. Where blanks are empty fields, a blank row may have any length, and the last
// row may have lost its trailing separators along with the end of the text.
func (t table) checkEven(s survey) error {
	rows := map[int]int{} // by their length
	usual := 0
	for _, row := range t {
		if isBlank(row) {
			continue
		}
		rows[len(row)]++
		if rows[len(row)] > rows[usual] {
			usual = len(row)
		}
	}
	emptyBlanks := !s.hasMarks && t.hasEmptyField()
	for y, row := range t {
		trimmed := emptyBlanks && y == len(t)-1 && len(row) < usual
		if len(row) != usual && !isBlank(row) && !trimmed {
			return diagram.RowLength.With(y+1, len(row), usual)
		}
	}
	return nil
}

func isBlank(row []string) bool {
	return !slices.ContainsFunc(row, func(field string) bool { return field != "" })
}

// cut returns the Shikaku in a box. The box may reach past the table, where all is blank.
func (t table) cut(b box) (diagram.Diagram, error) {
	d, err := diagram.New(diagram.Shikaku, b.size().width, b.size().height)
	if err != nil {
		return d, err
	}
	for y := b.top; y < min(b.bottom, len(t)); y++ {
		for x := b.left; x < min(b.right, len(t[y])); x++ {
			d.Numbers[(y-b.top)*d.Width+x-b.left], _ = readCell(t[y][x]) // survey has checked every field
		}
	}
	return d, nil
}
