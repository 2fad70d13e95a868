package shikaku

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/gridrace/gridrace/game"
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

// decodeCanonical reads a move that is spelt as MarshalJSON does, like all in a log. It returns nil
// for anything else. A node decodes every move of a room that it opens: without this and the fast
// path of strict.String, reconnecting 5,000 players took 1.2 times the CPU: 5.1 s against 4.2 s
// (docs/performance.md).
func (p *puzzle) decodeCanonical(data []byte) (move game.Move) {
	open := bytes.TrimSuffix(data, []byte("}"))
	if rect, ok := bytes.CutPrefix(open, []byte(`{"op":"draw","rect":`)); ok {
		move, _ = decodeDraw(rect, p.grid.Bounds())
	} else if cell, ok := bytes.CutPrefix(open, []byte(`{"op":"erase","cell":`)); ok {
		move, _ = decodeErase(cell, p.grid.Bounds())
	}
	if move == nil || !json.Valid(data) {
		return nil
	}
	return move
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
