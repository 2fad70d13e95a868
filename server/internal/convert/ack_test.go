package convert_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/internal/convert"
)

func boardAfter(t *testing.T, record []byte, moves ...string) game.Board {
	t.Helper()
	puzzle, err := kinds.Decode(record)
	if err != nil {
		t.Fatal(err)
	}
	board := puzzle.Empty()
	for _, text := range moves {
		move, err := puzzle.DecodeMove([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		board, _ = board.Apply(move)
	}
	return board
}

// stacked is a Shikaku board with 36 overlapping rectangles in its last corner, where cells have the
// longest JSON. The largest has the given side.
func stacked(t *testing.T, boardSide, side int) game.Board {
	var moves []string
	for height := side; height > side-6; height-- {
		for width := side; width > side-6; width-- {
			moves = append(moves, fmt.Sprintf(`{"op":"draw","rect":[%d,%d,%d,%d]}`, boardSide-height, boardSide-width, height, width))
		}
	}
	record := fmt.Appendf(nil, `{"kind":"shikaku","width":%d,"height":%[1]d,"clues":[[0,0,1]]}`, boardSide)
	return boardAfter(t, record, moves...)
}

// painted is the largest Heyawake board, as one room numbered 0, with every cell black.
func painted(t *testing.T) game.Board {
	const side = game.MaxSide
	var cells []game.Cell
	for cell := range side * side {
		cells = append(cells, game.Cell{cell / side, cell % side})
	}
	rooms := slices.Repeat([][]int{make([]int, side)}, side)
	record := convert.JSON(map[string]any{"kind": "heyawake", "width": side, "height": side, "rooms": rooms, "clues": map[int]int{0: 0}})
	return boardAfter(t, record, string(convert.JSON(map[string]any{"op": "set", "cells": cells, "to": "black"})))
}

func TestAnAckListsTheFirstViolationsWholeInUnder64KiB(t *testing.T) {
	for name, c := range map[string]struct {
		board game.Board
		want  int // violations
	}{
		"a generated size loses none of its 64": {stacked(t, 10, 10), 64},
		"whole-board rectangles":                {stacked(t, 50, 50), 3},
		"middling rectangles":                   {stacked(t, 50, 14), 52},
		"a painted Heyawake":                    {painted(t), 2},
	} {
		ack := convert.Ack(10_000, c.board)
		if size := len(convert.JSON(ack)); size >= 64<<10 || len(ack.Violations) != c.want {
			t.Errorf("%s: %d violations in %d bytes, want %d", name, len(ack.Violations), size, c.want)
		}
		first := slices.Collect(c.board.Violations())[:len(ack.Violations)]
		if !slices.Equal(convert.JSON(ack.Violations), convert.JSON(first)) {
			t.Errorf("%s: the ack's violations are not the board's first", name)
		}
	}
}
