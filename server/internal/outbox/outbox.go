// Package outbox holds the messages that are waiting for sockets, within a limit for each socket and one
// for the whole node.
package outbox

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

// Message is Shared followed by Own. Either can be empty, and neither may change.
type Message struct {
	Shared []byte // the same slice for every box that gets it, so the node counts it once
	Own    []byte
}

// Size is the message's length in bytes.
func (m Message) Size() int { return len(m.Shared) + len(m.Own) }

// Limits bound what waits. A message that is being written counts for the node, and not for its box.
type Limits struct {
	Messages  int // in one box
	Bytes     int // in one box; a single larger message is still taken
	NodeBytes int
}

// Node is the boxes of all a node's sockets. It is safe for concurrent use, and so are they.
type Node struct {
	limits Limits

	mu     sync.Mutex // guards the boxes too
	bytes  int
	shares map[*byte]int     // how many messages hold each shared slice, by its first byte
	inUse  map[*Box]struct{} // the boxes that hold anything
}

// NewNode returns a node with no boxes.
func NewNode(limits Limits) *Node {
	return &Node{limits: limits, shares: map[*byte]int{}, inUse: map[*Box]struct{}{}}
}

// Box is one socket's messages.
type Box struct {
	node    *Node
	onEvict func()

	waiting, writing []Message
	waitingBytes     int
	replies          Backlog // the messages in either list that share nothing
	closed           bool
}

// Backlog is an amount of messages.
type Backlog struct{ Messages, Bytes int }

// NewBox returns an empty box. If the node runs out of room it closes its fullest boxes, and calls each
// one's onEvict on a goroutine of its own.
func (n *Node) NewBox(onEvict func()) *Box { return &Box{node: n, onEvict: onEvict} }

// Put adds a message. It reports false, and closes the box, if that is full or already closed.
func (b *Box) Put(m Message) bool {
	n := b.node
	n.mu.Lock()
	defer n.mu.Unlock()
	if b.closed || len(b.waiting) >= n.limits.Messages || b.waitingBytes >= n.limits.Bytes {
		b.close()
		return false
	}
	b.waiting = append(b.waiting, m)
	b.waitingBytes += m.Size()
	b.count(m, +1)
	n.inUse[b] = struct{}{}
	if n.bytes > n.limits.NodeBytes {
		n.evict()
	}
	return true
}

// Take returns the messages that are waiting. They still count for the node until the next Take, which is
// how a writer says that it has written them.
func (b *Box) Take() []Message {
	b.node.mu.Lock()
	defer b.node.mu.Unlock()
	return b.take()
}

func (b *Box) take() []Message {
	for _, m := range b.writing {
		b.count(m, -1)
	}
	b.writing = b.waiting
	b.waiting = nil
	b.waitingBytes = 0
	if len(b.writing) == 0 {
		delete(b.node.inUse, b)
	}
	return b.writing
}

// Replies measures the unwritten messages that are for this box alone.
func (b *Box) Replies() Backlog {
	b.node.mu.Lock()
	defer b.node.mu.Unlock()
	return b.replies
}

func (b *Box) close() {
	b.closed = true
	b.take() // releases what is being written
	b.take() // and then what was waiting
}

// count adds a message to the sums, or with sign -1 takes it out of them.
func (b *Box) count(m Message, sign int) {
	n := b.node
	n.bytes += sign * len(m.Own)
	if len(m.Shared) == 0 {
		b.replies.Messages += sign
		b.replies.Bytes += sign * len(m.Own)
		return
	}
	key := &m.Shared[0]
	if n.shares[key] == 0 {
		n.bytes += len(m.Shared)
	}
	n.shares[key] += sign
	if n.shares[key] == 0 {
		n.bytes -= len(m.Shared)
		delete(n.shares, key)
	}
}

// evict frees a quarter of the node's room, so that the next message does not sort the boxes again.
func (n *Node) evict() {
	weights := map[*Box]int{}
	for b := range n.inUse {
		weights[b] = b.weight()
	}
	fullestFirst := func(a, b *Box) int { return cmp.Compare(weights[b], weights[a]) }
	for _, b := range slices.SortedFunc(maps.Keys(n.inUse), fullestFirst) {
		if n.bytes <= n.limits.NodeBytes/4*3 {
			return
		}
		b.close()
		go b.onEvict()
	}
}

// weight is the box's part of the node's bytes, with each shared slice divided among all who hold it.
func (b *Box) weight() (bytes int) {
	for _, m := range slices.Concat(b.writing, b.waiting) {
		bytes += len(m.Own)
		if len(m.Shared) > 0 {
			bytes += len(m.Shared) / b.node.shares[&m.Shared[0]]
		}
	}
	return bytes
}
