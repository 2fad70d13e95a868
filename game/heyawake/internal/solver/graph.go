package solver

import (
	"slices"

	"github.com/gridrace/gridrace/game/internal/sat"
)

// linkGraph is the diagonal links that some cells of one checkerboard colour could form. Without the white
// cells it falls into components. An island is a component that has a black cell but no cell on the
// board's edge, so it holds a floating tree. One depth-first search finds the islands and, by Tarjan's
// low points, the cut vertices.
type linkGraph struct {
	vertices []vertex
	interior bool      // no cell is on the board's edge
	floating sat.Unary // at least the number of floating trees
	stale    bool

	// What analyse last found.
	visited     []int32 // in the order of the search
	islands     []part  // largest first
	cutVertices []cutVertex

	clause []sat.Lit // scratch space
}

type vertex struct {
	black  sat.Lit
	onEdge bool
	links  []int32
	order  int32 // its place in visited, counted from 1; 0 until it is visited
}

// part is a stretch of visited, with one of its black cells or none.
type part struct {
	from, to int32
	black    sat.Lit
}

// cutVertex is an open cell through which all links from a part must pass.
type cutVertex struct {
	cell   sat.Lit
	behind part
}

// newLinkGraph takes its cells in order.
func newLinkGraph(g grid, cells []int, floating sat.Unary) *linkGraph {
	lg := &linkGraph{vertices: make([]vertex, len(cells)), interior: true, floating: floating}
	for i, cell := range cells {
		v := &lg.vertices[i]
		v.black = black(cell)
		diagonals, n := g.diagonals(cell)
		for _, other := range diagonals[:n] {
			if j, ok := slices.BinarySearch(cells, int(other)); ok {
				v.links = append(v.links, int32(j))
			}
		}
		if n < len(diagonals) {
			v.onEdge, lg.interior = true, false
		}
	}
	return lg
}

// analyse finds the islands and cut vertices under the current assignment. It searches from the board's
// edge first, so any black cell that is still unvisited afterwards is on an island.
func (lg *linkGraph) analyse(s *sat.Solver) {
	for _, i := range lg.visited {
		lg.vertices[i].order = 0
	}
	lg.visited = lg.visited[:0]
	lg.islands = lg.islands[:0]
	lg.cutVertices = lg.cutVertices[:0]
	for i := range lg.vertices {
		if v := &lg.vertices[i]; v.onEdge && v.order == 0 && !s.True(v.black.Not()) {
			lg.visit(s, int32(i))
		}
	}
	for i := range lg.vertices {
		if v := &lg.vertices[i]; v.order == 0 && s.True(v.black) {
			island, _ := lg.visit(s, int32(i))
			lg.islands = append(lg.islands, island)
		}
	}
	slices.SortStableFunc(lg.islands, func(a, b part) int { return int((b.to - b.from) - (a.to - a.from)) })
}

// visit returns what the search finds from vertex i on, and the earliest order that it links to,
// where the board's edge comes before all.
func (lg *linkGraph) visit(s *sat.Solver, i int32) (found part, low int32) {
	v := &lg.vertices[i]
	found = part{from: int32(len(lg.visited)), black: none}
	lg.visited = append(lg.visited, i)
	v.order = found.from + 1
	if !v.onEdge {
		low = v.order
	}
	if s.True(v.black) {
		found.black = v.black
	}
	for _, j := range v.links {
		if next := &lg.vertices[j]; next.order != 0 {
			low = min(low, next.order)
		} else if !s.True(next.black.Not()) {
			behind, behindLow := lg.visit(s, j)
			low = min(low, behindLow)
			if behind.black != none && behindLow >= v.order && s.Open(v.black) {
				lg.cutVertices = append(lg.cutVertices, cutVertex{v.black, behind})
			}
			if found.black == none {
				found.black = behind.black
			}
		}
	}
	found.to = int32(len(lg.visited))
	return found, low
}

// explainIslands returns the reason why there are n floating trees. In an interior graph every tree
// floats, so one island's boundary can be left out: it is enough that the others are separated from it.
func (lg *linkGraph) explainIslands(s *sat.Solver, n int) []sat.Lit {
	lg.clause = lg.clause[:0]
	for i, island := range lg.islands[len(lg.islands)-n:] {
		lg.clause = append(lg.clause, island.black.Not())
		if i > 0 || !lg.interior {
			lg.clause = lg.explainBoundary(s, island, lg.clause)
		}
	}
	return lg.clause
}

// explainBoundary appends the white cells around a part.
func (lg *linkGraph) explainBoundary(s *sat.Solver, p part, clause []sat.Lit) []sat.Lit {
	for _, i := range lg.visited[p.from:p.to] {
		for _, j := range lg.vertices[i].links {
			if l := lg.vertices[j].black; s.True(l.Not()) {
				clause = append(clause, l)
			}
		}
	}
	return clause
}
