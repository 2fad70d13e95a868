package boltstore

import (
	"bytes"
	"context"
	"slices"
	"time"

	"go.etcd.io/bbolt"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/internal/batch"
)

// tail is the end of a log that is in the journal and not yet in the database. It is never empty, and
// its entries do not change, so a copy can be read without a lock.
type tail struct {
	entries []store.Entry
	expiry  uint64
}

// first is the Seq of the tail's first entry.
func (t tail) first() uint64 { return t.entries[0].At.Seq }

// with returns the tail with one more entry, which replaces any entries of the same or a later Seq.
// Such entries are left from an expired log of the same name, or from a write that was reported as failed.
func (t tail) with(a journalEntry) tail {
	for n := len(t.entries); n > 0 && t.entries[n-1].At.Seq >= a.At.Seq; n-- {
		t.entries = slices.Clip(t.entries[:n-1]) // Clip keeps the append from overwriting a reader's copy
	}
	return tail{append(t.entries, a.Entry), a.expiry}
}

func (s *boltStore) tail(log string) (t tail, ok bool) {
	s.tailsMu.RLock()
	defer s.tailsMu.RUnlock()
	t, ok = s.tails[log]
	return t, ok
}

func (s *boltStore) extendTails(list []journalEntry) {
	s.tailsMu.Lock()
	defer s.tailsMu.Unlock()
	for _, a := range list {
		s.tails[a.log] = s.tails[a.log].with(a)
	}
}

type appendCall struct {
	journalEntry
	after store.Position
}

func (s *boltStore) Append(ctx context.Context, log string, after store.Position, data []byte, ttl time.Duration) (store.Position, error) {
	at := after.Next()
	entry := journalEntry{log, s.expiry(ttl), store.Entry{At: at, Data: bytes.Clone(data)}}
	if err := s.appends.Do(ctx, appendCall{entry, after}); err != nil {
		return store.Position{}, err
	}
	s.watchers.Wake(log, at)
	return at, nil
}

// flushAppends checks each append's guard, and writes those that pass to the journal in one frame.
// Of several appends to one log in a batch, only the first that passes is accepted.
func (s *boltStore) flushAppends(calls []appendCall, errs []error) {
	s.journalMu.Lock()
	defer s.journalMu.Unlock()
	if err := s.db.writable(); err != nil {
		batch.Fail(errs, err)
		return
	}
	accepted := make([]journalEntry, 0, len(calls))
	taken := map[string]bool{}
	for i, c := range calls {
		head, err := s.head(c.log)
		switch {
		case err != nil:
			errs[i] = err
		case head != c.after || taken[c.log]:
			errs[i] = store.ErrConflict
		default:
			accepted = append(accepted, c.journalEntry)
			taken[c.log] = true
		}
	}
	if len(accepted) == 0 {
		return
	}
	if err := s.journal.write(accepted); err != nil {
		batch.Fail(errs, err)
		return
	}
	s.extendTails(accepted)
	if s.journal.size >= journalLimit {
		select {
		case s.journalFull <- struct{}{}:
		default:
		}
	}
}

// head is a log's last position: zero if the log is missing or has expired.
func (s *boltStore) head(log string) (at store.Position, err error) {
	if t, ok := s.tail(log); ok {
		return s.headOf(t), nil
	}
	err = s.db.View(func(tx *bbolt.Tx) error {
		at = s.storedHead(tx, keyOf(log))
		return nil
	})
	return at, err
}

func (s *boltStore) headOf(t tail) store.Position {
	if s.expired(t.expiry) {
		return store.Position{}
	}
	return t.entries[len(t.entries)-1].At
}

func (s *boltStore) storedHead(tx *bbolt.Tx, key []byte) store.Position {
	v := s.unexpired(tx.Bucket(headsBucket).Get(key))
	if v == nil {
		return store.Position{}
	}
	return store.Position{Seq: uint64At(v), Tag: uint64At(v[8:])}
}

func (s *boltStore) Heads(_ context.Context, logs []string) []store.Position {
	heads := make([]store.Position, len(logs))
	for i, log := range logs {
		heads[i], _ = s.head(log)
	}
	return heads
}

func (s *boltStore) Watch(log string, wake func(store.Position)) func() {
	remove := s.watchers.Add(log, wake)
	wake(store.Position{})
	return func() { remove() }
}
