package heyawake

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/canonical"
)

// move sets cells to one mark.
type move struct {
	puzzle *puzzle
	cells  cellSet
	to     mark
}

func newMove(p *puzzle, cells []int, to mark) move { return move{p, newCellSet(cells), to} }

// paint makes the move on a board's marks, in place.
func (m move) paint(marks []mark) {
	for cell := range m.cells.all() {
		marks[cell] = m.to
	}
}

var (
	markNames   = map[mark]string{white: "white", black: "black", dot: "dot"}
	marksByName = map[string]mark{"white": white, "black": black, "dot": dot}
)

func (m move) MarshalJSON() ([]byte, error) {
	data, width := append(make([]byte, 0, 48), `{"op":"set","cells":[`...), m.puzzle.grid.Width
	separator := ""
	for cell := range m.cells.all() {
		data = fmt.Appendf(data, "%s[%d,%d]", separator, cell/width, cell%width)
		separator = ","
	}
	return fmt.Appendf(data, `],"to":"%s"}`, markNames[m.to]), nil
}

// decodeCanonical returns nil for anything but a valid move that is spelt as MarshalJSON does.
func (p *puzzle) decodeCanonical(data []byte) game.Move {
	r := canonical.NewReader(data)
	r.Expect(`{"op":"set","cells":[`)
	width, height := p.Size()
	var cells []int
	for more := true; more; more = r.Accept(",") {
		var row, col int
		r.Tuple(&row, &col)
		if row >= height || col >= width {
			return nil
		}
		cells = append(cells, row*width+col)
	}
	r.Expect(`],"to":"`)
	for _, to := range []mark{black, dot, white} {
		if r.Finish(markNames[to] + `"}`) {
			return newMove(p, cells, to)
		}
	}
	return nil
}

func (p *puzzle) DecodeMove(data []byte) (game.Move, error) {
	if move := p.decodeCanonical(data); move != nil {
		return move, nil
	}
	var raw struct {
		Op    string   `json:"op"`
		Cells [][]*int `json:"cells"`
		To    string   `json:"to"`
	}
	if json.Unmarshal(data, &raw) != nil {
		return nil, errors.New(`a Heyawake move looks like {"op":"set","cells":[[0,1]],"to":"black"}`)
	}
	if raw.Op != "set" {
		return nil, fmt.Errorf("a Heyawake move is set, undo, redo or reset, not %.40q", raw.Op)
	}
	to, ok := marksByName[raw.To]
	if !ok {
		return nil, fmt.Errorf(`"to" is black, dot or white, not %.40q`, raw.To)
	}
	if len(raw.Cells) == 0 {
		return nil, errors.New(`"cells" needs at least one cell`)
	}
	width, height := p.Size()
	cells := make([]int, len(raw.Cells))
	for i, at := range raw.Cells {
		if len(at) != 2 || at[0] == nil || at[1] == nil {
			return nil, errors.New("a cell is [row,column]")
		}
		row, col := *at[0], *at[1]
		if row < 0 || row >= height || col < 0 || col >= width {
			return nil, fmt.Errorf("cell [%d,%d] is off the board, which has %d rows and %d columns", row, col, height, width)
		}
		cells[i] = row*width + col
	}
	return newMove(p, cells, to), nil
}
