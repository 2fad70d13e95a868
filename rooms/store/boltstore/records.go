package boltstore

import (
	"bytes"
	"context"
	"time"

	"go.etcd.io/bbolt"

	"github.com/gridrace/gridrace/rooms/store"
)

func (s *boltStore) Get(_ context.Context, key string) (value []byte, err error) {
	err = s.db.View(func(tx *bbolt.Tx) error {
		value = bytes.Clone(s.unexpired(tx.Bucket(recordsBucket).Get(keyOf(key))))
		return nil
	})
	return value, err
}

func (s *boltStore) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	// The database can have room when the journal has none. A node's readiness probe is a swap, so a
	// swap must fail whenever appends would.
	s.journalMu.Lock()
	err := s.journal.check()
	s.journalMu.Unlock()
	if err != nil {
		return err
	}
	return s.writes.Do(ctx, func(tx *bbolt.Tx) error {
		records, k := tx.Bucket(recordsBucket), keyOf(key)
		switch {
		case !bytes.Equal(s.unexpired(records.Get(k)), old):
			return store.ErrConflict
		case len(value) == 0:
			return remove(records, k)
		}
		return put(records, k, append(withUint64s(nil, s.expiry(ttl)), value...))
	})
}
