package solver

import "github.com/gridrace/gridrace/game/internal/sat"

// chains keeps the white cells connected.
//
// Link black cells that touch at a corner, and link those on the board's edge to one more node,
// the outside. Since black cells share no edge, a cycle of links has white cells on both sides,
// and nothing else can part them. So the white cells are connected exactly when the links form a
// forest, and an open cell that touches one tree twice is white, because of the path between the
// two touches.
type chains struct {
	sat     *sat.Solver
	outside int32
	nodes   []node
	joins   []join
	visit   int64 // counts the searches for a path
}

const none = -1

type node struct {
	touches [4]int32 // its diagonal neighbours and the outside, in the first degree places
	degree  int
	tree    int32    // the node that names its tree, or none unless it is black
	size    int32    // of the tree that it names
	next    int32    // the nodes of a tree form a ring
	parent  int32    // a linked node, towards the tree's root
	ends    [2]int32 // the two touches that made it white
	visit   int64
}

func (n *node) neighbours() []int32 { return n.touches[:n.degree] }

// join records that a link between cell and other moved tree small into tree big.
type join struct{ cell, other, small, big int32 }

func newChains(s *sat.Solver, g grid) chains {
	outside := int32(g.cells())
	c := chains{sat: s, outside: outside, nodes: make([]node, outside+1), joins: make([]join, 0, outside/2)}
	// The outside is given a size above any tree's, so it never moves and needs no list of neighbours.
	c.nodes[outside] = node{tree: outside, size: outside + 1, next: outside, parent: none}
	for cell := range g.cells() {
		n := &c.nodes[cell]
		n.tree = none
		n.touches, n.degree = g.diagonals(cell)
		if n.degree < len(n.touches) {
			n.touches[n.degree] = outside
			n.degree++
		}
		// On a board one cell wide, a black cell anywhere but at an end cuts the white cells in two.
		// A 1×1 board must be white, because there has to be a white region.
		if g.thin() && (g.cells() == 1 || 0 < cell && cell < g.cells()-1) {
			s.Add(white(cell))
		}
	}
	return c
}

// add links a cell that has turned black. It cannot close a cycle: whitenBetween would have implied that
// it is white, which is a conflict.
func (c *chains) add(cell int) bool {
	id, n := int32(cell), &c.nodes[cell]
	n.tree = id
	n.size = 1
	n.next = id
	n.parent = none
	for _, other := range n.neighbours() {
		if c.nodes[other].tree != none && !c.link(id, other) {
			return false
		}
	}
	return true
}

// link joins the trees of two black cells, by moving the smaller tree into the larger. It returns false
// on a conflict.
func (c *chains) link(cell, other int32) bool {
	nodes := c.nodes
	from, to := cell, other
	if nodes[nodes[from].tree].size > nodes[nodes[to].tree].size {
		from, to = to, from
	}
	small, big := nodes[from].tree, nodes[to].tree
	for from != none { // make from the root of its tree, and hang it under to
		up := nodes[from].parent
		nodes[from].parent = to
		from, to = up, from
	}
	ok := c.whitenBetween(small, big)
	c.rename(small, big)
	nodes[small].next, nodes[big].next = nodes[big].next, nodes[small].next
	nodes[big].size += nodes[small].size
	c.joins = append(c.joins, join{cell, other, small, big})
	return ok
}

// whitenBetween whitens the cells that touch both of two trees which are becoming one.
func (c *chains) whitenBetween(small, big int32) bool {
	nodes := c.nodes
	member := small
	for {
		for _, cell := range nodes[member].neighbours() {
			n := &nodes[cell]
			if n.tree != none || c.sat.True(white(int(cell))) {
				continue
			}
			for _, other := range n.neighbours() {
				if nodes[other].tree == big {
					n.ends = [2]int32{member, other}
					if !c.sat.Imply(white(int(cell)), tagChain) {
						return false
					}
					break
				}
			}
		}
		member = nodes[member].next
		if member == small {
			return true
		}
	}
}

func (c *chains) rename(ring, tree int32) {
	for member := ring; c.nodes[member].tree != tree; member = c.nodes[member].next {
		c.nodes[member].tree = tree
	}
}

// remove undoes the latest add. Cutting a link leaves two rooted trees, whichever way it points.
func (c *chains) remove(cell int) {
	nodes := c.nodes
	for len(c.joins) > 0 && c.joins[len(c.joins)-1].cell == int32(cell) {
		j := c.joins[len(c.joins)-1]
		c.joins = c.joins[:len(c.joins)-1]
		if nodes[j.cell].parent == j.other {
			nodes[j.cell].parent = none
		} else {
			nodes[j.other].parent = none
		}
		nodes[j.big].size -= nodes[j.small].size
		nodes[j.small].next, nodes[j.big].next = nodes[j.big].next, nodes[j.small].next
		c.rename(j.small, j.small)
	}
	nodes[cell].tree = none
}

// explain names the black cells of the path that cell would close. A path in a forest stays the
// same as the forest grows, so it can be found long after the deduction.
func (c *chains) explain(cell int, clause []sat.Lit) []sat.Lit {
	nodes, ends := c.nodes, c.nodes[cell].ends
	c.visit++
	for n := ends[0]; n != none; n = nodes[n].parent {
		nodes[n].visit = c.visit
	}
	fork := ends[1]
	for nodes[fork].visit != c.visit {
		fork = nodes[fork].parent
	}
	for _, n := range ends {
		for ; n != fork; n = nodes[n].parent {
			clause = append(clause, white(int(n)))
		}
	}
	if fork != c.outside { // the outside is always a root, so it can only be the fork
		clause = append(clause, white(int(fork)))
	}
	return clause
}
