// Package shikaku is the puzzle of cutting a board into rectangles that each hold one number,
// equal to their area.
package shikaku

import (
	"context"
	"math/rand/v2"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/generate"
)

const name = "shikaku"

var levels = map[game.Difficulty]deduce.Level{
	game.Easy:   deduce.Easy,
	game.Medium: deduce.Medium,
	game.Hard:   deduce.Hard,
	game.Expert: deduce.Expert,
}

// Kind is Shikaku.
func Kind() game.Kind { return kind{} }

type kind struct{}

func (kind) Info() game.Info {
	return game.Info{Name: name, Title: "Shikaku", MinSize: 5, MaxSize: 20, DefaultSize: 7, MinExpertSize: 6, RatedSize: 7}
}

func (k kind) Generate(ctx context.Context, size int, difficulty game.Difficulty, rng *rand.Rand) (game.Puzzle, game.Solution, error) {
	if err := k.Info().Check(size, difficulty); err != nil {
		return nil, nil, err
	}
	g, rects, err := generate.Puzzle(ctx, size, levels[difficulty], rng)
	if err != nil {
		return nil, nil, err
	}
	return newPuzzle(g), newSolution(rects), nil
}
