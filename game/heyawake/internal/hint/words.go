package hint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

var colours = map[deduce.Mark]string{deduce.White: "white", deduce.Black: "black"}

func opposite(mark deduce.Mark) deduce.Mark { return deduce.Black + deduce.White - mark }

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

func cardinal(n int) string {
	if words := strings.Fields("no one two three four five six seven eight nine"); n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func blackCells(n int) string { return cardinal(n) + plural(n, " black cell", " black cells") }

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func list(items []string, last string) string {
	if n := len(items) - 1; n > 0 {
		return strings.Join(items[:n], ", ") + " " + last + " " + items[n]
	}
	return items[0]
}

// name counts rows and columns from 1, as people do.
func (p position) name(cell int) string {
	return fmt.Sprintf("row %d column %d", cell/p.grid.Width+1, cell%p.grid.Width+1)
}

func (p position) names(cells []int) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = p.name(cell)
	}
	return list(names, "and")
}

func (p position) number(room int) string { return strconv.Itoa(p.grid.Rooms[room].Count) }

// room names a room by its number and its first cell, where the number is printed.
func (p position) room(room int) string {
	return "the " + p.number(room) + " room at " + p.name(p.grid.Rooms[room].Cells[0])
}

// line says which row or column a run is in.
func (p position) line(run []int) string {
	if width := p.grid.Width; run[0]/width != run[1]/width {
		return fmt.Sprintf("in column %d", run[0]%width+1)
	}
	return fmt.Sprintf("in row %d", run[0]/p.grid.Width+1)
}

func (p position) runRule() string {
	if p.grid.Rule == grid.Nikoli {
		return "A line of white cells may not cross two room borders"
	}
	return "Three white cells in a line may not cross a room border"
}

func (p position) whiteLine() string {
	if p.grid.Rule == grid.Nikoli {
		return "a white line across two borders"
	}
	return "three whites in a line across a border"
}

// wall opens a sentence about one cell of a wall by naming the rest of it. A wall that touches the
// board's edge twice is closed by it.
func (p position) wall(cells []int) string {
	others := "with the marked black " + plural(len(cells)-1, "cell", "cells")
	onEdge := 0
	for _, cell := range cells {
		if len(slices.Collect(p.grid.Beside(cell))) < 4 {
			onEdge++
		}
	}
	switch {
	case len(cells) == 1:
		return "on a board this narrow, "
	case onEdge > 1:
		return others + " and the board's edge, "
	}
	return others + ", "
}

// impliedWhiteNote is a sentence that says why the cells which count as white without a dot are white. It is
// empty if none of the cells is such a cell.
func (p position) impliedWhiteNote(cells []int) string {
	const beside, zero, full = "beside a black cell", "in a room numbered 0", "in a room that has all its black cells"
	used := map[string]bool{}
	for _, cell := range cells {
		switch {
		case p.correct(cell), p.known(cell) == deduce.Open:
		case p.grid.Rooms[p.grid.RoomOf[cell]].Count == 0:
			used[zero] = true
		case p.besideBlack(cell):
			used[beside] = true
		default:
			used[full] = true
		}
	}
	reasons := slices.DeleteFunc([]string{beside, zero, full}, func(reason string) bool { return !used[reason] })
	if len(reasons) == 0 {
		return ""
	}
	return " (A cell " + list(reasons, "or") + " is white.)"
}
