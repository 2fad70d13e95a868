package sat

// order is a heap of variables that puts first those most active in recent conflicts.
// Ties go to the lowest variable.
type order struct {
	heap      []int32
	place     []int32 // by variable: its index in heap, or -1
	activity  []float64
	increment float64 // grows with each conflict, which makes older bumps fade
}

func newOrder(n int) order {
	return order{make([]int32, 0, n), make([]int32, 0, n), make([]float64, 0, n), 1}
}

func (o *order) add() {
	o.place = append(o.place, -1)
	o.activity = append(o.activity, 0)
	o.push(len(o.place) - 1)
}

func (o *order) before(a, b int32) bool {
	return o.activity[a] > o.activity[b] || o.activity[a] == o.activity[b] && a < b
}

func (o *order) put(v, at int32) { o.heap[at], o.place[v] = v, at }

func (o *order) push(v int) {
	if o.place[v] < 0 {
		o.heap = append(o.heap, int32(v))
		o.siftUp(int32(v), int32(len(o.heap)-1))
	}
}

func (o *order) siftUp(v, at int32) {
	for at > 0 && o.before(v, o.heap[(at-1)/2]) {
		o.put(o.heap[(at-1)/2], at)
		at = (at - 1) / 2
	}
	o.put(v, at)
}

func (o *order) pop() int {
	size := int32(len(o.heap) - 1)
	top, v, at := o.heap[0], o.heap[size], int32(0)
	for child := int32(1); child < size; child = 2*at + 1 {
		if child+1 < size && o.before(o.heap[child+1], o.heap[child]) {
			child++
		}
		if !o.before(o.heap[child], v) {
			break
		}
		o.put(o.heap[child], at)
		at = child
	}
	o.put(v, at)
	o.heap = o.heap[:size]
	o.place[top] = -1
	return int(top)
}

func (o *order) bump(v int, weight float64) {
	o.activity[v] += weight * o.increment
	if at := o.place[v]; at >= 0 {
		o.siftUp(int32(v), at)
	}
}

func (o *order) decay() {
	const fade, ceiling = 0.94, 1e100
	o.increment /= fade
	if o.increment > ceiling {
		for v := range o.activity {
			o.activity[v] /= ceiling
		}
		o.increment /= ceiling
	}
}

// Bump raises a variable's activity as if it had just taken part in weight conflicts.
func (s *Solver) Bump(v int, weight float64) { s.order.bump(v, weight) }
