package search

import (
	"cmp"
	"context"

	"github.com/gridrace/gridrace/game/internal/sat"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// formula is a puzzle as clauses. A variable says that a clue owns a cell, and each cell has one
// owner. A clue's cells are a rectangle exactly when it owns a cell if and only if it owns the
// cell's two projections onto the clue's row and column, and those two arms have no gaps.
// A "?" needs no other clauses. A number must also pick one of its options.
type formula struct {
	*exclusions
	grid    grid.Grid
	regions []region    // by clue
	claims  [][]sat.Lit // by cell: the variables of the clues that could own it
}

// region is one clue's variables.
type region struct {
	extent grid.Rect
	vars   []sat.Lit // by cell of extent; never where the clue cannot reach
}

func (r region) index(row, col int) int {
	return (row-int(r.extent.Top))*r.extent.Width() + col - int(r.extent.Left)
}

func (r region) owns(row, col int) sat.Lit {
	if !r.extent.Has(row, col) {
		return never
	}
	return r.vars[r.index(row, col)]
}

// encode builds the formula from the options of each number. It fails only when ctx ends.
func encode(ctx context.Context, g grid.Grid, options [][]grid.Rect) (*formula, error) {
	f := &formula{grid: g, exclusions: newExclusions(4 * g.Width * g.Height), claims: make([][]sat.Lit, g.Width*g.Height)}
	clueCells := g.ClueCells()
	spare, anys := g.Spare()
	for i, clue := range g.Clues {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if clue.Number == grid.Any {
			f.addRectangle(clue, f.addRegion(clue, corners(g, clue, clueCells, spare-anys+1)))
			continue
		}
		r := f.addRegion(clue, options[i])
		f.addOptions(clue, r, options[i])
		f.addRectangle(clue, r)
	}
	for _, claims := range f.claims {
		f.atMostOne(claims)
		f.solver.Add(claims...)
	}
	return f, nil
}

// corners lists the rectangles that have the clue in a corner, no other clue and at most the
// given area. Together they cover all that a "?" can reach.
func corners(g grid.Grid, clue grid.Clue, clueCells grid.Set, largest int) (rects []grid.Rect) {
	fits := func(row, col int) bool {
		if !g.Bounds().Has(row, col) {
			return false
		}
		rect := clue.Cell().Span(grid.At(row, col, 1, 1))
		return rect.Area() <= largest && clueCells.Count(rect) == 1
	}
	for _, way := range [][2]int{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
		for row := clue.Row; fits(row, clue.Col); row += way[0] {
			col := clue.Col
			for fits(row, col+way[1]) {
				col += way[1]
			}
			rects = append(rects, clue.Cell().Span(grid.At(row, col, 1, 1)))
		}
	}
	return rects
}

// addRegion makes the next clue's variables, one for each cell of the rectangles.
func (f *formula) addRegion(clue grid.Clue, rects []grid.Rect) region {
	r := region{extent: clue.Cell()}
	reach := make(grid.Set, f.grid.Height)
	for _, rect := range rects {
		r.extent = r.extent.Span(rect)
		reach.Add(rect)
	}
	r.vars = make([]sat.Lit, r.extent.Area())
	for _, cell := range reach.Cells() {
		v, at := f.newVar(), cell[0]*f.grid.Width+cell[1]
		r.vars[r.index(cell[0], cell[1])] = v
		f.claims[at] = append(f.claims[at], v)
	}
	f.regions = append(f.regions, r)
	f.solver.Add(r.owns(clue.Row, clue.Col))
	return r
}

// addRectangle makes the region's cells a rectangle.
func (f *formula) addRectangle(clue grid.Clue, r region) {
	for row := int(r.extent.Top); row < int(r.extent.Bottom); row++ {
		for col := int(r.extent.Left); col < int(r.extent.Right); col++ {
			owns := r.owns(row, col)
			if row != clue.Row {
				f.solver.Add(owns.Not(), r.owns(row+cmp.Compare(clue.Row, row), col))
			}
			if col != clue.Col {
				f.solver.Add(owns.Not(), r.owns(row, col+cmp.Compare(clue.Col, col)))
			}
			if row != clue.Row && col != clue.Col {
				f.solver.Add(r.owns(row, clue.Col).Not(), r.owns(clue.Row, col).Not(), owns)
			}
		}
	}
}

// addOptions makes the region exactly one of the options.
func (f *formula) addOptions(clue grid.Clue, r region, options []grid.Rect) {
	if len(options) == 1 {
		for _, owns := range r.vars {
			f.solver.Add(owns)
		}
		return
	}
	picks := make([]sat.Lit, len(options))
	for i, option := range options {
		pick := f.newVar()
		picks[i] = pick
		f.solver.Add(pick.Not(), r.owns(int(option.Top)-1, clue.Col).Not())
		f.solver.Add(pick.Not(), r.owns(int(option.Bottom), clue.Col).Not())
		f.solver.Add(pick.Not(), r.owns(clue.Row, int(option.Left)-1).Not())
		f.solver.Add(pick.Not(), r.owns(clue.Row, int(option.Right)).Not())
	}
	f.atMostOne(picks)
	var support []sat.Lit
	for _, cell := range r.extent.Cells() {
		owns := r.owns(cell[0], cell[1])
		support = append(support[:0], owns.Not())
		for i, option := range options {
			if option.Has(cell[0], cell[1]) {
				support = append(support, picks[i])
				f.solver.Add(picks[i].Not(), owns)
			}
		}
		f.solver.Add(support...)
	}
}

// takeSolution reads the solution just found, and forbids it: in any other, some clue gives up
// a corner of its rectangle.
func (f *formula) takeSolution() []grid.Rect {
	solution := make([]grid.Rect, len(f.regions))
	var differs []sat.Lit
	for i, r := range f.regions {
		rect := f.grid.Clues[i].Cell()
		for _, cell := range r.extent.Cells() {
			if f.solver.True(r.owns(cell[0], cell[1])) {
				rect = rect.Span(grid.At(cell[0], cell[1], 1, 1))
			}
		}
		solution[i] = rect
		differs = append(differs, r.owns(int(rect.Top), int(rect.Left)).Not())
		if rect.Area() > 1 {
			differs = append(differs, r.owns(int(rect.Bottom)-1, int(rect.Right)-1).Not())
		}
	}
	f.solver.Add(differs...)
	return solution
}
