package shikaku

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/strict"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

func (p *puzzle) MarshalJSON() ([]byte, error) {
	out := fmt.Appendf(nil, `{"kind":%q,"width":%d,"height":%d,"clues":[`, name, p.grid.Width, p.grid.Height)
	for i, clue := range p.grid.Clues {
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, "[%d,%d,%d]", clue.Row, clue.Col, clue.Number)
	}
	return append(out, "]}"...), nil
}

// Decode checks the form of a record only. Whether its numbers can be met is for Solve to say.
func (kind) Decode(record []byte) (game.Puzzle, error) {
	var fields struct{ Kind, Width, Height, Clues json.RawMessage }
	if err := strict.Object(record, &fields); err != nil {
		return nil, fmt.Errorf("the record is %w", err)
	}
	got, err := strict.String(fields.Kind)
	if err != nil {
		return nil, fmt.Errorf(`"kind" %w`, err)
	}
	if !strings.EqualFold(got, name) {
		return nil, fmt.Errorf(`"kind" must be %q, not %.40q`, name, got)
	}
	var g grid.Grid
	g.Width, err = strict.Int(fields.Width, 1, game.MaxSide)
	if err != nil {
		return nil, fmt.Errorf(`"width" %w`, err)
	}
	g.Height, err = strict.Int(fields.Height, 1, game.MaxSide)
	if err != nil {
		return nil, fmt.Errorf(`"height" %w`, err)
	}
	g.Clues, err = decodeClues(fields.Clues, g.Bounds())
	if err != nil {
		return nil, err
	}
	return newPuzzle(g), nil
}

func decodeClues(data json.RawMessage, bounds grid.Rect) ([]grid.Clue, error) {
	items, err := strict.List(data)
	if err != nil {
		return nil, fmt.Errorf(`"clues" %w`, err)
	}
	var clues []grid.Clue
	taken := make(grid.Set, bounds.Height())
	for i, item := range items {
		var c grid.Clue
		if err := strict.Tuple(item, "[row,col,number]", &c.Row, &c.Col, &c.Number); err != nil {
			return nil, fmt.Errorf("clues[%d] %w", i, err)
		}
		switch {
		case !bounds.Has(c.Row, c.Col):
			return nil, fmt.Errorf("clues[%d] at row %d, column %d is %s", i, c.Row, c.Col, offBoard(bounds))
		case c.Number < 1 && c.Number != grid.Any:
			return nil, fmt.Errorf(`clues[%d] has the number %d: it must be positive, or -1 for "?"`, i, c.Number)
		case taken.Has(c.Row, c.Col):
			return nil, fmt.Errorf("clues[%d] is a second clue at row %d, column %d", i, c.Row, c.Col)
		}
		taken.Add(c.Cell())
		clues = append(clues, c)
	}
	grid.SortClues(clues)
	return clues, nil
}

func offBoard(bounds grid.Rect) string {
	return fmt.Sprintf("off the board, which has rows 0 to %d and columns 0 to %d", bounds.Bottom-1, bounds.Right-1)
}
