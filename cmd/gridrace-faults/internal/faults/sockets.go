package faults

import (
	"context"
	"time"
)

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
	awaitReplaced(ctx, victims)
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
