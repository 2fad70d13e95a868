// Package faults breaks parts of a testbed while a crowd plays on it, and counts the evidence that each
// fault had an effect.
package faults

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/proxy"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/testbed"
)

// Kind is a sort of fault.
type Kind struct {
	Name     string
	Evidence string // what is counted to show that it had an effect
	apply    func(*Injector, context.Context, params) (effects int, err error)
}

// The evidence for these two kinds appears only after apply has returned, so Tallies collects it.
const (
	halfOpen = "half-open sockets"
	failover = "Sentinel failover"
)

// Kinds lists them all.
var Kinds = []Kind{
	{"kill -9 of a node", "players resumed elsewhere", (*Injector).kill},
	{"rolling restart", "sockets sent elsewhere", (*Injector).rollingRestart},
	{"paused node", "sockets left unanswered", (*Injector).pause},
	{"cut sockets", "sockets cut and replaced", (*Injector).cut},
	{halfOpen, "sockets given up for silence", (*Injector).silence},
	{"lost Redis replies", "replies to writes swallowed", (*Injector).loseReplies},
	{"dropped pub/sub", "notices dropped", (*Injector).dropNotices},
	{"Redis restart", "keys loaded from the append-only file", (*Injector).restartRedis},
	{failover, "acknowledged moves lost, then resent", (*Injector).failOver},
}

// params decides one fault's targets and length.
type params struct {
	*rand.Rand
	long bool // the fault lasts until timeouts fire; never set for the first of a kind
}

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

	round    []Kind // the kinds still to come in this round
	tallies  map[string]Tally
	silenced []socket

	// These are summed over the moments at which faults began.
	Rooms  int // rooms that had several sockets
	Spread int // those of them whose sockets were on several nodes
}

// New returns an injector whose order of faults, their targets and their lengths follow from a seed.
func New(r *testbed.Testbed, c *crowd.Crowd, l *checker.Checker, seed uint64) *Injector {
	return &Injector{testbed: r, crowd: c, checker: l, rng: rand.New(rand.NewPCG(seed, 2)), tallies: map[string]Tally{}}
}

// Next applies a fault, undoes it, and waits until most players are back. Each round of len(Kinds)
// faults has every kind once.
func (in *Injector) Next(ctx context.Context) (name string, err error) {
	if len(in.round) == 0 {
		in.round = slices.Clone(Kinds)
		in.rng.Shuffle(len(in.round), func(i, j int) { in.round[i], in.round[j] = in.round[j], in.round[i] })
	}
	kind := in.round[0]
	in.round = in.round[1:]
	tally := in.tallies[kind.Name]
	p := params{Rand: rand.New(rand.NewPCG(in.rng.Uint64(), 0)), long: tally.Applied%4 == 1}
	in.awaitPlay(ctx)
	in.countRoomSpread()
	effects, err := kind.apply(in, ctx, p)
	in.tallies[kind.Name] = Tally{tally.Applied + 1, tally.Effects + effects}
	if err == nil {
		err = in.testbed.AwaitReady(ctx)
	}
	poll(ctx, 10*time.Second, func() bool {
		online, offline := in.crowd.Sockets()
		return offline <= len(online)/5
	})
	sleep(ctx, p.between(0, 300*time.Millisecond))
	return kind.Name, err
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

// Tallies gives each kind's tally by its name. The counts are complete once the crowd has finished.
func (in *Injector) Tallies() map[string]Tally {
	in.tallies[halfOpen] = Tally{in.tallies[halfOpen].Applied, in.timedOut()}
	in.tallies[failover] = Tally{in.tallies[failover].Applied, int(in.crowd.Resent.Load())}
	return in.tallies
}

// socket is one connection, as the visitor and as the load balancer see it.
type socket struct {
	*crowd.Socket
	*proxy.Link
}

// sockets lists the sockets that are online and not silenced: those on one node, or for "" on all.
func (in *Injector) sockets(node string) (list []socket) {
	online, _ := in.crowd.Sockets()
	for _, s := range online {
		if l := in.testbed.Front.Link(s.From); l != nil && !l.Silent() && (node == "" || l.Upstream == node) {
			list = append(list, socket{s, l})
		}
	}
	return list
}

func (s socket) replaced() bool {
	select {
	case <-s.Replaced:
		return true
	default:
		return false
	}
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
