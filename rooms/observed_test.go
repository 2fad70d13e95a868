package rooms

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// observed is a real store that counts its calls, and can make those for some names slow.
type observed struct {
	store.Store
	mu     sync.Mutex
	counts map[string]int           // by operation and name, such as "get replay:ID"
	delays map[string]time.Duration // by such a text's prefix; for a read, for each entry
}

func observe(s store.Store) *observed {
	return &observed{Store: s, counts: map[string]int{}, delays: map[string]time.Duration{}}
}

// take sums the counts of the calls that have a prefix, and starts them again from zero.
func (o *observed) take(prefix string) (sum int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for call, n := range o.counts {
		if strings.HasPrefix(call, prefix) {
			sum += n
			delete(o.counts, call)
		}
	}
	return sum
}

func (o *observed) delay(d time.Duration, prefixes ...string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, prefix := range prefixes {
		o.delays[prefix] = d
	}
}

func (o *observed) call(ctx context.Context, call string, weight int) error {
	var wait time.Duration
	o.mu.Lock()
	o.counts[call] += weight
	for prefix, d := range o.delays {
		if strings.HasPrefix(call, prefix) {
			wait += d * time.Duration(weight)
		}
	}
	o.mu.Unlock()
	if wait == 0 {
		return nil
	}
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (o *observed) ReadPart(ctx context.Context, log string, after store.Position, limit int) ([]store.Entry, bool, error) {
	entries, more, err := store.ReadPart(ctx, o.Store, log, after, limit)
	if err == nil {
		err = o.call(ctx, "read "+log, len(entries))
	}
	return entries, more, err
}

func (o *observed) Get(ctx context.Context, key string) ([]byte, error) {
	if err := o.call(ctx, "get "+key, 1); err != nil {
		return nil, err
	}
	return o.Store.Get(ctx, key)
}

func (o *observed) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	if err := o.call(ctx, "swap "+key, 1); err != nil {
		return err
	}
	return o.Store.Swap(ctx, key, old, value, ttl)
}

// Calls to a set are named with a full stop, since one set's name is the prefix of another's.

func (o *observed) Rank(ctx context.Context, set, member string, score int64) error {
	if err := o.call(ctx, "set "+set+".", 1); err != nil {
		return err
	}
	return o.Store.Rank(ctx, set, member, score)
}

func (o *observed) Unrank(ctx context.Context, set, member string) error {
	if err := o.call(ctx, "set "+set+".", 1); err != nil {
		return err
	}
	return o.Store.Unrank(ctx, set, member)
}

func (o *observed) Ranked(ctx context.Context, set string, upTo int64, limit int) ([]store.Member, error) {
	if err := o.call(ctx, "set "+set+".", 1); err != nil {
		return nil, err
	}
	return o.Store.Ranked(ctx, set, upTo, limit)
}

// simulatedWorld is newWorld for a synctest bubble, whose nodes keep the bubble's time.
func simulatedWorld(t *testing.T, stores ...store.Store) (*world, []*Node) {
	t.Cleanup(func() { time.Sleep(time.Minute) }) // for what is still in flight
	var nodes []*Node
	for _, s := range stores {
		nodes = append(nodes, must(Start(t.Context(), s, Options{})))
		t.Cleanup(nodes[len(nodes)-1].Close)
	}
	return &world{t: t, limitSeconds: 120}, nodes
}

// begin makes a listed room, which becomes the world's, and starts its race.
func (w *world) begin(n *Node, host string) *visitor {
	settings := race.Settings{Kind: "shikaku", Size: 5, Listed: true, LimitSeconds: w.limitSeconds}
	w.code = must(n.Create(w.t.Context(), Player{host, host}, settings, nil)).Code
	v := w.join(n, host)
	w.start(v)
	return v
}
