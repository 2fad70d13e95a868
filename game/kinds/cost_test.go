package kinds_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// raceMoves is the most moves that a player can make in a race.
const raceMoves = 10_000

// costlyPlay is a way to play that makes a history or a board as large as it can be.
type costlyPlay struct {
	name   string
	record string
	moves  int                // how many to measure
	move   func(n int) string // counting from 0
	maxMiB float64            // for a history of raceMoves
}

func costlyPlays(t testing.TB, moves int) []costlyPlay {
	const side = game.MaxSide
	small, large := stackedRectangles(10), stackedRectangles(side)
	smallShikaku, largeShikaku, heyawake := shikakuOfRows(t, 10), shikakuOfRows(t, side), heyawakeOfRows(t, side)
	marks := []string{"black", "dot", "white"}
	paints := []string{paint(t, 1, "black"), paint(t, 2, "dot"), paint(t, 1, "white"), paint(t, 3, "dot")}
	afterHalf := func(ops ...string) func(int) string {
		return func(n int) string {
			if n < moves/2 {
				return large[n]
			}
			return `{"op":"` + ops[n%len(ops)] + `"}`
		}
	}
	// Each trial takes the bottom rectangle away and draws another on top, and so changes both ends of the list.
	trials := func(end string) func(int) string {
		return func(n int) string {
			if n < moves/2 {
				return large[n]
			}
			bottom := large[(n-moves/2)/4]
			return []string{`{"op":"begin"}`, bottom, large[n], `{"op":"` + end + `"}`}[n%4]
		}
	}
	return []costlyPlay{
		{"shikaku 10 stacked", smallShikaku, moves, func(n int) string { return small[n%len(small)] }, 2},
		{"shikaku 50 stacked", largeShikaku, moves, func(n int) string { return large[n] }, 2},
		{"shikaku 50 removed from below", largeShikaku, moves, func(n int) string { return large[n%(moves/2)] }, 2},
		{"shikaku 50 undo and redo", largeShikaku, moves, afterHalf("undo", "redo"), 2},
		{"shikaku 50 reset and undo", largeShikaku, moves, afterHalf("reset", "undo"), 2},
		{"shikaku 50 trials kept", largeShikaku, moves, trials("keep"), 2},
		{"shikaku 50 trials discarded", largeShikaku, moves, trials("discard"), 2},
		{"shikaku 50 trials reset", largeShikaku, moves, afterHalf("begin", "reset", "discard", "undo"), 2},
		{"shikaku 50 edge marks", largeShikaku, moves, func(n int) string {
			to := []string{"line", "none"}[n/(side*(side-1))%2]
			return fmt.Sprintf(`{"op":"edges","right":[[%d,%d]],"to":%q}`, n%side, n/side%(side-1), to)
		}, 3},
		{"heyawake 50 single cells", heyawake, moves, func(n int) string {
			return fmt.Sprintf(`{"op":"set","cells":[[%d,%d]],"to":%q}`, n/side%side, n%side, marks[n%3])
		}, 3},
		{"heyawake 50 whole board", heyawake, moves / 50, func(n int) string { return paints[n%len(paints)] }, 12},
		{"heyawake 50 corners and reset", heyawake, moves, func(n int) string {
			return []string{`{"op":"set","cells":[[0,0],[49,49]],"to":"black"}`, `{"op":"reset"}`}[n%2]
		}, 8},
	}
}

// stackedRectangles draws different rectangles, as large as there are, in a shuffled order.
func stackedRectangles(side int) []string {
	var moves []string
	for height := side; height > 0 && len(moves) < raceMoves; height-- {
		for width := side; width > max(0, side-20); width-- {
			for row := range side - height + 1 {
				for col := range side - width + 1 {
					moves = append(moves, fmt.Sprintf(`{"op":"draw","rect":[%d,%d,%d,%d]}`, row, col, height, width))
				}
			}
		}
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}

// paint sets one cell in every stride of the largest board.
func paint(t testing.TB, stride int, mark string) string {
	var cells []game.Cell
	for cell := 0; cell < game.MaxSide*game.MaxSide; cell += stride {
		cells = append(cells, game.Cell{cell / game.MaxSide, cell % game.MaxSide})
	}
	return string(marshal(t, map[string]any{"op": "set", "cells": cells, "to": mark}))
}

// shikakuOfRows is a puzzle that is solved by drawing each row.
func shikakuOfRows(t testing.TB, side int) string {
	var clues [][3]int
	for row := range side {
		clues = append(clues, [3]int{row, 0, side})
	}
	return string(marshal(t, map[string]any{"kind": "shikaku", "width": side, "height": side, "clues": clues}))
}

// heyawakeOfRows is a puzzle in which each row is a room.
func heyawakeOfRows(t testing.TB, side int) string {
	rooms := make([][]int, side)
	for row := range rooms {
		for range side {
			rooms[row] = append(rooms[row], row)
		}
	}
	return string(marshal(t, map[string]any{"kind": "heyawake", "width": side, "height": side, "rooms": rooms, "clues": map[int]int{0: 1}}))
}

// run makes the moves, and calls look with the board after each.
func (c costlyPlay) run(t testing.TB, look func(game.Board)) game.Play {
	puzzle, err := kinds.Decode([]byte(c.record))
	if err != nil {
		t.Fatal(err)
	}
	play := game.NewPlay(puzzle)
	for n := range c.moves {
		move, err := play.DecodeMove([]byte(c.move(n)))
		if err != nil {
			t.Fatal(err)
		}
		play = play.Apply(move)
		look(play.Board())
	}
	return play
}

// historyMiB is the memory that the play holds apart from its puzzle, scaled up to raceMoves.
func (c costlyPlay) historyMiB(t testing.TB) float64 {
	held := func(c costlyPlay) float64 {
		before := liveHeap()
		play := c.run(t, func(game.Board) {})
		after := liveHeap()
		runtime.KeepAlive(play)
		return after - before
	}
	unplayed := c
	unplayed.moves = 0
	return (held(c) - held(unplayed)) * raceMoves / float64(c.moves) / (1 << 20)
}

func liveHeap() float64 {
	runtime.GC()
	runtime.GC() // the first only moves what a sync.Pool holds to its reserve
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// This test measures the whole heap, so it does not run in parallel with others. A fifth of a race is enough
// for a history of whole boards to pass the limits many times over.
func TestAHistoryIsSmallHoweverItIsPlayed(t *testing.T) {
	for _, c := range costlyPlays(t, raceMoves/5) {
		if got := c.historyMiB(t); got > c.maxMiB {
			t.Errorf("%s: %d moves hold %.1f MiB, want at most %v", c.name, raceMoves, got, c.maxMiB)
		}
	}
}

// BenchmarkCostlyPlay times what a node does with each move of a log: decode it, apply it and judge the board.
func BenchmarkCostlyPlay(b *testing.B) {
	for _, c := range costlyPlays(b, raceMoves) {
		b.Run(strings.ReplaceAll(c.name, " ", "-"), func(b *testing.B) {
			for b.Loop() {
				c.run(b, func(board game.Board) { board.Progress() })
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*c.moves), "µs/move")
			b.ReportMetric(c.historyMiB(b), "MiB/race")
		})
	}
}
