package plaingrid

import (
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/reason"
)

var (
	errEdges = reason.New("grid_ambiguous", "the grid is ambiguous: its empty rows or columns may or may not be part of the board; "+
		"put a dot in every blank cell, and leave no empty line inside it")
	wrongSize = reason.Define("grid_wrong_size", "the size line says {stated:%.20s}, but the grid is {width:%d}×{height:%d}")
)

// margins is what is known of the empty fields at the ends of a table's rows.
type margins int

const (
	unknownMargins margins = iota
	framed                 // each row starts and ends with a bar
	sheet                  // a spreadsheet padded the title like a row, and it writes no trailing separator
)

func marginsOf(rows table, delimiter rune, title string) margins {
	isOpen := func(row []string) bool { return row[0] != "" || row[len(row)-1] != "" }
	isPaddedTitle := func(line string) bool { return isPadded(line) && len(byDelimiter(delimiter)(line)) == rows.width() }
	switch {
	case delimiter == '|' && !slices.ContainsFunc(rows, isOpen):
		return framed
	case slices.ContainsFunc(strings.Split(title, "\n"), isPaddedTitle):
		return sheet
	}
	return unknownMargins
}

// board finds the board in a table. Empty fields along the table's edges may be blank cells, or may
// be a sheet's margins and trailing separators. The board is the one box that holds all that is
// written, has the stated size, and has as many cells as the numbers need.
func (t table) board(stated size, m margins) (diagram.Diagram, error) {
	s, err := t.survey()
	if err != nil {
		return diagram.Diagram{}, err
	}
	if s.Sum == 0 && s.Unknowns == 0 {
		return diagram.Diagram{}, errNotAGrid
	}
	if s.hasMarks || !t.dropsTrailingBlanks() {
		if err := t.checkEven(s); err != nil {
			return diagram.Diagram{}, err
		}
	} else if s.Unknowns > 0 && stated == (size{}) {
		return diagram.Diagram{}, errEdges // nothing shows how long the rows are
	}
	if err := link.CheckSize(s.written.size().width, s.written.size().height); err != nil {
		return diagram.Diagram{}, err
	}
	whole := box{0, 0, t.width(), len(t)}
	if b, ok := s.usualBox(whole, stated, m); ok {
		return t.cut(b)
	}
	b, count := s.boxesWithin(whole, stated)
	if count == 0 && stated != (size{}) && !s.hasMarks && s.Unknowns == 0 && t.hasEmptyField() {
		b, count = s.boxesBeyond(whole, stated)
	}
	switch {
	case count == 1:
		return t.cut(b)
	case count > 1:
		return diagram.Diagram{}, errEdges
	}
	return diagram.Diagram{}, s.misfit(whole, stated, m)
}

func (s survey) fits(b box, stated size) bool {
	w := s.written
	holdsAll := b.left <= w.left && b.top <= w.top && b.right >= w.right && b.bottom >= w.bottom
	return holdsAll && stated.allows(b.size()) && s.Fills(b.size().width*b.size().height)
}

// usualBox tries the table without the empty fields that a frame of bars or a trailing separator adds to
// each row, and the whole table. It needs the sum, the size or the frame to confirm them.
func (s survey) usualBox(whole box, stated size, m margins) (box, bool) {
	if s.Unknowns > 0 && stated == (size{}) && m != framed {
		return box{}, false
	}
	insideFrame := box{1, 0, whole.right - 1, whole.bottom}
	beforeSeparator := box{0, 0, whole.right - 1, whole.bottom}
	switch {
	case m == framed && s.fits(insideFrame, stated):
		return insideFrame, true
	case m != sheet && s.fits(beforeSeparator, stated):
		return beforeSeparator, true
	}
	return whole, s.fits(whole, stated)
}

// boxesWithin counts the boxes in the table that fit, and returns one of them.
func (s survey) boxesWithin(whole box, stated size) (found box, count int) {
	w := s.written
	for height := w.size().height; height <= min(whole.bottom, game.MaxSide); height++ {
		for width := w.size().width; width <= min(whole.right, game.MaxSide); width++ {
			firstLeft, lastLeft := max(w.right-width, 0), min(w.left, whole.right-width)
			firstTop, lastTop := max(w.bottom-height, 0), min(w.top, whole.bottom-height)
			if b := (box{firstLeft, firstTop, firstLeft + width, firstTop + height}); s.fits(b, stated) {
				found = b
				count += (lastLeft - firstLeft + 1) * (lastTop - firstTop + 1)
			}
		}
	}
	return found, count
}

// boxesBeyond counts the boxes of the stated size that fit and hold the whole table. A spreadsheet
// saves nothing after the last row and column that have a value.
func (s survey) boxesBeyond(whole box, stated size) (found box, count int) {
	for _, b := range []box{{0, 0, stated.width, stated.height}, {0, 0, stated.height, stated.width}} {
		if b != found && b.right >= whole.right && b.bottom >= whole.bottom && s.fits(b, stated) {
			found = b
			count++
		}
	}
	return found, count
}

// misfit says why no box fits.
func (s survey) misfit(whole box, stated size, m margins) error {
	seen := whole.size()
	switch {
	case s.hasMarks:
		seen = s.written.size()
	case m == framed:
		seen.width -= 2
	}
	if !stated.allows(seen) {
		return wrongSize.With(stated.String(), seen.width, seen.height)
	}
	if err := link.CheckSize(seen.width, seen.height); err != nil {
		return err
	}
	return s.Mismatch(seen.width, seen.height)
}
