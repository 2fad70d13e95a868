package solver

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/game/internal/sat"
)

// countBridges raises the count of a graph's floating trees for black cells just outside the graph.
//
// The trees that such a cell touches are all different, or there would be a cycle. So a cell that
// touches k of them, the board's edge included, shows that there are k-1 more floating trees than
// there need have been; and as all the links together form a forest, these amounts add up.
// cells are the graph's, in order.
func (f *floats) countBridges(ctx context.Context, g grid, cells []int, lg *linkGraph) {
	var around []int32
	for _, cell := range cells {
		diagonals, n := g.diagonals(cell)
		around = append(around, diagonals[:n]...)
	}
	slices.Sort(around)
	inside := func(cell int32) bool {
		_, ok := slices.BinarySearch(cells, int(cell))
		return ok
	}
	var amounts []sat.Unary
	for _, cell := range slices.Compact(around) {
		if inside(cell) || f.sat.True(white(int(cell))) {
			continue
		}
		var links []sat.Unary
		diagonals, n := g.diagonals(int(cell))
		for _, other := range diagonals[:n] {
			if inside(other) {
				links = append(links, sat.Unary{black(int(other))})
			}
		}
		touched := f.sat.Sum(ctx, links, len(links))
		if ctx.Err() != nil {
			return
		}
		if n == len(diagonals) || lg.interior {
			touched = touched[1:]
		}
		amount := f.sat.NewUnary(len(touched))
		for i := range amount {
			f.sat.Add(white(int(cell)), touched[i].Not(), amount[i])
		}
		amounts = append(amounts, amount)
	}
	extra := lg.floating
	if lg.interior { // the first tree floats in any case
		extra = extra[1:]
	}
	for i, l := range f.sat.Sum(ctx, amounts, len(extra)) {
		f.sat.Add(l.Not(), extra[i])
	}
}
