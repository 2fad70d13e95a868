package deduce

import (
	"math/bits"
	"slices"
)

// walls groups black cells that touch at corners, with the board's rim as one more member.
// Black cells never share an edge, so the white cells are cut in two exactly when a wall closes
// into a loop: when a new black cell touches the same group twice. It is a union-find without path
// compression, so that joins can be undone.
type walls struct {
	parent, size []int // by cell; the last is the rim
	joined       []int // the roots that were hung under others, in order
}

func newWalls(cells int) walls {
	w := walls{parent: make([]int, cells+1), size: make([]int, cells+1)}
	for i := range w.parent {
		w.parent[i], w.size[i] = i, 1
	}
	return w
}

func (w *walls) reset() { w.undo(0) }

func (w *walls) rim() int { return len(w.parent) - 1 }

func (w *walls) root(member int) int {
	for w.parent[member] != member {
		member = w.parent[member]
	}
	return member
}

func (w *walls) join(a, b int) {
	a, b = w.root(a), w.root(b)
	if a == b {
		return
	}
	if w.size[a] > w.size[b] {
		a, b = b, a
	}
	w.parent[a] = b
	w.size[b] += w.size[a]
	w.joined = append(w.joined, a)
}

// undo takes back every join after the first keep.
func (w *walls) undo(keep int) {
	for i := len(w.joined) - 1; i >= keep; i-- {
		child := w.joined[i]
		w.size[w.parent[child]] -= w.size[child]
		w.parent[child] = child
	}
	w.joined = w.joined[:keep]
}

// joinWalls joins a new black cell to the rim and to the black cells at its corners.
func (e *Engine) joinWalls(cell int) {
	p := &e.places[cell]
	if p.rim > 0 {
		e.walls.join(cell, e.walls.rim())
	}
	for _, other := range p.corners {
		if e.marks[other] == Black {
			e.walls.join(cell, other)
		}
	}
}

// closesWall reports whether a black cell here, not yet joined to the walls, makes a loop.
func (e *Engine) closesWall(cell int) bool {
	p := &e.places[cell]
	var roots [4]int
	n := 0
	if p.rim > 0 {
		roots[0] = e.walls.root(e.walls.rim())
		n = 1
	}
	for _, other := range p.corners {
		if e.marks[other] == Black {
			root := e.walls.root(other)
			if slices.Contains(roots[:n], root) {
				return true
			}
			roots[n] = root
			n++
		}
	}
	return p.rim > 1
}

// wayOut is the easy case of cut, in which the loop would enclose a single cell.
func (e *Engine) wayOut() bool {
	for ; e.wayOutAt < len(e.trail); e.wayOutAt++ {
		black := e.trail[e.wayOutAt]
		if e.marks[black] != Black {
			continue
		}
		if slices.ContainsFunc(e.places[black].beside, e.wayOutOf) { // which stops at the first step taken
			return true
		}
	}
	return false
}

func (e *Engine) wayOutOf(cell int) bool {
	exit := e.onlyExit(cell)
	// On a tiny board the cell may be the only white one, and then nothing is cut off.
	if exit < 0 || !e.closesWall(exit) {
		return false
	}
	e.begin(WayOut, cell, 0)
	e.set(exit, White)
	return true
}

// onlyExit is the open cell beside a cell whose other neighbours are all black, or -1.
func (e *Engine) onlyExit(cell int) int {
	exit := -1
	for _, other := range e.places[cell].beside {
		switch mark := e.marks[other]; {
		case mark == White, mark == Open && exit >= 0:
			return -1
		case mark == Open:
			exit = other
		}
	}
	return exit
}

// cut marks White the first open cell whose shading would cut the white cells in two.
func (e *Engine) cut() bool {
	width := e.grid.Width
	for row := e.cutAt / width; row < e.grid.Height; row++ {
		for cols := e.wallGaps(row); cols != 0; cols &= cols - 1 {
			cell := row*width + bits.TrailingZeros64(cols)
			if cell < e.cutAt || !e.closesWall(cell) {
				continue
			}
			e.work += cell - e.cutAt
			e.cutAt = cell
			e.begin(Cut, cell, 0)
			e.set(cell, White)
			return true
		}
	}
	e.work += len(e.marks) - e.cutAt
	e.cutAt = len(e.marks)
	return false
}

// wallGaps is a mask of a row's open cells that touch two or more of the rim and the black cells at their
// corners. No other cell can close a loop, and every trial looks for one after each black cell.
func (e *Engine) wallGaps(row int) uint64 {
	width, height := e.grid.Width, e.grid.Height
	all := uint64(1)<<width - 1
	open := all &^ (e.lines[row][White] | e.lines[row][Black])
	if width == 1 || height == 1 {
		return open
	}
	var above, below, twice uint64
	if row > 0 {
		above = e.lines[row-1][Black]
	}
	if row < height-1 {
		below = e.lines[row+1][Black]
	}
	once := uint64(1) | 1<<(width-1) // the rim
	if row == 0 || row == height-1 {
		once = all
	}
	for _, corner := range [...]uint64{above << 1, above >> 1, below << 1, below >> 1} {
		twice |= once & corner
		once |= corner
	}
	return twice & open
}

// appendWall appends the black cells, marked before a point in the trail, that a black cell here
// would close into a loop. They form a forest, so the search outwards from the cell stops at the
// first member that it reaches twice, or at the second to touch the rim.
func (e *Engine) appendWall(cells []int, cell, before int) []int {
	type visit struct{ cell, from int }
	visits := append(make([]visit, 0, 32), visit{cell, -1})
	loop := func(ends ...int) []int {
		for _, i := range ends {
			for ; i > 0; i = visits[i].from {
				cells = append(cells, visits[i].cell)
			}
		}
		return cells
	}
	onRim := -1
	for i := 0; i < len(visits); i++ {
		p := &e.places[visits[i].cell]
		if p.rim > 0 {
			if onRim >= 0 {
				return loop(onRim, i)
			}
			onRim = i
		}
		for _, other := range p.corners {
			cameFrom := i > 0 && other == visits[visits[i].from].cell
			if e.marks[other] != Black || e.trailIndex[other] >= before || cameFrom {
				continue
			}
			if j := slices.IndexFunc(visits, func(v visit) bool { return v.cell == other }); j >= 0 {
				return loop(j, i)
			}
			visits = append(visits, visit{other, i})
		}
	}
	return cells
}
