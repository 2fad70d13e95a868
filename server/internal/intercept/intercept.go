// Package intercept watches the calls that a node makes to its store.
package intercept

import (
	"context"
	"errors"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

// Hook is told of a call once it has returned. The caller gets the error that the hook returns.
type Hook func(began time.Time, err error) error

// Store returns a store that calls a hook after each call. hookFor is asked once for each operation.
func Store(s store.Store, hookFor func(operation string) Hook) store.Store {
	return &intercepted{
		Store:  s,
		append: hookFor("append"),
		read:   hookFor("read"),
		heads:  hookFor("heads"),
		get:    hookFor("get"),
		swap:   hookFor("swap"),
		rank:   hookFor("rank"),
		unrank: hookFor("unrank"),
		ranked: hookFor("ranked"),
		count:  hookFor("count"),
		time:   hookFor("time"),
	}
}

type intercepted struct {
	store.Store
	append, read, heads, get, swap, rank, unrank, ranked, count, time Hook
}

func (s *intercepted) Append(ctx context.Context, log string, after store.Position, data []byte, ttl time.Duration) (store.Position, error) {
	began := time.Now()
	head, err := s.Store.Append(ctx, log, after, data, ttl)
	return head, s.append(began, err)
}

func (s *intercepted) Read(ctx context.Context, log string, after store.Position) ([]store.Entry, error) {
	began := time.Now()
	entries, err := s.Store.Read(ctx, log, after)
	return entries, s.read(began, err)
}

func (s *intercepted) ReadPart(ctx context.Context, log string, after store.Position, limit int) ([]store.Entry, bool, error) {
	began := time.Now()
	entries, more, err := store.ReadPart(ctx, s.Store, log, after, limit)
	return entries, more, s.read(began, err)
}

// Trim counts as a swap: it is a write that no move waits for.
func (s *intercepted) Trim(ctx context.Context, log string, upTo store.Position, snapshot []byte) error {
	began := time.Now()
	err := store.Trim(ctx, s.Store, log, upTo, snapshot)
	if errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return s.swap(began, err)
}

func (s *intercepted) Heads(ctx context.Context, logs []string) []store.Position {
	began := time.Now()
	heads := s.Store.Heads(ctx, logs)
	_ = s.heads(began, nil) // Heads has no error to replace
	return heads
}

func (s *intercepted) Get(ctx context.Context, key string) ([]byte, error) {
	began := time.Now()
	value, err := s.Store.Get(ctx, key)
	return value, s.get(began, err)
}

func (s *intercepted) GetMany(ctx context.Context, keys []string) ([][]byte, error) {
	began := time.Now()
	values, err := store.GetMany(ctx, s.Store, keys)
	return values, s.get(began, err)
}

func (s *intercepted) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	began := time.Now()
	return s.swap(began, s.Store.Swap(ctx, key, old, value, ttl))
}

func (s *intercepted) Rank(ctx context.Context, set, member string, score int64) error {
	began := time.Now()
	return s.rank(began, s.Store.Rank(ctx, set, member, score))
}

func (s *intercepted) Unrank(ctx context.Context, set, member string) error {
	began := time.Now()
	return s.unrank(began, s.Store.Unrank(ctx, set, member))
}

func (s *intercepted) Ranked(ctx context.Context, set string, upTo int64, limit int) ([]store.Member, error) {
	began := time.Now()
	members, err := s.Store.Ranked(ctx, set, upTo, limit)
	return members, s.ranked(began, err)
}

func (s *intercepted) Count(ctx context.Context, set string, upTo int64) (int, error) {
	began := time.Now()
	n, err := s.Store.Count(ctx, set, upTo)
	return n, s.count(began, err)
}

func (s *intercepted) Time(ctx context.Context) (time.Time, error) {
	began := time.Now()
	now, err := s.Store.Time(ctx)
	return now, s.time(began, err)
}

// Probe passes on the store's own test of readiness, if it has one. It counts as an append, which is what it tries.
func (s *intercepted) Probe(ctx context.Context) error {
	prober, ok := s.Store.(interface{ Probe(context.Context) error })
	if !ok {
		return errors.ErrUnsupported
	}
	began := time.Now()
	err := prober.Probe(ctx)
	if errors.Is(err, errors.ErrUnsupported) { // from another wrapper
		return err
	}
	return s.append(began, err)
}
