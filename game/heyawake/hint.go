package heyawake

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/hint"
)

var (
	engineMarks = map[mark]deduce.Mark{white: deduce.Open, dot: deduce.White, black: deduce.Black}
	boardMarks  = map[deduce.Mark]mark{deduce.Open: white, deduce.White: dot, deduce.Black: black}
)

func (b *board) Hint(ctx context.Context, answer game.Solution) (game.Hint, error) {
	if err := ctx.Err(); err != nil {
		return game.Hint{}, err
	}
	if b.Solved() {
		return game.Hint{}, errors.New("the board is already solved")
	}
	p, marks := b.puzzle, make([]deduce.Mark, len(b.marks))
	for cell, m := range b.marks {
		marks[cell] = engineMarks[m]
	}
	h := hint.Next(ctx, p.grid, marks, answer.(solution).black)
	if err := ctx.Err(); err != nil {
		return game.Hint{}, err
	}
	return game.Hint{
		Technique: h.Technique,
		Level:     h.Level,
		Text:      h.Text,
		Cells:     p.locate(h.Cells),
		Evidence:  p.locate(h.Evidence),
		Move:      newMove(p, h.Cells, boardMarks[h.To]),
		Steps:     h.Steps,
	}, nil
}

func (b *board) Agrees(answer game.Solution) bool {
	for cell, isBlack := range answer.(solution).black {
		if m := b.marks[cell]; m != white && (m == black) != isBlack {
			return false
		}
	}
	return true
}
