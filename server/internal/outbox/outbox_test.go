package outbox

import (
	"math/rand/v2"
	"testing"
)

func own(size int) Message { return Message{Own: make([]byte, size)} }

func TestABoxIsBoundedInMessagesAndInBytes(t *testing.T) {
	for size, want := range map[int]int{1: 10, 30: 4, 500: 1} {
		node := NewNode(Limits{Messages: 10, Bytes: 100, NodeBytes: 1000})
		box, taken := node.NewBox(nil), 0
		for box.Put(own(size)) {
			taken++
		}
		if taken != want || node.bytes != 0 || len(box.Take()) != 0 {
			t.Errorf("of %d bytes each, %d were taken, want %d; %d bytes are left", size, taken, want, node.bytes)
		}
	}
}

func TestACrowdsMessageCountsOnceUntilTheLastHasWrittenIt(t *testing.T) {
	node := NewNode(Limits{Messages: 10, Bytes: 1000, NodeBytes: 1000})
	state := make([]byte, 500)
	var crowd []*Box
	for range 100 {
		box := node.NewBox(func() { t.Error("a spectator was evicted") })
		box.Put(Message{Shared: state, Own: []byte("}")})
		box.Take()
		crowd = append(crowd, box)
	}
	for i, box := range crowd {
		if want := len(state) + len(crowd) - i; node.bytes != want {
			t.Fatalf("the node counts %d bytes, want %d", node.bytes, want)
		}
		box.Take()
	}
	if node.bytes != 0 {
		t.Errorf("%d bytes are left", node.bytes)
	}
}

func TestAFullNodeEvictsItsFullestBoxesOnly(t *testing.T) {
	node := NewNode(Limits{Messages: 10, Bytes: 1000, NodeBytes: 1600})
	evicted := make(chan int, 105)
	state := make([]byte, 600)
	for range 100 {
		node.NewBox(func() { evicted <- 0 }).Put(Message{Shared: state})
	}
	boxes := map[int]*Box{}
	for _, size := range []int{10, 500, 300, 150, 50} {
		boxes[size] = node.NewBox(func() { evicted <- size })
		boxes[size].Put(own(size))
		boxes[size].Take() // a write that never ends
	}
	if size := <-evicted; size != 500 || node.bytes != 1110 || boxes[500].Put(own(1)) || !boxes[300].Put(own(1)) {
		t.Errorf("the box of %d bytes was evicted, which left %d", size, node.bytes)
	}
}

func TestTheNodeNeverHoldsMoreThanItsLimitAndEndsEmpty(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	node := NewNode(Limits{Messages: 20, Bytes: 500, NodeBytes: 2000})
	shared := [][]byte{nil, make([]byte, 50), make([]byte, 300)}
	boxes := make([]*Box, 30)
	for i := range boxes {
		boxes[i] = node.NewBox(func() {})
	}
	for range 20_000 {
		i := rng.IntN(len(boxes))
		if rng.IntN(4) == 0 {
			boxes[i].Take()
		} else if !boxes[i].Put(Message{shared[rng.IntN(3)], make([]byte, rng.IntN(99))}) {
			boxes[i] = node.NewBox(func() {})
		}
		if node.bytes > 2000 {
			t.Fatalf("the node holds %d bytes", node.bytes)
		}
	}
	for _, box := range boxes {
		box.Take()
		box.Take()
		if box.Replies() != (Backlog{}) {
			t.Errorf("an empty box has %+v", box.Replies())
		}
	}
	if node.bytes != 0 || len(node.shares) != 0 || len(node.inUse) != 0 {
		t.Errorf("an empty node is %+v", node)
	}
}
