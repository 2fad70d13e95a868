package cluster

import (
	"context"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/bell"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	firstFormat = 1 // which every release reads

	// Finding the other nodes means listing every record's name, because the first release announces itself
	// in no other way. So an answer is used for this many times as long as it took to find. In a small store
	// that is a moment, and in a large one the search still takes only 2% of the time.
	restFactor    = 50
	searchTimeout = 5 * time.Minute
	// An answer that lasts at least longAnswer is shared with the other nodes, and nobody waits for the next.
	longAnswer      = time.Second
	commonFormatKey = "common-format"

	// After an outage, a live node may not have written its heartbeat again yet. So the gate opens only once
	// every search for this long has allowed it.
	openAfter = heartbeatEvery + StoreTimeout
)

// gate is what a node knows of the others' formats. Its times are real, as those of records are.
type gate struct {
	wanted bell.Bell

	mu          sync.Mutex
	format      int // 0 until the first search has ended
	higherSince time.Time
	freshUntil  time.Time
	slow        bool          // the last answer was a long one
	answered    chan struct{} // closed at the end of the next search
}

func newGate() *gate { return &gate{wanted: bell.New(), answered: make(chan struct{})} }

// note takes a search's answer, which is 0 if it failed. A failure changes no answer, so that an outage does
// not change the rules that races are played by.
func (g *gate) note(found int, now time.Time, lasts time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.format == 0:
		g.format = max(found, firstFormat)
	case found <= g.format:
		g.higherSince = time.Time{}
		if found != 0 {
			g.format = found
		}
	case g.higherSince.IsZero():
		g.higherSince = now
	case now.Sub(g.higherSince) >= openAfter:
		g.format = found
		g.higherSince = time.Time{}
	}
	g.freshUntil = now.Add(lasts)
	g.slow = lasts >= longAnswer
	close(g.answered)
	g.answered = make(chan struct{})
}

// gateState is a gate at one moment.
type gateState struct {
	format      int
	stale, slow bool
	answered    <-chan struct{}
}

func (g *gate) state() gateState {
	g.mu.Lock()
	defer g.mu.Unlock()
	return gateState{format: max(g.format, firstFormat), stale: !time.Now().Before(g.freshUntil), slow: g.slow, answered: g.answered}
}

// CommonFormat is the newest format that every live node reads. It is the one gate for upgrades: no feature
// may write a log in a later format than this. Where a search is quick, it waits for a fresh one.
func (m *Member) CommonFormat(ctx context.Context) int {
	known := m.gate.state()
	if m.format == firstFormat || !known.stale { // no node can be older than the first
		return known.format
	}
	m.gate.wanted.Ring()
	if known.slow {
		return known.format
	}
	timeout, stop := m.After(BriefWait)
	defer stop()
	select {
	case <-known.answered:
	case <-timeout:
	case <-ctx.Done():
	}
	return m.gate.state().format
}

// HeldToFirstFormat reports whether a node of the first release may be alive, as far as is known already.
func (m *Member) HeldToFirstFormat() bool {
	m.gate.mu.Lock()
	defer m.gate.mu.Unlock()
	return m.format == firstFormat || m.gate.format == firstFormat
}

// WatchFormats searches whenever CommonFormat needs it and, while the gate is shut, at each heartbeat. It
// returns when ctx ends.
func (m *Member) WatchFormats(ctx context.Context) {
	if m.format == firstFormat {
		return
	}
	ticks := time.Tick(heartbeatEvery)
	for search := true; ctx.Err() == nil; {
		if search {
			format, lasts := m.findCommonFormat(ctx)
			m.gate.note(format, time.Now(), lasts)
		}
		select {
		case <-m.gate.wanted:
			search = true
		case <-ticks:
			known := m.gate.state()
			search = known.stale && known.format < m.format
		case <-ctx.Done():
		}
	}
}

// findCommonFormat returns an answer, which is 0 if the store fails, and how long it is good for.
func (m *Member) findCommonFormat(ctx context.Context) (format int, lasts time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, searchTimeout)
	defer cancel()
	shared, err := record.Get[int](ctx, m.Store, commonFormatKey)
	if err != nil {
		return 0, heartbeatEvery
	}
	if shared != nil {
		return min(*shared, m.format), heartbeatEvery // this node may have started since
	}
	began := time.Now()
	format, err = m.oldestLiveFormat(ctx)
	if err != nil {
		return 0, heartbeatEvery
	}
	lasts = restFactor * time.Since(began)
	if lasts >= longAnswer {
		_, _ = record.Claim(ctx, m.Store, commonFormatKey, lasts, format) // or else the others search too
	}
	return format, lasts
}

func (m *Member) oldestLiveFormat(ctx context.Context) (int, error) {
	var keys []string
	err := m.Store.List(store.SkipArchive(ctx), store.Records, func(page []store.Listed) error {
		for _, listed := range page {
			if IsHeartbeat(listed.Name) {
				keys = append(keys, listed.Name)
			}
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	heartbeats, err := store.GetMany(ctx, m.Store, keys) // only now, since a listing holds one of Redis's connections
	oldest := m.format
	for _, heartbeat := range heartbeats {
		if heartbeat != nil { // or else it has expired since it was listed
			format, _ := decodeHeartbeat(heartbeat)
			oldest = min(oldest, format)
		}
	}
	return oldest, err
}
