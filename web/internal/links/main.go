// Command links prints puzzles with their solutions and puzz.link URLs, one JSON object a line, for
// the test that has puzz.link's own library read them. It prints generated puzzles of every kind that
// has a link, then the puzzles given as arguments.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, imports []string) error {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, kind := range kinds.All() {
		for size := kind.Info().MinSize; size <= kind.Info().MaxSize; size++ {
			puzzle, solution, err := kind.Generate(ctx, size, game.Easy, rng)
			if err != nil {
				return err
			}
			if puzzle.Link() == "" {
				break
			}
			if err := write(puzzle, solution); err != nil {
				return err
			}
		}
	}
	for _, text := range imports {
		puzzle, err := kinds.Parse(text)
		if err != nil {
			return err
		}
		_, solution := puzzle.Solve(ctx)
		if solution == nil {
			return fmt.Errorf("no solution: %s", text)
		}
		if err := write(puzzle, solution); err != nil {
			return err
		}
	}
	return nil
}

func write(puzzle game.Puzzle, solution game.Solution) error {
	return json.NewEncoder(os.Stdout).Encode(map[string]any{"puzzle": puzzle, "solution": solution, "link": puzzle.Link()})
}
