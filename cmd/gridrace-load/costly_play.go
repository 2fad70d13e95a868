package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game"
)

// maxMoves is the most moves that a player can make in a race.
const maxMoves = 10_000

// costlyPlay is a legal way to play that makes a board, or its history, as large as it can be.
// It never solves its puzzle.
type costlyPlay struct {
	name   string
	puzzle json.RawMessage
	moves  []string // repeated, if there are fewer than a race takes
}

// move counts from 0.
func (c costlyPlay) move(n int) string { return c.moves[n%len(c.moves)] }

func costlyPlays() []costlyPlay {
	return []costlyPlay{stackedRectangles(10), stackedRectangles(game.MaxSide), paintedCells(), paintedBoard()}
}

// stackedRectangles draws different rectangles, the tallest first, on a Shikaku whose solution is its rows.
func stackedRectangles(side int) costlyPlay {
	var clues []string
	for row := range side {
		clues = append(clues, fmt.Sprintf("[%d,0,%d]", row, side))
	}
	play := costlyPlay{
		name:   fmt.Sprintf("Shikaku %d×%[1]d, stacked rectangles", side),
		puzzle: fmt.Appendf(nil, `{"kind":"shikaku","width":%d,"height":%[1]d,"clues":[%s]}`, side, strings.Join(clues, ",")),
	}
	for height := side; height > 0 && len(play.moves) < maxMoves; height-- {
		for width := side; width > 0; width-- {
			for row := range side - height + 1 {
				for col := range side - width + 1 {
					play.moves = append(play.moves, fmt.Sprintf(`{"op":"draw","rect":[%d,%d,%d,%d]}`, row, col, height, width))
				}
			}
		}
	}
	return play
}

// paintedCells makes each cell of the largest Heyawake black, and then each a dot. It leaves out the first
// cell, which would solve the puzzle.
func paintedCells() costlyPlay {
	play := costlyPlay{name: "Heyawake 50×50, a cell a move", puzzle: largestHeyawake()}
	for _, mark := range []string{"black", "dot"} {
		for _, cell := range allCells()[1:] {
			play.moves = append(play.moves, setCells(cell, mark))
		}
	}
	return play
}

// paintedBoard changes every cell of the largest Heyawake with each move.
func paintedBoard() costlyPlay {
	cells := strings.Join(allCells(), ",")
	return costlyPlay{
		name:   "Heyawake 50×50, the board a move",
		puzzle: largestHeyawake(),
		moves:  []string{setCells(cells, "black"), setCells(cells, "dot")},
	}
}

func setCells(cells, mark string) string {
	return fmt.Sprintf(`{"op":"set","cells":[%s],"to":%q}`, cells, mark)
}

// allCells lists the cells of the largest board, as JSON.
func allCells() []string {
	var cells []string
	for row := range game.MaxSide {
		for col := range game.MaxSide {
			cells = append(cells, fmt.Sprintf("[%d,%d]", row, col))
		}
	}
	return cells
}

// largestHeyawake has three rooms: the first cell, the rest of the first row, and the other rows.
// Its solution has only the first cell black.
func largestHeyawake() json.RawMessage {
	const side = game.MaxSide
	firstRow := "[0" + strings.Repeat(",1", side-1) + "]"
	otherRow := "[2" + strings.Repeat(",2", side-1) + "]"
	rows := append([]string{firstRow}, slices.Repeat([]string{otherRow}, side-1)...)
	const record = `{"kind":"heyawake-nikoli","width":%d,"height":%[1]d,"rooms":[%s],"clues":{"0":1,"1":0,"2":0}}`
	return fmt.Appendf(nil, record, side, strings.Join(rows, ","))
}
