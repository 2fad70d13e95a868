package shikaku

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/strict"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// side says which of a cell's edges is meant. Its other two edges belong to its neighbours.
type side int

const (
	right side = iota
	below
)

// edge is the line between two cells. Edges sort in the row order of their cells.
type edge uint16

func edgeOf(row, col int, s side) edge { return edge((row*game.MaxSide+col)*2 + int(s)) }

func (e edge) side() side { return side(e % 2) }

func (e edge) cell() game.Cell { return game.Cell{int(e/2) / game.MaxSide, int(e/2) % game.MaxSide} }

// edgeSet is sorted, has no repeats, and is never changed in place.
type edgeSet []edge

func (s edgeSet) has(e edge) bool {
	_, found := slices.BinarySearch(s, e)
	return found
}

// xor returns the edges that are in exactly one of the two sets.
func (s edgeSet) xor(t edgeSet) edgeSet {
	if len(t) == 0 {
		return s
	}
	var result edgeSet
	for len(s) > 0 && len(t) > 0 {
		switch {
		case s[0] < t[0]:
			result = append(result, s[0])
			s = s[1:]
		case s[0] > t[0]:
			result = append(result, t[0])
			t = t[1:]
		default:
			s, t = s[1:], t[1:]
		}
	}
	return slices.Concat(result, s, t)
}

// markEdges sets or clears edge marks. A mark is a player's note that a line lies between two cells.
// No rule, hint or comparison looks at it, and a board's JSON leaves it out.
type markEdges struct {
	edges edgeSet
	line  bool // false clears them
}

// IsTool is for game.IsTool.
func (markEdges) IsTool() bool { return true }

func (m markEdges) MarshalJSON() ([]byte, error) {
	cells := [2][]game.Cell{right: {}, below: {}} // JSON would write nil as null
	for _, e := range m.edges {
		cells[e.side()] = append(cells[e.side()], e.cell())
	}
	to := "none"
	if m.line {
		to = "line"
	}
	return json.Marshal(struct {
		Op    string      `json:"op"`
		Right []game.Cell `json:"right"`
		Below []game.Cell `json:"below"`
		To    string      `json:"to"`
	}{"edges", cells[right], cells[below], to})
}

func (b *board) markEdges(m markEdges) (next *board, changed bool) {
	flips := slices.DeleteFunc(slices.Clone(m.edges), func(e edge) bool { return b.edges.has(e) == m.line })
	if len(flips) == 0 {
		return b, false
	}
	marked := *b
	marked.edges = b.edges.xor(flips)
	return &marked, true
}

func decodeMarkEdges(data []byte, bounds grid.Rect) (game.Move, error) {
	var fields struct{ Right, Below, To json.RawMessage }
	if err := strict.Object(data, &fields); err != nil {
		return nil, fmt.Errorf("the move is %w", err)
	}
	to, err := strict.String(fields.To)
	if err != nil {
		return nil, fmt.Errorf(`"to" %w`, err)
	}
	if to != "line" && to != "none" {
		return nil, fmt.Errorf(`"to" is line or none, not %.40q`, to)
	}
	onRight, err := decodeEdges(fields.Right, right, bounds)
	if err != nil {
		return nil, fmt.Errorf(`"right" %w`, err)
	}
	onBelow, err := decodeEdges(fields.Below, below, bounds)
	if err != nil {
		return nil, fmt.Errorf(`"below" %w`, err)
	}
	edges := slices.Concat(onRight, onBelow)
	if len(edges) == 0 {
		return nil, errors.New(`"right" or "below" needs at least one cell`)
	}
	slices.Sort(edges)
	// The clone lets go of the room that repeats took, since a play keeps every move.
	return markEdges{edges: slices.Clone(slices.Compact(edges)), line: to == "line"}, nil
}

// decodeEdges reads a list of cells as their edges on one side. An absent list is an empty one.
func decodeEdges(data json.RawMessage, s side, bounds grid.Rect) ([]edge, error) {
	if data == nil {
		return nil, nil
	}
	items, err := strict.List(data)
	if err != nil {
		return nil, err
	}
	var edges []edge
	for _, item := range items {
		var row, col int
		if err := strict.Tuple(item, "[row,col]", &row, &col); err != nil {
			return nil, fmt.Errorf("has a cell that %w", err)
		}
		if !bounds.Has(row, col) {
			return nil, fmt.Errorf("has the cell [%d,%d], which is %s", row, col, offBoard(bounds))
		}
		onFrame := s == right && col == bounds.Width()-1 || s == below && row == bounds.Height()-1
		if onFrame {
			return nil, fmt.Errorf("has the cell [%d,%d], which has no neighbour on that side", row, col)
		}
		edges = append(edges, edgeOf(row, col, s))
	}
	return edges, nil
}
