package faults

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/proxy"
)

// socket is one connection, as the visitor and as the tool's balancer see it.
type socket struct {
	*crowd.Socket
	*proxy.Link
}

func (s socket) replaced() bool { return s.IsReplaced() }
func (s socket) resumed() bool  { return s.HasResumed() }

// sockets lists the sockets that are online and not silenced: those on one node, or for "" on all. Behind
// nginx it lists none.
func (in *Injector) sockets(node string) (list []socket) {
	if in.testbed.Front == nil {
		return nil
	}
	online, _ := in.crowd.Sockets()
	for _, s := range online {
		if l := in.testbed.Front.Link(s.From); l != nil && !l.Silent() && (node == "" || l.Upstream == node) {
			list = append(list, socket{s, l})
		}
	}
	return list
}

// pickSockets picks a random 1/oneIn of the sockets, and at least eight if there are so many.
func (in *Injector) pickSockets(p params, oneIn int) []socket {
	all := in.sockets("")
	p.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:min(len(all), max(8, len(all)/oneIn))]
}

func (in *Injector) cut(ctx context.Context, p params) (int, error) {
	victims := in.pickSockets(p, 3)
	for _, s := range victims {
		s.Cut()
	}
	poll(ctx, 10*time.Second, func() bool { return count(victims, socket.replaced) == len(victims) })
	return count(victims, socket.resumed), nil
}

// silence returns at once. Its victims take 6 to 16 s to notice, during the next faults.
func (in *Injector) silence(_ context.Context, p params) (int, error) {
	for _, s := range in.pickSockets(p, 15) {
		s.Silence()
		in.silenced = append(in.silenced, s)
	}
	return 0, nil
}

func (in *Injector) timedOut() int {
	return count(in.silenced, func(s socket) bool { return s.resumed() && s.TimedOut })
}

// CutSilenced cuts the sockets that are still half-open. It first waits until a client has timed out on
// one, which is the evidence for that kind of fault.
func (in *Injector) CutSilenced(ctx context.Context) {
	poll(ctx, 20*time.Second, func() bool { return len(in.silenced) == 0 || in.timedOut() > 0 })
	for _, s := range in.silenced {
		s.Cut()
	}
}
