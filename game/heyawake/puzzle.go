package heyawake

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
	"github.com/gridrace/gridrace/game/heyawake/internal/solver"
)

type puzzle struct {
	kind  kind
	grid  *grid.Grid
	clues map[int]int // by room; unlike the grid, it tells a "?" from no number
}

// newPuzzle takes a label for each cell's room and the clues by label, and numbers the rooms by
// their first cell.
func newPuzzle(k kind, width, height int, labels []int, clues map[int]int) *puzzle {
	numbers := map[int]int{}
	roomOf := make([]int, len(labels))
	for cell, label := range labels {
		if _, seen := numbers[label]; !seen {
			numbers[label] = len(numbers)
		}
		roomOf[cell] = numbers[label]
	}
	g := grid.New(k.rule, width, height, roomOf)
	p := &puzzle{kind: k, grid: g, clues: map[int]int{}}
	for label, count := range clues {
		p.clues[numbers[label]] = count
		g.Rooms[numbers[label]].Count = count
	}
	return p
}

func (p *puzzle) Kind() game.Kind { return p.kind }

func (p *puzzle) Size() (width, height int) { return p.grid.Width, p.grid.Height }

func (p *puzzle) Empty() game.Board {
	return &board{p, slices.Repeat([]mark{white}, len(p.grid.RoomOf))}
}

func (p *puzzle) Solve(ctx context.Context) (game.Verdict, game.Solution) {
	verdict, black := solver.Solve(ctx, p.problem())
	if black == nil {
		return verdict, nil
	}
	return verdict, solution{p, black}
}

func (p *puzzle) problem() solver.Problem {
	problem := solver.Problem{Width: p.grid.Width, Height: p.grid.Height, Runs: p.grid.RunCells()}
	for _, room := range p.grid.Rooms {
		if room.Count != grid.Any {
			problem.Rooms = append(problem.Rooms, solver.Room{Cells: room.Cells, Count: room.Count})
		}
	}
	return problem
}

// locate gives the rows and columns of cells, in row order.
func (p *puzzle) locate(cells []int) []game.Cell {
	located := make([]game.Cell, len(cells))
	for i, cell := range cells {
		located[i] = game.Cell{cell / p.grid.Width, cell % p.grid.Width}
	}
	slices.SortFunc(located, func(a, b game.Cell) int { return slices.Compare(a[:], b[:]) })
	return located
}

type solution struct {
	puzzle *puzzle
	black  []bool
}

func (s solution) cells() []int {
	var cells []int
	for cell, isBlack := range s.black {
		if isBlack {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (s solution) MarshalJSON() ([]byte, error) {
	solved, _ := s.puzzle.Empty().Apply(newMove(s.puzzle, s.cells(), black))
	return solved.MarshalJSON()
}

// Moves shades one cell at a time. Where a puzzle has several solutions, part of one may be
// another, so the move that first solves the board shades all that is left.
func (s solution) Moves() []game.Move {
	var moves []game.Move
	cells, b := s.cells(), s.puzzle.Empty()
	for i := range cells {
		next := newMove(s.puzzle, cells[i:i+1], black)
		b, _ = b.Apply(next)
		if b.Solved() {
			return append(moves, newMove(s.puzzle, cells[i:], black))
		}
		moves = append(moves, next)
	}
	return moves
}
