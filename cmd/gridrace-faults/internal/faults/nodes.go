package faults

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/gridrace/gridrace/cmd/internal/child"
)

// busyNode draws a node that has at least half its share of the sockets. One that has just been
// restarted has almost none, and a fault there would test nothing.
func (in *Injector) busyNode(p params) (node *child.Process) {
	nodes, all := in.testbed.Nodes, in.sockets("")
	for _, i := range p.Perm(len(nodes)) {
		node = nodes[i]
		if own := count(all, func(s socket) bool { return s.Upstream == node.Addr }); 2*len(nodes)*own >= len(all) {
			break
		}
	}
	return node
}

// kill starts the node again only when its players are back, so the other two must carry them.
func (in *Injector) kill(ctx context.Context, p params) (resumed int, err error) {
	node := in.busyNode(p)
	victims := slices.DeleteFunc(in.sockets(node.Addr), func(s socket) bool { return s.Player == "" })
	died := time.Now()
	node.Kill()
	awaitReplaced(ctx, victims)
	for _, s := range victims {
		switch who := s.Player + " in " + s.Room; {
		case ctx.Err() != nil:
		case !s.replaced():
			in.checker.Resumed(who, time.Since(died))
		case s.ResumedAt.After(died): // otherwise they were leaving
			in.checker.Resumed(who, s.ResumedAt.Sub(died))
			resumed++
		}
	}
	return resumed, node.Start(ctx)
}

func awaitReplaced(ctx context.Context, sockets []socket) {
	poll(ctx, 10*time.Second, func() bool { return count(sockets, socket.replaced) == len(sockets) })
}

func count(sockets []socket, match func(socket) bool) (n int) {
	for _, s := range sockets {
		if match(s) {
			n++
		}
	}
	return n
}

func (s socket) resumed() bool { return s.replaced() && !s.ResumedAt.IsZero() }

func (in *Injector) rollingRestart(ctx context.Context, p params) (int, error) {
	var moved []socket
	for _, i := range p.Perm(len(in.testbed.Nodes)) {
		node := in.testbed.Nodes[i]
		moved = append(moved, in.sockets(node.Addr)...)
		if err := node.Stop(10 * time.Second); err != nil {
			return 0, err
		}
		if err := node.Start(ctx); err != nil {
			return 0, err
		}
		sleep(ctx, p.between(200*time.Millisecond, 500*time.Millisecond))
	}
	return count(moved, socket.resumed), nil
}

// pause, in its long form, outlasts the clients' reply timeout and the node's heartbeat.
func (in *Injector) pause(ctx context.Context, p params) (unanswered int, err error) {
	node := in.busyNode(p)
	length := p.between(time.Second, 2*time.Second)
	if p.long {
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
