package solver

import "slices"

// regions lists the sets of cells, with their counts, whose waste may be worth counting: each room
// alone, and groups of rooms that are tighter together than apart. No cell is in more than three.
func regions(g grid, rooms []Room) []Room {
	m := newRoomMap(g, rooms)
	groups := m.grown()
	for _, group := range m.cores() {
		if !slices.ContainsFunc(groups, func(other []int) bool { return slices.Equal(group, other) }) {
			groups = append(groups, group)
		}
	}
	all := slices.Clone(rooms)
	for _, group := range groups {
		var union Room
		for _, i := range group {
			union.Cells = append(union.Cells, rooms[i].Cells...)
			union.Count += rooms[i].Count
		}
		if len(group) > 1 {
			all = append(all, union)
		}
	}
	return all
}

// roomMap says which rooms meet at which points. A group is a sorted list of indexes into rooms.
type roomMap struct {
	grid
	rooms    []Room
	pointsOf [][]int // by room
	roomsAt  [][]int // by point
}

func newRoomMap(g grid, rooms []Room) roomMap {
	m := roomMap{g, rooms, make([][]int, len(rooms)), make([][]int, g.points())}
	for i, room := range rooms {
		for _, cell := range room.Cells {
			for _, p := range g.corners(cell) {
				if !slices.Contains(m.roomsAt[p], i) {
					m.pointsOf[i] = append(m.pointsOf[i], p)
					m.roomsAt[p] = append(m.roomsAt[p], i)
				}
			}
		}
	}
	return m
}

// worthOf sums the worth of some of a room's points.
func (m roomMap) worthOf(room int, counted func(point int) bool) (sum int) {
	for _, p := range m.pointsOf[room] {
		if counted(p) {
			sum += m.worth(p)
		}
	}
	return sum
}

// gather makes a group of seed and the rooms not yet taken that it reaches through rooms that accept allows.
func (m roomMap) gather(seed int, taken []bool, accept func(room int, reached map[int]bool) bool) []int {
	group, reached := []int{seed}, map[int]bool{}
	taken[seed] = true
	for next := 0; next < len(group); next++ {
		var fresh []int
		for _, p := range m.pointsOf[group[next]] {
			if !reached[p] {
				reached[p] = true
				fresh = append(fresh, m.roomsAt[p]...)
			}
		}
		slices.Sort(fresh)
		for _, room := range slices.Compact(fresh) {
			if !taken[room] && accept(room, reached) {
				taken[room] = true
				group = append(group, room)
			}
		}
	}
	slices.Sort(group)
	return group
}

// grown starts from each room, largest first, and adds the neighbours that do not raise its allowance.
func (m roomMap) grown() (groups [][]int) {
	seeds := make([]int, len(m.rooms))
	taken := make([]bool, len(m.rooms))
	for i := range seeds {
		seeds[i] = i
	}
	slices.SortStableFunc(seeds, func(a, b int) int { return len(m.rooms[b].Cells) - len(m.rooms[a].Cells) })
	for _, seed := range seeds {
		if !taken[seed] {
			groups = append(groups, m.gather(seed, taken, func(room int, reached map[int]bool) bool {
				return m.worthOf(room, func(p int) bool { return !reached[p] }) <= blackWorth*m.rooms[room].Count
			}))
		}
	}
	return groups
}

// cores finds groups that are tight only as a whole. It starts from all the rooms, and peels off
// any whose black cells would cover under 7/8 of the points that it shares with no other.
func (m roomMap) cores() (groups [][]int) {
	peeled := make([]bool, len(m.rooms))
	sharers := make([]int, m.points())
	for p := range sharers {
		sharers[p] = len(m.roomsAt[p])
	}
	var peel func(room int)
	peel = func(room int) {
		if peeled[room] {
			return
		}
		own := m.worthOf(room, func(p int) bool { return sharers[p] == 1 })
		if 7*own < 8*blackWorth*m.rooms[room].Count {
			return
		}
		peeled[room] = true
		var affected []int
		for _, p := range m.pointsOf[room] {
			sharers[p]--
			if sharers[p] == 1 {
				affected = append(affected, m.roomsAt[p]...)
			}
		}
		slices.Sort(affected)
		for _, other := range slices.Compact(affected) {
			peel(other)
		}
	}
	for room := range m.rooms {
		peel(room)
	}
	for seed := range m.rooms {
		if !peeled[seed] {
			groups = append(groups, m.gather(seed, peeled, func(int, map[int]bool) bool { return true }))
		}
	}
	return groups
}
