package identity

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/bell"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
)

// A sign-out reaches the sockets of other nodes through one shared record, which lists the latest sign-outs.
// Each node reads it once a second, however many sockets it has, and then reads only the rosters that it names.
const (
	noticesKey      = "sign-outs"
	maxNotices      = 200
	noticesLifetime = 10 * time.Minute
	pollEvery       = time.Second
	rostersPerRead  = 500
)

// notice says that one of a player's devices has been signed out.
type notice struct {
	ID     string `json:"id"`
	Player string `json:"player"` // by playerTag
}

// playerTag stands for a player in a notice, so that deleting them leaves no id behind.
func playerTag(player string) string { return digest(player)[:16] }

// watch is one socket's interest in its token.
type watch struct {
	bearer      Bearer
	onSignedOut func()
	// checkedFor is the last notice for which the token was checked. Only Run uses it. Each watch has its own,
	// since a socket can be admitted just before a notice and watched just after.
	checkedFor string
}

type watches struct {
	mu       sync.Mutex
	byPlayer map[string][]*watch // by playerTag
	wake     bell.Bell
}

// Watch calls onSignedOut soon after a token's device is signed out on any node, until stop is called.
// onSignedOut must not block, and may be called more than once.
func (ids *Identities) Watch(b Bearer, onSignedOut func()) (stop func()) {
	ws := &ids.watches
	tag := playerTag(b.Player)
	w := &watch{bearer: b, onSignedOut: onSignedOut}
	ws.mu.Lock()
	defer ws.mu.Unlock()
	ws.byPlayer[tag] = append(ws.byPlayer[tag], w)
	return func() {
		ws.mu.Lock()
		defer ws.mu.Unlock()
		ws.byPlayer[tag] = slices.DeleteFunc(ws.byPlayer[tag], func(other *watch) bool { return other == w })
		if len(ws.byPlayer[tag]) == 0 {
			delete(ws.byPlayer, tag)
		}
	}
}

func (ws *watches) isEmpty() bool {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	return len(ws.byPlayer) == 0
}

// due returns the watches that have not been checked for their player's latest notice, or else all of them.
func (ws *watches) due(latest map[string]string, all bool) (due []*watch) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	tags := maps.Keys(latest)
	if all {
		tags = maps.Keys(ws.byPlayer)
	}
	for tag := range tags {
		for _, w := range ws.byPlayer[tag] {
			if all || w.checkedFor != latest[tag] {
				due = append(due, w)
			}
		}
	}
	return due
}

func (ids *Identities) announceSignOut(ctx context.Context, player string) error {
	added := notice{ID: rand.Text()[:12], Player: playerTag(player)}
	_, err := record.Update(ctx, ids.store, noticesKey, noticesLifetime, func(stored *[]notice) *[]notice {
		notices := *record.OrEmpty(stored)
		kept := notices[max(0, len(notices)-maxNotices+1):]
		return new(append(kept, added))
	})
	ids.watches.wake.Ring()
	return err
}

// Run tells the watches of sign-outs, until ctx ends.
func (ids *Identities) Run(ctx context.Context) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	p := poller{ids: ids}
	for {
		select {
		case <-ticker.C:
		case <-ids.watches.wake:
		case <-ctx.Done():
			return
		}
		if !ids.watches.isEmpty() {
			p.failed = p.poll(ctx) != nil
		}
	}
}

// poller is what Run remembers between polls.
type poller struct {
	ids    *Identities
	newest notice // of the last poll
	failed bool
}

func (p *poller) poll(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	defer cancel()
	stored, err := record.Get[[]notice](ctx, p.ids.store, noticesKey)
	if err != nil {
		return err
	}
	notices := *record.OrEmpty(stored)
	overflowed := len(notices) >= maxNotices && !slices.Contains(notices, p.newest)
	mayHaveMissed := p.failed || overflowed

	latest := map[string]string{}
	for _, n := range notices {
		latest[n.Player] = n.ID
		p.newest = n
	}
	for batch := range slices.Chunk(p.ids.watches.due(latest, mayHaveMissed), rostersPerRead) {
		if err := p.check(ctx, batch, latest); err != nil {
			return err
		}
	}
	return nil
}

func (p *poller) check(ctx context.Context, batch []*watch, latest map[string]string) error {
	owners := make([]string, len(batch))
	for i, w := range batch {
		owners[i] = w.bearer.Player
	}
	rosters, err := personal.GetMany[roster](ctx, p.ids.store, personal.Devices, owners)
	if err != nil {
		return err
	}
	for i, w := range batch {
		w.checkedFor = latest[playerTag(w.bearer.Player)]
		if !record.OrEmpty(rosters[i]).admits(w.bearer) {
			w.onSignedOut()
		}
	}
	return nil
}
