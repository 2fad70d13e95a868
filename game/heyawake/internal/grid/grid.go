// Package grid is the clues of a Heyawake puzzle, indexed for judging and deducing. It is the one
// place that knows how the two run rules differ.
//
// A cell is row*Width+col. A line is a row or a column: rows come first, then columns.
package grid

import (
	"iter"
	"math/bits"
	"slices"
)

// Rule says which straight spans of cells may not be all white.
type Rule uint8

// The run rules.
const (
	ThreeWhites Rule = iota // three cells in a line that are not all in one room
	Nikoli                  // a line of cells across two borders
)

// Any is the count of a room with no number, or with a "?".
const Any = -1

// Room is the cells of one room, in row order, and how many of them are black.
type Room struct {
	Cells []int
	Count int
}

// Grid is a board divided into rooms.
type Grid struct {
	Rule          Rule
	Width, Height int
	RoomOf        []int // by cell
	Rooms         []Room
	// Runs holds, for each line, the shortest spans that may not be all white, in order.
	// A span is a mask of positions along its line.
	Runs [][]uint64
}

// New divides a board as Divide does. No side may exceed 64.
func New(rule Rule, width, height int, roomOf []int) *Grid {
	g := &Grid{Rule: rule, Width: width, Height: height, Runs: make([][]uint64, height+width)}
	g.Divide(roomOf)
	return g
}

// Divide replaces the rooms with unnumbered ones, reusing the grid's memory. It keeps roomOf,
// which gives each cell's room, counting from 0 with no gaps.
func (g *Grid) Divide(roomOf []int) {
	count := slices.Max(roomOf) + 1
	g.RoomOf = roomOf
	g.Rooms = slices.Grow(g.Rooms[:0], count)[:count]
	for i := range g.Rooms {
		g.Rooms[i] = Room{g.Rooms[i].Cells[:0], Any}
	}
	for cell, room := range roomOf {
		g.Rooms[room].Cells = append(g.Rooms[room].Cells, cell)
	}
	for line := range g.Runs {
		cell, stride, length := g.Line(line)
		var borders uint64
		for i := range length - 1 {
			if roomOf[cell] != roomOf[cell+stride] {
				borders |= 1 << i
			}
			cell += stride
		}
		g.Runs[line] = g.Rule.appendRuns(g.Runs[line][:0], borders, length)
	}
}

// appendRuns lists the runs of a line that has a border after each position in borders.
func (r Rule) appendRuns(runs []uint64, borders uint64, length int) []uint64 {
	if r == ThreeWhites {
		for starts := (borders | borders>>1) & (1<<max(length-2, 0) - 1); starts != 0; starts &= starts - 1 {
			runs = append(runs, 0b111<<bits.TrailingZeros64(starts))
		}
		return runs
	}
	for rest := borders & (borders - 1); rest != 0; borders, rest = rest, rest&(rest-1) {
		first := bits.TrailingZeros64(borders)
		last := bits.TrailingZeros64(rest) + 1
		runs = append(runs, 2<<last-1<<first)
	}
	return runs
}

// Line gives the first cell of a line, the step from each cell to the next, and how many there are.
func (g *Grid) Line(line int) (first, stride, length int) {
	if line < g.Height {
		return line * g.Width, 1, g.Width
	}
	return line - g.Height, g.Width, g.Height
}

// Span yields the cells of a line at the positions in mask.
func (g *Grid) Span(line int, mask uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		first, stride, _ := g.Line(line)
		for rest := mask; rest != 0; rest &= rest - 1 {
			if !yield(first + stride*bits.TrailingZeros64(rest)) {
				return
			}
		}
	}
}

// RunCells lists every run's cells: rows top to bottom, then columns left to right.
func (g *Grid) RunCells() [][]int {
	var runs [][]int
	for line, masks := range g.Runs {
		for _, mask := range masks {
			runs = append(runs, slices.Collect(g.Span(line, mask)))
		}
	}
	return runs
}

// Beside yields the cells that share an edge with a cell, in row order.
func (g *Grid) Beside(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		col := cell % g.Width
		if cell >= g.Width && !yield(cell-g.Width) {
			return
		}
		if col > 0 && !yield(cell-1) {
			return
		}
		if col < g.Width-1 && !yield(cell+1) {
			return
		}
		if cell+g.Width < len(g.RoomOf) {
			yield(cell + g.Width)
		}
	}
}
