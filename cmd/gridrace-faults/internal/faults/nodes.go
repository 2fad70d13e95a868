package faults

import (
	"context"
	"errors"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/internal/child"
)

// busyNode draws a node that has at least half its share of the sockets. One that has just been
// restarted has almost none, and a fault there would test nothing. nginx hides where sockets are, so
// behind it the draw only avoids the node that lost them last.
func (in *Injector) busyNode(p params) (node *child.Process) {
	nodes, all := in.testbed.Nodes, in.sockets("")
	for _, i := range p.Perm(len(nodes)) {
		node = nodes[i]
		own := count(all, func(s socket) bool { return s.Upstream == node.Addr })
		if node != in.lastNode && 2*len(nodes)*own >= len(all) {
			break
		}
	}
	in.lastNode = node
	return node
}

// kill starts the node again only when its players are back, so the others must carry them.
func (in *Injector) kill(ctx context.Context, p params) (resumed int, err error) {
	node := in.busyNode(p)
	died := time.Now()
	node.Kill()
	for _, s := range in.awaitResumed(ctx, died, 500*time.Millisecond) {
		if s.Player != "" && !s.TimedOut { // a timeout comes of an earlier fault
			in.timeResuming(checker.AfterKill, s, died)
			resumed++
		}
	}
	return resumed, node.Start(ctx)
}

func (in *Injector) rollingRestart(ctx context.Context, p params) (int, error) {
	began := time.Now()
	for _, i := range p.Perm(len(in.testbed.Nodes)) {
		in.lastNode = in.testbed.Nodes[i]
		if err := in.testbed.Restart(ctx, in.lastNode); err != nil {
			return 0, err
		}
		sleep(ctx, p.between(200*time.Millisecond, 500*time.Millisecond))
	}
	return count(in.crowd.LostSince(began), (*crowd.Socket).HasResumed), nil
}

// freeze thaws the node only when its visitors are on another, so the balancer must find out by itself.
func (in *Injector) freeze(ctx context.Context, p params) (resumed int, err error) {
	node := in.busyNode(p)
	frozenAt := time.Now()
	if err := node.Pause(true); err != nil {
		return 0, err
	}
	for _, s := range in.awaitResumed(ctx, frozenAt, crowd.NoticesSilenceWithin) {
		if s.TimedOut {
			in.timeResuming(checker.AfterFreeze, s, s.AskedAt)
			resumed++
		}
	}
	return resumed, node.Pause(false)
}

// pause, in its long form, outlasts the clients' reply timeout and the node's heartbeat.
func (in *Injector) pause(ctx context.Context, p params) (unanswered int, err error) {
	node := in.busyNode(p)
	length := p.between(time.Second, 2*time.Second)
	if p.long() {
		length += 10 * time.Second
	}
	sockets := in.sockets(node.Addr)
	err = node.Pause(true)
	sleep(ctx, 200*time.Millisecond) // lets bytes that the node had already sent arrive
	before := make([]struct{ up, down int64 }, len(sockets))
	for i, s := range sockets {
		before[i].up, before[i].down = s.Traffic()
	}
	sleep(ctx, length)
	for i, s := range sockets {
		if up, down := s.Traffic(); up > before[i].up && down == before[i].down {
			unanswered++
		}
	}
	return unanswered, errors.Join(err, node.Pause(false))
}
