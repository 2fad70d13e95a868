// Package diagram is what the forms that draw a puzzle cell by cell have in common: plain grids,
// janko.at's text, pzprv3 and Penpa+. Each of those has a package that knows its syntax and gives a
// Diagram, and each kind knows what the numbers and borders mean.
package diagram

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/internal/strict"
)

// The genres that can be read.
const (
	Shikaku  = "shikaku"
	Heyawake = "heyawake"
)

// Diagram is a board as it is drawn.
type Diagram struct {
	Genre         string
	Width, Height int
	// Numbers has a number, link.Unknown or link.Empty for each cell, in row order.
	Numbers []int
	// Borders holds the pairs of neighbouring cells that a border parts, the lower index first.
	Borders map[[2]int]bool
}

// Reader is a kind that can be read from a diagram.
type Reader interface {
	// ReadDiagram returns link.ErrGenre for a diagram that is not the kind's.
	ReadDiagram(Diagram) (game.Puzzle, error)
}

// Found is a diagram within a text, or the reason why something that looks like one cannot be read.
type Found struct {
	Diagram
	Err error
	// Lines is how many lines of the text it takes up, with its title and its solution.
	Lines int
}

// New returns a diagram with nothing drawn in it, or refuses its size.
func New(genre string, width, height int) (Diagram, error) {
	if err := link.CheckSize(width, height); err != nil {
		return Diagram{}, err
	}
	numbers := slices.Repeat([]int{link.Empty}, width*height)
	return Diagram{genre, width, height, numbers, map[[2]int]bool{}}, nil
}

var (
	genres = map[string]string{
		"shikaku": Shikaku, "sikaku": Shikaku,
		"heyawake": Heyawake, "heyawacky": Heyawake,
	}
	word = regexp.MustCompile(`\pL+`)
)

// Genre returns the genre that goes by a name, in any letter case, or "" if it cannot be read.
func Genre(name string) string { return genres[strings.ToLower(name)] }

// GenreInTitle returns the genre that a title names, or "" if it names none or both.
func GenreInTitle(title string) string {
	named := ""
	for _, name := range word.FindAllString(title, -1) {
		switch genre := Genre(name); {
		case genre == "":
		case named != "" && named != genre:
			return ""
		default:
			named = genre
		}
	}
	return named
}

// Clue reads a number from 0 up, or a "?".
func Clue(text string) (number int, ok bool) {
	if text == "?" {
		return link.Unknown, true
	}
	number, ok = strict.Whole(text)
	return number, ok && number >= 0
}

// SetNumbers reads rows of cells that spaces part. marks gives the meaning of what is not a number.
func (d Diagram) SetNumbers(rows []string, marks map[string]int) error {
	cells, err := d.cells(rows)
	if err != nil {
		return err
	}
	for cell, text := range cells {
		number, ok := marks[text]
		if !ok {
			number, ok = Clue(text)
		}
		if !ok {
			return BadCell.With(text, cell/d.Width+1, cell%d.Width+1)
		}
		d.Numbers[cell] = number
	}
	return nil
}

// SetRooms reads rows of labels that spaces part, and draws a border wherever neighbours differ.
// So rooms that do not touch may share a label.
func (d Diagram) SetRooms(rows []string) error {
	labels, err := d.cells(rows)
	if err != nil {
		return err
	}
	for cell, label := range labels {
		if left := cell - 1; cell%d.Width > 0 && labels[left] != label {
			d.Borders[[2]int{left, cell}] = true
		}
		if above := cell - d.Width; above >= 0 && labels[above] != label {
			d.Borders[[2]int{above, cell}] = true
		}
	}
	return nil
}

// cells splits rows at spaces, and checks that they fill the board exactly.
func (d Diagram) cells(rows []string) ([]string, error) {
	if len(rows) != d.Height {
		return nil, rowCount.With(len(rows), d.Height)
	}
	var cells []string
	for i, row := range rows {
		fields := strings.Fields(row)
		if len(fields) != d.Width {
			return nil, RowLength.With(i+1, len(fields), d.Width)
		}
		cells = append(cells, fields...)
	}
	return cells, nil
}

// Total is what a board's numbers come to.
type Total struct {
	Sum      int64
	Unknowns int // how many "?" there are
}

// Add counts one cell.
func (t *Total) Add(number int) {
	switch {
	case number == link.Unknown:
		t.Unknowns++
	case number > 0:
		t.Sum += int64(number)
	}
}

// Fills reports whether the numbers can be those of a Shikaku with so many cells. Its rectangles
// cover the board, and a "?" stands for at least one cell.
func (t Total) Fills(cells int) bool {
	if t.Unknowns == 0 {
		return t.Sum == int64(cells)
	}
	return t.Sum+int64(t.Unknowns) <= int64(cells)
}

// Mismatch is the error for numbers that do not fill a board.
func (t Total) Mismatch(width, height int) error {
	return wrongSum.With(t.Sum+int64(t.Unknowns), width, height, width*height)
}

// InferGenre settles the genre of a diagram whose source does not name it.
func (d *Diagram) InferGenre() error {
	var total Total
	for _, number := range d.Numbers {
		total.Add(number)
	}
	// A Heyawake cannot be all black. So if the numbers alone come to the area, any borders are
	// a Shikaku's solution.
	fills := total.Fills(len(d.Numbers))
	switch {
	case fills && (total.Unknowns == 0 || len(d.Borders) == 0):
		d.Genre = Shikaku
	case len(d.Borders) > 0:
		d.Genre = Heyawake
	default:
		return total.Mismatch(d.Width, d.Height)
	}
	return nil
}
