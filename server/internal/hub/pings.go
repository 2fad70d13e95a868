package hub

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	pingsPerRace = 3
	keptSamples  = 2 * pingsPerRace
	maxSample    = 2 * time.Second // a later pong shows a stalled peer, and says nothing of the network
)

const (
	leastBetweenPings = 20 * time.Second
	mostBetweenPings  = 25 * time.Second
	pongTimeout       = 10 * time.Second
	pingTick          = 250 * time.Millisecond
)

// epoch lets a time be kept in an integer, and still on the monotonic clock.
var epoch = time.Now()

// untilNextPing is random, so that sockets which connected together do not stay in step. It ends on a
// tick that all sockets share, so that an idle node wakes once for many pings.
func untilNextPing(silence time.Duration) time.Duration {
	shortest := leastBetweenPings + pingTick // still enough after rounding down
	now := time.Now()
	next := now.Add(shortest - silence + rand.N(mostBetweenPings-shortest))
	return next.Truncate(pingTick).Sub(now)
}

// pinger is a socket's protocol pings. They show that the peer is there, and measure the round trip.
type pinger struct {
	lastHeard    atomic.Int64 // when the peer last sent a message, as time since epoch
	awaitingPong atomic.Bool  // for a keep-alive ping
	sampling     atomic.Bool

	pingMu   sync.Mutex
	nextPing *time.Timer
	samples  []time.Duration
}

// roundTrip is the least of the recent samples, which is the network's own part. The rest of any
// sample is one end being busy.
func (p *pinger) roundTrip() time.Duration {
	p.pingMu.Lock()
	defer p.pingMu.Unlock()
	if len(p.samples) == 0 {
		return 0
	}
	return slices.Min(p.samples)
}

func (p *pinger) addSample(roundTrip time.Duration) {
	p.pingMu.Lock()
	defer p.pingMu.Unlock()
	p.samples = append(p.samples, roundTrip)
	p.samples = p.samples[max(0, len(p.samples)-keptSamples):]
}

// stopPings is for a socket that has been dropped.
func (p *pinger) stopPings() {
	p.pingMu.Lock()
	defer p.pingMu.Unlock()
	if p.nextPing != nil {
		p.nextPing.Stop()
	}
}

// heard notes a message from the peer.
func (p *pinger) heard() { p.lastHeard.Store(int64(time.Since(epoch))) }

// schedulePing sets the next ping of a peer that has been silent for so long.
func (s *socket) schedulePing(silence time.Duration) {
	s.pingMu.Lock()
	defer s.pingMu.Unlock()
	if s.ctx.Err() == nil {
		s.nextPing = time.AfterFunc(untilNextPing(silence), s.keepAlive)
	}
}

// keepAlive pings a peer that has been silent, and ends the connection if nothing comes back in time.
func (s *socket) keepAlive() {
	lastHeard := s.lastHeard.Load()
	if silence := time.Since(epoch) - time.Duration(lastHeard); silence < leastBetweenPings {
		s.schedulePing(silence)
		return
	}
	s.schedulePing(0)
	timeout := time.AfterFunc(pongTimeout, func() {
		// A pong can be stuck behind commands that are being paced, so any message shows life too.
		if s.awaitingPong.Load() && s.lastHeard.Load() == lastHeard {
			s.transport.Abort()
		}
	})
	if !s.awaitingPong.CompareAndSwap(false, true) {
		return // the last ping is still unanswered, and the timeout now applies to that one
	}
	defer timeout.Stop()
	if s.ping() != nil && s.ctx.Err() == nil { // it could not be written in time
		s.transport.Abort()
	}
	s.awaitingPong.Store(false)
}

// ping waits for the pong, or for the socket to close.
func (s *socket) ping() error {
	sent := s.hub.Now()
	if err := s.ws.Ping(context.Background()); err != nil {
		return err
	}
	if took := s.hub.Now().Sub(sent); took < maxSample {
		s.addSample(took)
	}
	return nil
}

// pingsAfter is how many fresh samples a state calls for, since a race can be over before the next
// keep-alive ping.
func pingsAfter(state *rooms.Snapshot) int {
	switch {
	case state == nil || !state.Seated:
		return 0
	case state.Phase == race.Racing && state.First:
		return 1 // thousands of racers may be reconnecting at once
	case state.Phase == race.Countdown || state.First:
		return pingsPerRace
	}
	return 0
}

// sampleRoundTrip sends some pings in the background, one after another.
func (s *socket) sampleRoundTrip(pings int) {
	if pings == 0 || !s.sampling.CompareAndSwap(false, true) {
		return
	}
	go func() {
		defer s.sampling.Store(false)
		for range pings {
			if s.ping() != nil {
				return
			}
		}
	}()
}
