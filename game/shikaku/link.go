package shikaku

import (
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// tathamGenre is the page of Rectangles, which is Shikaku, in Simon Tatham's collection.
const tathamGenre = "rect"

// zeroClue counts rows and columns from 0, as its released message does. The client adds 1.
var zeroClue = reason.Define("zero_clue", "the puzzle is malformed or of another genre: it has a 0 at row {row:%d}, column {column:%d}")

func (p *puzzle) Link() string {
	slots := slices.Repeat([]int{link.Empty}, len(p.numbers))
	for _, clue := range p.grid.Clues {
		number := clue.Number
		if number > link.MaxNumber {
			return ""
		}
		if number == grid.Any {
			number = link.Unknown
		}
		slots[clue.Row*p.grid.Width+clue.Col] = number
	}
	return link.URL(name, p.grid.Width, p.grid.Height, link.AppendNumbers(nil, slots))
}

// ReadLink reads a body that lists the cells in row order.
func (kind) ReadLink(l link.Link) (game.Puzzle, error) {
	if l.Tatham && l.Genre != "" && l.Genre != tathamGenre || !l.Tatham && l.Genre != name {
		return nil, link.ErrGenre
	}
	slots, full, err := l.Numbers(l.Width * l.Height)
	if err != nil {
		return nil, err
	}
	g, err := gridOf(l.Width, l.Height, slots)
	if err != nil {
		return nil, err
	}
	// A body may leave out its last blank cells, but then no number is missing.
	if spare, anys := g.Spare(); !full && anys == 0 && spare > 0 {
		return nil, link.ErrCutShort
	}
	return newPuzzle(g), nil
}

// ReadDiagram ignores any borders, which can only be a solution.
func (kind) ReadDiagram(d diagram.Diagram) (game.Puzzle, error) {
	if d.Genre != diagram.Shikaku {
		return nil, link.ErrGenre
	}
	g, err := gridOf(d.Width, d.Height, d.Numbers)
	if err != nil {
		return nil, err
	}
	return newPuzzle(g), nil
}

// gridOf takes a slot for each cell, in row order.
func gridOf(width, height int, slots []int) (grid.Grid, error) {
	g := grid.Grid{Width: width, Height: height}
	for cell, number := range slots {
		clue := grid.Clue{Row: cell / width, Col: cell % width, Number: number}
		switch number {
		case link.Empty:
			continue
		case link.Unknown:
			clue.Number = grid.Any
		case 0:
			return grid.Grid{}, zeroClue.With(clue.Row, clue.Col)
		}
		g.Clues = append(g.Clues, clue)
	}
	return g, nil
}
