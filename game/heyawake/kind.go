// Package heyawake is the puzzle Heyawake under its two run rules. Cells are shaded so that each
// numbered room holds that many black cells, no two black cells share an edge, the white cells are
// connected, and no line of white cells is longer than the run rule allows.
package heyawake

import (
	"context"
	"math/rand/v2"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/generate"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// ThreeWhites is the kind in which three or more white cells in a line must all lie in one room.
func ThreeWhites() game.Kind { return kind{grid.ThreeWhites, "heyawake", "Heyawake · Three whites"} }

// Nikoli is the kind in which a line of white cells may cross one room border but not two.
func Nikoli() game.Kind { return kind{grid.Nikoli, "heyawake-nikoli", "Heyawake · Nikoli"} }

type kind struct {
	rule        grid.Rule
	name, title string
}

var levels = map[game.Difficulty]deduce.Level{
	game.Easy:   deduce.Easy,
	game.Medium: deduce.Medium,
	game.Hard:   deduce.Hard,
	game.Expert: deduce.Expert,
}

func (k kind) Info() game.Info {
	info := game.Info{
		Name: k.name, Title: k.title,
		MinSize: 8, MaxSize: generate.MaxSize, DefaultSize: 8, RatedSize: 8, MinExpertSize: 8,
	}
	if k.rule == grid.ThreeWhites {
		info.MaxSize = generate.MaxThreeWhitesSize
		info.RatedSize = 10 // the rule leaves an 8×8 board only a few hundred answers
	}
	return info
}

func (k kind) Generate(ctx context.Context, size int, difficulty game.Difficulty, rng *rand.Rand) (game.Puzzle, game.Solution, error) {
	if err := k.Info().Check(size, difficulty); err != nil {
		return nil, nil, err
	}
	made, black, err := generate.Puzzle(ctx, k.rule, size, levels[difficulty], rng)
	if err != nil {
		return nil, nil, err
	}
	clues := map[int]int{}
	for label, room := range made.Rooms {
		if room.Count != grid.Any {
			clues[label] = room.Count
		}
	}
	p := newPuzzle(k, size, size, made.RoomOf, clues)
	return p, solution{p, black}, nil
}
