package solver

import "github.com/gridrace/gridrace/game/internal/sat"

// counts enforces the rooms' numbers. A number limits both colours: once a room reaches the limit of
// one colour, its open cells take the other.
type counts struct {
	sat    *sat.Solver
	quotas []quota
	of     []int32 // by literal: its index in quotas, or 0 in a room without a number
}

// quota is how many cells of one room may have one colour.
type quota struct {
	cells []int
	limit int
	taken []sat.Lit // oldest first, so the first limit of them explain all that the quota implies
}

func newCounts(s *sat.Solver, g grid, rooms []Room) counts {
	c := counts{s, make([]quota, 1, 1+2*len(rooms)), make([]int32, 2*g.cells())}
	spare := make([]sat.Lit, g.cells()+2*len(rooms))
	add := func(cells []int, colour func(int) sat.Lit, limit int) {
		for _, cell := range cells {
			c.of[colour(cell)] = int32(len(c.quotas))
			if limit == 0 {
				s.Add(colour(cell).Not())
			}
		}
		c.quotas = append(c.quotas, quota{cells, limit, spare[: 0 : limit+1]})
		spare = spare[limit+1:]
	}
	for _, room := range rooms {
		if room.Count < 0 || room.Count > len(room.Cells) {
			s.Add() // the empty clause: there is no solution
			break
		}
		add(room.Cells, black, room.Count)
		add(room.Cells, white, len(room.Cells)-room.Count)
	}
	return c
}

func (c *counts) assign(l sat.Lit) bool {
	if c.of[l] == 0 {
		return true
	}
	q := &c.quotas[c.of[l]]
	q.taken = append(q.taken, l)
	if len(q.taken) > q.limit {
		return c.sat.Imply(l.Not(), tagCount)
	}
	if len(q.taken) == q.limit {
		for _, cell := range q.cells {
			other := white(cell)
			if l.Negated() {
				other = black(cell)
			}
			if c.sat.Open(other) {
				c.sat.Imply(other, tagCount)
			}
		}
	}
	return true
}

func (c *counts) unassign(l sat.Lit) {
	if c.of[l] != 0 {
		q := &c.quotas[c.of[l]]
		q.taken = q.taken[:len(q.taken)-1]
	}
}

func (c *counts) explain(l sat.Lit, clause []sat.Lit) []sat.Lit {
	q := &c.quotas[c.of[l.Not()]]
	for _, cause := range q.taken[:q.limit] {
		clause = append(clause, cause.Not())
	}
	return clause
}
