package solver

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/gridrace/gridrace/game/internal/sat"
)

// The counting argument that setters call penalty theory.
//
// A point is a corner of a cell. A black cell covers its four points, and a point that no black cell
// covers is bare.
//
// Take a region with a known number of black cells, and ignore those outside it. They form trees
// (see chains), and a tree of k cells covers 3k+1 points. Let a point on one edge of the board be
// worth 1 and any other 2. A tree meets the edge with one cell at most, which covers two points
// worth 1; so it covers a worth of 6k if it meets the edge, and 6k+2 if it floats. Hence
//
//	worth of the region's points - 6 × black cells = worth of bare points + 2 × floating trees.
//
// The left side is known from the start, and is small in a dense region. Half of it is the region's
// allowance of waste: each floating tree, each bare inner point and each pair of bare points along
// an edge spends one. Overspending shows at once, where a count of black cells fails only when the
// region is nearly done.

const blackWorth = 6

func (g grid) worth(point int) int { return 2 - g.edgesAt(point)%2 }

// maxAllowance bounds the clauses for a region, which grow as its points times its allowance.
const maxAllowance = 40

// countWaste holds each tight region to its allowance. It may stop part way when ctx ends.
func (r *rules) countWaste(ctx context.Context, rooms []Room, e effort) {
	if r.thin() { // there a cell's corners all lie on the edge
		return
	}
	for _, region := range regions(r.grid, rooms) {
		if ctx.Err() != nil {
			return
		}
		switch b := r.budget(region); {
		case b.allowance < 0:
			r.sat.Add() // the empty clause: there is no solution
		case b.allowance <= maxAllowance && len(b.open) >= max(e.minPoints, e.perWaste*b.allowance):
			r.limitWaste(ctx, region, b)
		}
	}
}

// budget is what a region may still waste, and where.
type budget struct {
	allowance     int
	covers        map[int][]sat.Lit // by point: the region's cells that would cover it
	open          []int             // the inner points that may yet be covered or bare
	edgeStretches [][]int
}

func (r *rules) budget(region Room) budget {
	b := budget{covers: map[int][]sat.Lit{}, edgeStretches: r.edgeStretches(region.Cells)}
	for _, cell := range region.Cells {
		for _, p := range r.corners(cell) {
			b.covers[p] = append(b.covers[p], black(cell))
		}
	}
	spare := -blackWorth * region.Count
	for _, p := range slices.Sorted(maps.Keys(b.covers)) {
		switch {
		case r.edgesAt(p) > 0 || slices.ContainsFunc(b.covers[p], r.sat.True):
			spare += r.worth(p)
		case slices.ContainsFunc(b.covers[p], r.sat.Open):
			spare += r.worth(p)
			b.open = append(b.open, p)
		}
	}
	for _, stretch := range b.edgeStretches {
		spare -= len(stretch) % 2 // black cells cover a stretch's points in pairs
	}
	b.allowance = spare / 2
	return b
}

// limitWaste adds clauses that hold the sum of a region's three kinds of waste to its allowance.
func (r *rules) limitWaste(ctx context.Context, region Room, b budget) {
	bare := func(points []int, limit int) sat.Unary {
		var terms []sat.Unary
		for _, p := range points {
			if ctx.Err() == nil {
				terms = append(terms, r.bare(b.covers[p]))
			}
		}
		return r.sat.Sum(ctx, terms, limit)
	}
	others := r.floats.watch(ctx, r.grid, region, b.allowance+1)
	for _, stretch := range b.edgeStretches {
		odd := len(stretch) % 2
		points := bare(stretch, 2*b.allowance+odd)
		var pairs sat.Unary // the first of a pair is enough: the second must come
		for i := odd; i < len(points); i += 2 {
			pairs = append(pairs, points[i])
		}
		others = append(others, pairs)
	}
	r.sortSpatially(b.open)
	r.sat.Sum(ctx, []sat.Unary{bare(b.open, b.allowance), r.sat.Sum(ctx, others, b.allowance)}, b.allowance)
}

// bare is 1 when none of the cells around a point is black, else 0.
func (r *rules) bare(covers []sat.Lit) sat.Unary {
	if len(covers) == 1 {
		return sat.Unary{covers[0].Not()}
	}
	l := r.sat.NewVar()
	r.sat.Add(append(covers, l)...)
	for _, cover := range covers {
		r.sat.Add(cover.Not(), l.Not())
	}
	return sat.Unary{l}
}

// edgeStretches lists the points of each unbroken stretch of the board's edge that the cells line.
// A corner of the board is in two stretches, and so is worth 1 in each.
func (g grid) edgeStretches(cells []int) (all [][]int) {
	cells = slices.Sorted(slices.Values(cells))
	for _, edge := range []struct {
		has      func(cell int) bool
		from, to int // the corners of such a cell that lie on the edge
	}{
		{func(cell int) bool { return cell < g.width }, 0, 1},
		{func(cell int) bool { return cell%g.width == 0 }, 0, 2},
		{func(cell int) bool { return cell%g.width == g.width-1 }, 1, 3},
		{func(cell int) bool { return cell+g.width >= g.cells() }, 2, 3},
	} {
		last := none
		for _, cell := range cells {
			if !edge.has(cell) {
				continue
			}
			corners := g.corners(cell)
			if corners[edge.from] != last {
				all = append(all, []int{corners[edge.from]})
			}
			last = corners[edge.to]
			all[len(all)-1] = append(all[len(all)-1], last)
		}
	}
	return all
}

// sortSpatially orders points so that each half, each quarter and so on is a compact patch of the board.
func (g grid) sortSpatially(points []int) {
	if len(points) < 3 {
		return
	}
	stride := g.width + 1
	byCol := func(a, b int) int { return cmp.Or(a%stride-b%stride, a-b) }
	rows := slices.Max(points)/stride - slices.Min(points)/stride
	if cols := slices.MaxFunc(points, byCol)%stride - slices.MinFunc(points, byCol)%stride; cols > rows {
		slices.SortFunc(points, byCol)
	} else {
		slices.Sort(points)
	}
	g.sortSpatially(points[:len(points)/2])
	g.sortSpatially(points[len(points)/2:])
}
