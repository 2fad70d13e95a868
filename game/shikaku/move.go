package shikaku

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/canonical"
	"github.com/gridrace/gridrace/game/internal/strict"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// draw adds a rectangle on top, or removes the one with the same bounds.
type draw grid.Rect

// erase removes the topmost rectangle over a cell.
type erase game.Cell

func (m draw) MarshalJSON() ([]byte, error) {
	r := grid.Rect(m)
	return fmt.Appendf(nil, `{"op":"draw","rect":[%d,%d,%d,%d]}`, r.Top, r.Left, r.Height(), r.Width()), nil
}

func (m erase) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, `{"op":"erase","cell":[%d,%d]}`, m[0], m[1]), nil
}

func (p *puzzle) DecodeMove(data []byte) (game.Move, error) {
	if move := p.decodeCanonical(data); move != nil {
		return move, nil
	}
	var fields struct{ Op, Rect, Cell json.RawMessage }
	if err := strict.Object(data, &fields); err != nil {
		return nil, fmt.Errorf("the move is %w", err)
	}
	op, err := strict.String(fields.Op)
	if err != nil {
		return nil, fmt.Errorf(`"op" %w`, err)
	}
	switch op {
	case "draw":
		return decodeDraw(fields.Rect, p.grid.Bounds())
	case "erase":
		return decodeErase(fields.Cell, p.grid.Bounds())
	case "edges":
		return decodeMarkEdges(data, p.grid.Bounds())
	}
	// The message is a released one, so it stays without "edges".
	return nil, fmt.Errorf(`the moves of Shikaku are "draw" and "erase", not %.40q`, op)
}

// decodeCanonical returns nil for anything but a valid move that is spelt as MarshalJSON does.
func (p *puzzle) decodeCanonical(data []byte) game.Move {
	var row, col, height, width int
	r, bounds := canonical.NewReader(data), p.grid.Bounds()
	switch {
	case r.Accept(`{"op":"draw","rect":`):
		r.Tuple(&row, &col, &height, &width)
		if r.Finish("}") && height > 0 && width > 0 && bounds.Has(row+height-1, col+width-1) {
			return draw(grid.At(row, col, height, width))
		}
	case r.Accept(`{"op":"erase","cell":`):
		r.Tuple(&row, &col)
		if r.Finish("}") && bounds.Has(row, col) {
			return erase{row, col}
		}
	}
	return nil
}

func decodeDraw(data json.RawMessage, bounds grid.Rect) (game.Move, error) {
	var row, col, height, width int
	if err := strict.Tuple(data, "[row,col,height,width]", &row, &col, &height, &width); err != nil {
		return nil, fmt.Errorf(`"rect" %w`, err)
	}
	if height < 1 || width < 1 {
		return nil, errors.New(`"rect" must have a height and a width of at least 1`)
	}
	if !bounds.Has(row, col) || !bounds.Has(row+height-1, col+width-1) {
		return nil, fmt.Errorf(`"rect" runs %s`, offBoard(bounds))
	}
	return draw(grid.At(row, col, height, width)), nil
}

func decodeErase(data json.RawMessage, bounds grid.Rect) (game.Move, error) {
	var row, col int
	if err := strict.Tuple(data, "[row,col]", &row, &col); err != nil {
		return nil, fmt.Errorf(`"cell" %w`, err)
	}
	if !bounds.Has(row, col) {
		return nil, fmt.Errorf(`"cell" is %s`, offBoard(bounds))
	}
	return erase{row, col}, nil
}
