// Package faults breaks parts of a testbed while a crowd plays on it, and counts the evidence that each
// fault had an effect.
package faults

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/testbed"
	"github.com/gridrace/gridrace/cmd/internal/child"
)

// params decides one fault's targets and length.
type params struct {
	*rand.Rand
	number int // how many of its kind came before
}

// long reports whether the fault is to last until timeouts fire. The first of a kind never does.
func (p params) long() bool { return p.number%4 == 1 }

// tailLength is how long a master goes on without its replica. Players stay on a result for longer.
func (p params) tailLength() time.Duration { return p.between(crowd.Linger/4, crowd.Linger*3/5) }

func (p params) between(least, most time.Duration) time.Duration {
	return least + time.Duration(p.Int64N(int64(most-least)))
}

// Tally is what one kind did.
type Tally struct{ Applied, Effects int }

// Injector applies faults one at a time. Players may still be recovering from one when the next begins.
type Injector struct {
	testbed *testbed.Testbed
	crowd   *crowd.Crowd
	checker *checker.Checker
	rng     *rand.Rand

	tallies  map[*Kind]Tally
	silenced []socket
	lastNode *child.Process // the latest to have lost its sockets

	// Hurry leaves out the waits that only give a fault more time to show.
	Hurry bool

	// These are summed over the moments at which faults began.
	Rooms  int // rooms that had several sockets
	Spread int // those of them whose sockets were on several nodes
}

// New returns an injector whose order of faults, their targets and their lengths follow from a seed.
func New(r *testbed.Testbed, c *crowd.Crowd, l *checker.Checker, seed uint64) *Injector {
	return &Injector{testbed: r, crowd: c, checker: l, rng: rand.New(rand.NewPCG(seed, 2)), tallies: map[*Kind]Tally{}}
}

// Shuffled returns the kinds in a new order.
func (in *Injector) Shuffled(kinds []*Kind) []*Kind {
	round := slices.Clone(kinds)
	in.rng.Shuffle(len(round), func(i, j int) { round[i], round[j] = round[j], round[i] })
	return round
}

// Apply applies a fault, undoes it, and waits until most players are back.
func (in *Injector) Apply(ctx context.Context, kind *Kind) error {
	tally := in.tallies[kind]
	p := params{Rand: rand.New(rand.NewPCG(in.rng.Uint64(), 0)), number: tally.Applied}
	in.awaitPlay(ctx)
	in.countRoomSpread()
	effects, err := kind.apply(in, ctx, p)
	in.tallies[kind] = Tally{tally.Applied + 1, tally.Effects + effects}
	if err == nil {
		err = in.testbed.AwaitReady(ctx)
	}
	poll(ctx, 10*time.Second, func() bool {
		online, offline := in.crowd.Sockets()
		return offline <= len(online)/5
	})
	sleep(ctx, p.between(0, 300*time.Millisecond))
	return errors.Join(err, ctx.Err())
}

// awaitPlay waits until moves are being made, so that a fault does not come while everyone is in a
// countdown or at their results.
func (in *Injector) awaitPlay(ctx context.Context) {
	poll(ctx, 10*time.Second, func() bool {
		before := in.crowd.Acked.Load()
		sleep(ctx, 100*time.Millisecond)
		online, _ := in.crowd.Sockets()
		return int(in.crowd.Acked.Load()-before) > len(online)/40
	})
}

// Tally is complete once the crowd has finished.
func (in *Injector) Tally(kind *Kind) Tally {
	tally := in.tallies[kind]
	if kind.lateEffects != nil {
		tally.Effects = kind.lateEffects(in)
	}
	return tally
}

// Missed reports whether it is already certain that a kind has had no effect so far.
func (in *Injector) Missed(kind *Kind) bool {
	return kind.lateEffects == nil && in.tallies[kind].Effects == 0
}

// awaitResumed gives the visitors time to notice a fault, and waits until those who have lost a socket since
// a time are back or have left. It returns the sockets of all but those who left.
func (in *Injector) awaitResumed(ctx context.Context, since time.Time, toNotice time.Duration) []*crowd.Socket {
	sleep(ctx, toNotice)
	lost := in.crowd.LostSince(since)
	poll(ctx, 20*time.Second, func() bool { return count(lost, (*crowd.Socket).IsReplaced) == len(lost) })
	return slices.DeleteFunc(lost, func(s *crowd.Socket) bool { return s.IsReplaced() && !s.HasResumed() })
}

// timeResuming gives a check of timing the wait of a socket's visitor, which may not be over.
func (in *Injector) timeResuming(check checker.Check, s *crowd.Socket, from time.Time) {
	until := time.Now()
	if s.HasResumed() {
		until = s.ResumedAt
	}
	in.checker.Waited(check, cmp.Or(s.Player, "a spectator")+" in "+s.Room, max(0, until.Sub(from)))
}

func count[T any](list []T, match func(T) bool) (n int) {
	for _, item := range list {
		if match(item) {
			n++
		}
	}
	return n
}

func (in *Injector) countRoomSpread() {
	nodes := map[string][]string{}
	for _, s := range in.sockets("") {
		nodes[s.Room] = append(nodes[s.Room], s.Upstream)
	}
	for _, list := range nodes {
		if len(list) > 1 {
			in.Rooms++
		}
		if len(slices.Compact(list)) > 1 {
			in.Spread++
		}
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

// poll returns when done reports true, after longest, or when ctx ends.
func poll(ctx context.Context, longest time.Duration, done func() bool) {
	until := time.Now().Add(longest)
	for !done() && ctx.Err() == nil && time.Now().Before(until) {
		sleep(ctx, 20*time.Millisecond)
	}
}
