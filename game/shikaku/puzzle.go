package shikaku

import (
	"context"
	"encoding/json"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
	"github.com/gridrace/gridrace/game/shikaku/internal/search"
)

type puzzle struct {
	grid      grid.Grid
	clueCells grid.Set
	numbers   []int32 // by cell, in row order
}

func newPuzzle(g grid.Grid) *puzzle {
	p := &puzzle{grid: g, clueCells: g.ClueCells(), numbers: make([]int32, g.Width*g.Height)}
	for _, clue := range g.Clues {
		p.numbers[clue.Row*g.Width+clue.Col] = int32(clue.Number)
	}
	return p
}

func (p *puzzle) Kind() game.Kind { return kind{} }

func (p *puzzle) Size() (width, height int) { return p.grid.Width, p.grid.Height }

func (p *puzzle) Empty() game.Board { return &board{puzzle: p} }

func (p *puzzle) Solve(ctx context.Context) (game.Verdict, game.Solution) {
	verdict, rects := search.Solve(ctx, p.grid)
	if rects == nil {
		return verdict, nil
	}
	return verdict, newSolution(rects)
}

// fault names the rule about numbers that a rectangle breaks, if any.
func (p *puzzle) fault(rect grid.Rect) string {
	cell, ok := p.clueCells.First(rect)
	if !ok {
		return "no-number"
	}
	if p.clueCells.Count(rect) > 1 {
		return "many-numbers"
	}
	if number := int(p.numbers[cell[0]*p.grid.Width+cell[1]]); number != grid.Any && number != rect.Area() {
		return "wrong-area"
	}
	return ""
}

type solution struct {
	rects []grid.Rect // in the row order of their first cells
	has   map[grid.Rect]bool
}

func newSolution(rects []grid.Rect) *solution {
	s := &solution{rects: rects, has: make(map[grid.Rect]bool, len(rects))}
	for _, rect := range rects {
		s.has[rect] = true
	}
	return s
}

func (s *solution) MarshalJSON() ([]byte, error) { return json.Marshal(s.rects) }

func (s *solution) Moves() []game.Move {
	moves := make([]game.Move, len(s.rects))
	for i, rect := range s.rects {
		moves[i] = draw(rect)
	}
	return moves
}
