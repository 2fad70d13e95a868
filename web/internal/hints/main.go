// Hints prints the hints that finish seeded boards of every kind, one JSON object a line. The browser's
// wording of their steps, and its rule for when a hint is done, are tested against them.
package main

import (
	"bufio"
	"context"
	_ "embed"
	"encoding/json"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// unusual holds puzzles whose hints have sentences that a generated puzzle seldom or never needs.
//
//go:embed unusual.jsonl
var unusual string

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	rng := rand.New(rand.NewPCG(1, 2))
	puzzles, err := somePuzzles(rng)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	for _, puzzle := range puzzles {
		if err := followHints(json.NewEncoder(out), puzzle, rng); err != nil {
			return err
		}
	}
	return out.Flush()
}

func somePuzzles(rng *rand.Rand) ([]game.Puzzle, error) {
	var puzzles []game.Puzzle
	for _, kind := range kinds.All() {
		size := max(kind.Info().DefaultSize, kind.Info().MinExpertSize)
		for _, difficulty := range kind.Info().Difficulties(size) {
			for range 3 {
				puzzle, _, err := kind.Generate(context.Background(), size, difficulty, rng)
				if err != nil {
					return nil, err
				}
				puzzles = append(puzzles, puzzle)
			}
		}
	}
	for record := range strings.Lines(unusual) {
		puzzle, err := kinds.Decode([]byte(record))
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, nil
}

// followHints takes hints to the end. Beside each it prints the hint for the same board after a random move,
// which is usually a mistake.
func followHints(out *json.Encoder, puzzle game.Puzzle, rng *rand.Rand) error {
	_, solution := puzzle.Solve(context.Background())
	printHint := func(board game.Board) (game.Board, error) {
		hint, err := board.Hint(context.Background(), solution)
		if err != nil {
			return nil, err
		}
		after, _ := board.Apply(hint.Move)
		return after, out.Encode(map[string]any{
			"kind": puzzle.Kind().Info().Name, "steps": hint.Steps, "before": board, "after": after,
			"includes": []bool{game.Includes(board, after), game.Includes(after, board)},
		})
	}
	for board := puzzle.Empty(); !board.Solved(); {
		strayed, _ := board.Apply(anyMove(puzzle, rng))
		if !strayed.Solved() {
			if _, err := printHint(strayed); err != nil {
				return err
			}
		}
		next, err := printHint(board)
		if err != nil {
			return err
		}
		board = next
	}
	return nil
}

// anyMove makes up moves of every kind until the puzzle takes one.
func anyMove(puzzle game.Puzzle, rng *rand.Rand) game.Move {
	width, height := puzzle.Size()
	for {
		row, col := rng.IntN(height), rng.IntN(width)
		data, _ := json.Marshal([]map[string]any{ // it cannot fail on these values
			{"op": "draw", "rect": []int{row, col, 1 + rng.IntN(3), 1 + rng.IntN(3)}},
			{"op": "set", "cells": []game.Cell{{row, col}}, "to": "black"},
			{"op": "set", "cells": []game.Cell{{row, col}}, "to": "dot"},
		}[rng.IntN(3)])
		move, err := puzzle.DecodeMove(data)
		if err == nil {
			return move
		}
	}
}
