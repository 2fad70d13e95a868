package penpa

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/reason"
)

// margin is how many cells Penpa+ adds on each side of its columns and rows.
const margin = 2

var errExtras = reason.New("penpa_extras", "the Penpa+ puzzle has shading, shapes, lines or text beside its numbers and borders, "+
	"so it is another genre or a variant rule, which Gridrace does not play")

// sheet is a board and its place among Penpa+'s numbered points. With n cells, margins included,
// the points below n are the cells' centres in row order, and the next n are their lower right
// corners. From 4n, each cell has four points for small numbers in its corners.
type sheet struct {
	diagram.Diagram
	stride, points int // cells in a row, and in all
	left, top      int // where the board starts
}

// problem is what the setter drew, by point. An edge's key is the points at its two ends.
type problem struct {
	Number, NumberS  map[int][]any // the text comes first, then its style
	Symbol           map[int][]any // the shape's name comes second
	LineE, FreelineE map[string]any

	Surface, Line, Freeline, Wall, Cage                                        map[string]any
	Thermo, NoBulbThermo, Arrows, Direction, SquareFrame, Polygon, KillerCages [][]any
}

// hasExtras reports whether anything is drawn that neither genre has.
func (p problem) hasExtras() bool {
	for point, symbol := range p.Symbol {
		// Shikaku's numbers are often set in circles.
		name := ""
		if len(symbol) > 1 {
			name, _ = symbol[1].(string)
		}
		if p.Number[point] == nil || !strings.HasPrefix(name, "circle") {
			return true
		}
	}
	// Erasing a path leaves an empty list in its place.
	paths := slices.Concat(p.Thermo, p.NoBulbThermo, p.Arrows, p.Direction, p.SquareFrame, p.Polygon, p.KillerCages)
	return len(slices.Concat(paths...))+len(p.Surface)+len(p.Line)+len(p.Freeline)+len(p.Wall)+len(p.Cage) > 0
}

func (s sheet) draw(p problem) error {
	if p.hasExtras() {
		return errExtras
	}
	for _, point := range slices.Sorted(maps.Keys(p.Number)) {
		if err := s.drawNumber(point, p.Number[point]); err != nil {
			return err
		}
	}
	for _, point := range slices.Sorted(maps.Keys(p.NumberS)) {
		if point < 4*s.points {
			return errExtras
		}
		if err := s.drawNumber(point/4-s.points, p.NumberS[point]); err != nil {
			return err
		}
	}
	for _, edges := range []map[string]any{p.LineE, p.FreelineE} {
		for ends := range edges {
			if err := s.drawEdge(ends); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s sheet) drawNumber(point int, entry []any) error {
	text := ""
	if len(entry) > 0 {
		switch value := entry[0].(type) {
		case string:
			text = strings.TrimSpace(value)
		case float64: // as Penpa+ stores what it imports from puzz.link
			text = strconv.FormatFloat(value, 'f', -1, 64)
		default:
			return errExtras
		}
	}
	row, col := point/s.stride-s.top, point%s.stride-s.left
	onBoard := row >= 0 && row < s.Height && col >= 0 && col < s.Width
	number, isClue := diagram.Clue(text)
	switch {
	case text == "" || !onBoard && !isClue: // words beside the board are a caption
		return nil
	case !isClue:
		return diagram.BadCell.With(text, row+1, col+1)
	case !onBoard || s.Numbers[row*s.Width+col] != link.Empty:
		return errExtras
	}
	s.Numbers[row*s.Width+col] = number
	return nil
}

// drawEdge draws the borders along a straight line between two corners.
func (s sheet) drawEdge(ends string) error {
	from, to, isLine := strings.Cut(ends, ",")
	if !isLine {
		return nil // a cross that says "no edge here"
	}
	x1, y1, ok1 := s.corner(from)
	x2, y2, ok2 := s.corner(to)
	switch {
	case !ok1 || !ok2 || x1 != x2 && y1 != y2:
		return errExtras
	case x1 == x2 && x1 > 0 && x1 < s.Width:
		for y := max(min(y1, y2), 0); y < min(max(y1, y2), s.Height); y++ {
			cell := y*s.Width + x1
			s.Borders[[2]int{cell - 1, cell}] = true
		}
	case y1 == y2 && y1 > 0 && y1 < s.Height:
		for x := max(min(x1, x2), 0); x < min(max(x1, x2), s.Width); x++ {
			cell := y1*s.Width + x
			s.Borders[[2]int{cell - s.Width, cell}] = true
		}
	}
	return nil
}

// corner gives a point's place in grid lines from the board's top left corner.
func (s sheet) corner(point string) (x, y int, ok bool) {
	n, err := strconv.Atoi(point)
	if err != nil || n < s.points || n >= 2*s.points {
		return 0, 0, false
	}
	n -= s.points
	return n%s.stride + 1 - s.left, n/s.stride + 1 - s.top, true
}
