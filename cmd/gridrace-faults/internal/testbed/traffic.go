package testbed

import (
	"bytes"
	"strconv"
	"sync/atomic"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/proxy"
)

// TrafficFaults is what the proxies do to the nodes' traffic with Redis. A node's connection is told from
// Sentinel's and the replica's by its commands, which only go-redis writes in lower case.
type TrafficFaults struct {
	// CutReplies and MuteReplies are how many more replies to writes are to be swallowed. After a
	// swallowed reply, CutReplies cuts the connection and MuteReplies leaves it half-open.
	CutReplies, MuteReplies atomic.Int64
	Swallowed               atomic.Int64

	DropNotices atomic.Bool // published messages vanish, and their connections stay healthy
	Dropped     atomic.Int64

	replication atomic.Pointer[proxy.Link] // the replica's link to the master
}

type tap struct {
	*TrafficFaults
	link       *proxy.Link
	writing    atomic.Bool // the next reply answers a write
	subscribed atomic.Bool // the connection is used for pub/sub
	partial    []byte      // the start of a frame whose end has not arrived
}

func (t *TrafficFaults) newTap(l *proxy.Link) proxy.Tap { return &tap{TrafficFaults: t, link: l} }

func (t *tap) Up(chunk []byte) {
	switch {
	case bytes.Contains(chunk, []byte("\r\nevalsha\r\n")), bytes.Contains(chunk, []byte("\r\nzadd\r\n")):
		t.writing.Store(true)
	case bytes.Contains(chunk, []byte("subscribe\r\n")):
		t.subscribed.Store(true)
	case bytes.Contains(chunk, []byte("PSYNC")):
		t.replication.Store(t.link)
	}
}

func (t *tap) Down(chunk []byte) []byte {
	if t.subscribed.Load() {
		return t.filterNotices(chunk)
	}
	answersWrite := t.writing.Swap(false)
	if !answersWrite || t.link.Silent() {
		return chunk
	}
	switch {
	case takeOne(&t.CutReplies):
		t.link.Cut()
	case takeOne(&t.MuteReplies):
		t.link.Silence()
	default:
		return chunk
	}
	t.Swallowed.Add(1)
	return nil
}

// takeOne decrements a budget that is above zero, and reports whether it did.
func takeOne(budget *atomic.Int64) bool {
	n := budget.Load()
	return n > 0 && budget.CompareAndSwap(n, n-1)
}

// filterNotices passes on whole frames only, so that dropping a message never leaves half of one in the stream.
func (t *tap) filterNotices(chunk []byte) (kept []byte) {
	t.partial = append(t.partial, chunk...)
	for n := frameLength(t.partial); n > 0; n = frameLength(t.partial) {
		if frame := t.partial[:n]; t.DropNotices.Load() && bytes.Contains(frame, []byte("message\r\n")) {
			t.Dropped.Add(1)
		} else {
			kept = append(kept, frame...)
		}
		t.partial = t.partial[n:]
	}
	return kept
}

// frameLength measures the RESP value that data starts with. It is 0 if that is incomplete.
func frameLength(data []byte) int {
	end := bytes.Index(data, []byte("\r\n"))
	if end < 1 {
		return 0
	}
	count, _ := strconv.Atoi(string(data[1:end])) // used only where the type has one
	length := end + 2
	switch data[0] {
	case '$':
		if count >= 0 {
			length += count + 2
		}
	case '*', '>':
		for range count {
			item := frameLength(data[length:])
			if item == 0 {
				return 0
			}
			length += item
		}
	}
	if length > len(data) {
		return 0
	}
	return length
}
